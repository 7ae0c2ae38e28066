package rlab.runtime;

import java.util.ArrayList;
import java.util.List;

/** The probes inside expressions, which say what is read and where data may change. Each returns its operand. */
public final class Accesses {
    /** The arrays and collections whose index is being worked out. */
    private static final List<Object> OPEN = new ArrayList<>();
    /** A stream may read any number of items in one step, and only the first few are of interest. */
    private static int readsLeft;

    private Accesses() {
    }

    static void beginLine() {
        readsLeft = 8;
    }

    private static Object close() {
        return OPEN.isEmpty() ? null : OPEN.remove(OPEN.size() - 1);
    }

    /** Returns null unless the read is to be recorded. */
    private static Shadow closeForReading() {
        Object container = Calls.isFollowed() ? close() : null;
        return container != null && readsLeft-- > 0 ? KnownObjects.shadowOf(container) : null;
    }

    /** One of the probes that take an index or a key must follow. */
    public static <T> T base(T container) {
        if (Calls.isFollowed()) {
            OPEN.add(container);
        }
        return container;
    }

    public static int read(int index) {
        Shadow shadow = closeForReading();
        if (shadow != null) {
            shadow.noteRead(index);
        }
        return index;
    }

    public static int write(int index) {
        if (Calls.isFollowed()) {
            Changes.touch(close(), Math.max(index, Changes.WHOLE));
        }
        return index;
    }

    public static <T> T touch(T target) {
        if (Calls.isFollowed()) {
            Changes.touch(target, Changes.WHOLE);
        }
        return target;
    }

    /** Before a method that adds or takes the last item. */
    public static <T> T resize(T target) {
        if (Calls.isFollowed()) {
            Changes.touch(target, Changes.END);
        }
        return target;
    }

    /** The first argument of `get` or `charAt`. */
    public static <T> T key(T key) {
        Shadow shadow = closeForReading();
        if (shadow != null && key instanceof Integer index) {
            shadow.noteRead(index.intValue());
        } else if (shadow != null) {
            shadow.noteRead(key);
        }
        return key;
    }

    public static int key(int key) {
        return read(key);
    }

    public static long key(long key) {
        return key((Long) key);
    }

    public static char key(char key) {
        return key((Character) key);
    }

    public static byte key(byte key) {
        return key((Byte) key);
    }

    public static short key(short key) {
        return key((Short) key);
    }

    public static float key(float key) {
        return key((Float) key);
    }

    public static double key(double key) {
        return key((Double) key);
    }

    public static boolean key(boolean key) {
        return key((Boolean) key);
    }
}
