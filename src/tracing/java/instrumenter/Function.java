package rlab.instrumenter;

import java.util.ArrayList;
import java.util.List;

/** A method, a constructor or a lambda with a name, and the variables that are in scope while it is scanned. */
final class Function {
    final String name;
    final int index;
    final int line;
    final int lastLine;
    /** Indexed by slot. Java lets no local variable hide another, so a name always has the same slot. */
    final List<String> variables = new ArrayList<>();
    final List<String> inScope = new ArrayList<>();
    int parameters;
    boolean hasObject;
    boolean returnsValue;
    /** Null for a lambda, whose type is not written. */
    String resultType;

    Function(String name, int index, int line, int lastLine) {
        this.name = name;
        this.index = index;
        this.line = line;
        this.lastLine = lastLine;
    }

    /** The name of the variable that holds its Frame. */
    String frame() {
        return "$frame" + index;
    }

    void declare(String variable) {
        if (!variables.contains(variable)) {
            variables.add(variable);
        }
        inScope.add(variable);
    }

    /** The arguments of a probe at that line. */
    String stepArguments(int stepLine) {
        long slots = 0;
        for (String variable : inScope) {
            int slot = variables.indexOf(variable);
            slots |= slot < Long.SIZE ? 1L << slot : 0;
        }
        return "(" + frame() + "," + stepLine + "," + slots + "L)";
    }

    /** Lacks the value and the closing bracket. */
    String beginSet(String variable) {
        return Probes.VARIABLES + "set(" + frame() + "," + variables.indexOf(variable) + ",";
    }

    String set(String variable) {
        return beginSet(variable) + variable + ")";
    }

    /** The fields of a TracedFunction. */
    String asJson() {
        return "{\"name\":\"" + name + "\",\"line\":" + line + ",\"variables\":" + Main.jsonList(variables)
            + ",\"parameters\":" + parameters + ",\"returnsValue\":" + returnsValue + ",\"hasObject\":" + hasObject
            + ",\"readsShared\":true}";
    }
}
