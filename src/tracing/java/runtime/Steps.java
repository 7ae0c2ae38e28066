package rlab.runtime;

/** The probes at calls, lines and returns. */
public final class Steps {
    private Steps() {
    }

    /** The parameters must be set next. */
    public static Frame enter(int function) {
        return Calls.enter(function);
    }

    private static void step(Frame frame, char tag, int line, long slotsInScope) {
        if (!Calls.resume(frame)) {
            return;
        }
        Calls.beginStep(frame, true);
        Accesses.beginLine();
        Records.begin(tag, line);
        for (long gone = frame.boundSlots & ~slotsInScope; gone != 0; gone &= gone - 1) {
            Records.begin('G', Long.numberOfTrailingZeros(gone));
        }
        frame.boundSlots &= slotsInScope;
        Records.commit();
    }

    /** Returns true, so that it can stand in a loop's condition. */
    public static boolean line(Frame frame, int line, long slotsInScope) {
        step(frame, 'L', line, slotsInScope);
        return true;
    }

    public static void returnLine(Frame frame, int line, long slotsInScope) {
        step(frame, 'T', line, slotsInScope);
        frame.hasReturnLine = true;
    }

    /** The call ends by an exception. */
    public static void unwind(Frame frame) {
        Calls.leave(frame, 'U');
    }

    public static void leave(Frame frame, int closingLine) {
        if (!frame.hasReturnLine) {
            step(frame, 'T', closingLine, -1);
        }
        Calls.leave(frame, 'X');
        // A record's fields are assigned only after the body of its constructor.
        if (frame.self instanceof Record && Calls.isFollowed()) {
            Changes.touch(frame.self, Changes.WHOLE);
        }
    }

    /** For a lambda that is one expression. */
    public static Frame enterLambda(int function, int line, Object... parameters) {
        Frame frame = enter(function);
        for (int slot = 0; slot < parameters.length; slot++) {
            Variables.set(frame, slot, parameters[slot]);
        }
        returnLine(frame, line, -1);
        return frame;
    }

    public static <T> T leaveLambda(Frame frame, T result) {
        Variables.set(frame, Variables.RESULT, result);
        Calls.leave(frame, 'X');
        return result;
    }
}
