package rlab.runtime;

/** The probes at assignments. The instrumenter knows no types, so the compiler chooses among overloads. */
public final class Variables {
    /** In place of a slot: the value is the call's result. */
    public static final int RESULT = -1;

    private Variables() {
    }

    private static void finishBinding(Frame frame, int slot) {
        Records.begin('B', slot);
        Records.put(0);
        frame.boundSlots |= slot < Long.SIZE ? 1L << slot : 0;
    }

    private static void bindInteger(Frame frame, int slot, long value) {
        if (!Calls.resume(frame)) {
            return;
        }
        if (slot == RESULT) {
            Changes.write(frame, true);
            Records.begin('R');
            Records.integer(value);
        } else {
            Records.beginObject(Records.SINGLE, Records.CELL_TYPE, 1);
            Records.integer(value);
            finishBinding(frame, slot);
        }
    }

    private static void bind(Frame frame, int slot, Object value) {
        if (!Calls.resume(frame)) {
            return;
        }
        if (slot == RESULT) {
            Changes.write(frame, true);
        }
        Shadow shadow = Values.prepare(value);
        Values.readNew();
        if (slot == RESULT) {
            Records.begin('R');
            Values.write(value, shadow);
        } else {
            Values.newSingle(Records.CELL_TYPE, value);
            finishBinding(frame, slot);
        }
    }

    private static void noteField() {
        if (Calls.isFollowed()) {
            Changes.noteFieldAssigned();
        }
    }

    public static void self(Frame frame, int slot, Object self) {
        frame.self = self;
        bind(frame, slot, self);
    }

    public static boolean lacks(Frame frame, int slot) {
        return slot >= Long.SIZE || (frame.boundSlots >> slot & 1) == 0;
    }

    /** Called once a class's static fields have their first values. */
    public static void statics(Class<?> owner, String... names) {
        if (Calls.isFollowed()) {
            for (String name : names) {
                StaticFields.add(owner, name);
            }
            Values.readNew();
            Records.commit();
        }
    }

    /** A variable has been given this value. Each overload returns what it was given, with its type. */
    public static boolean set(Frame frame, int slot, boolean value) {
        bind(frame, slot, value);
        return value;
    }

    public static byte set(Frame frame, int slot, byte value) {
        bindInteger(frame, slot, value);
        return value;
    }

    public static char set(Frame frame, int slot, char value) {
        bind(frame, slot, value);
        return value;
    }

    public static short set(Frame frame, int slot, short value) {
        bindInteger(frame, slot, value);
        return value;
    }

    public static int set(Frame frame, int slot, int value) {
        bindInteger(frame, slot, value);
        return value;
    }

    public static long set(Frame frame, int slot, long value) {
        bindInteger(frame, slot, value);
        return value;
    }

    public static float set(Frame frame, int slot, float value) {
        bind(frame, slot, value);
        return value;
    }

    public static double set(Frame frame, int slot, double value) {
        bind(frame, slot, value);
        return value;
    }

    public static <T> T set(Frame frame, int slot, T value) {
        bind(frame, slot, value);
        return value;
    }

    public static boolean recorded(Object value) {
        return true;
    }

    /** For `i++`: the first operand is the expression's value, and the second records the variable. */
    public static byte first(byte value, boolean isRecorded) {
        return value;
    }

    public static char first(char value, boolean isRecorded) {
        return value;
    }

    public static short first(short value, boolean isRecorded) {
        return value;
    }

    public static int first(int value, boolean isRecorded) {
        return value;
    }

    public static long first(long value, boolean isRecorded) {
        return value;
    }

    public static float first(float value, boolean isRecorded) {
        return value;
    }

    public static double first(double value, boolean isRecorded) {
        return value;
    }

    public static <T> T first(T value, boolean isRecorded) {
        return value;
    }

    /** A static field, or one of `this`, has been assigned. */
    public static boolean field(boolean value) {
        noteField();
        return value;
    }

    public static byte field(byte value) {
        noteField();
        return value;
    }

    public static char field(char value) {
        noteField();
        return value;
    }

    public static short field(short value) {
        noteField();
        return value;
    }

    public static int field(int value) {
        noteField();
        return value;
    }

    public static long field(long value) {
        noteField();
        return value;
    }

    public static float field(float value) {
        noteField();
        return value;
    }

    public static double field(double value) {
        noteField();
        return value;
    }

    public static <T> T field(T value) {
        noteField();
        return value;
    }
}
