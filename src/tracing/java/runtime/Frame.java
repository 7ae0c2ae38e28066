package rlab.runtime;

/** One call of a method of the program. Its probes do nothing unless it is on the stack that is followed. */
public final class Frame {
    Frame caller;
    /** Its `this`, or null. */
    Object self;
    int firstTouched;
    /** A bit for each of the first 64 slots that has a variable. */
    long boundSlots;
    boolean isActive;
    boolean hasReturnLine;
    /** Set if it has ended while another thread was followed. */
    volatile boolean hasEnded;

    Frame() {
    }
}
