package rlab.instrumenter;

/** How the probes are named in the program. */
final class Probes {
    static final String STEPS = "rlab.runtime.Steps.";
    static final String VARIABLES = "rlab.runtime.Variables.";
    static final String ACCESSES = "rlab.runtime.Accesses.";

    private Probes() {
    }
}
