package rlab.runtime;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Map;
import java.util.Set;

/** Turns the program's values into cells and objects. It calls only methods of the JDK's own classes. */
final class Values {
    /** Whether the source is in some encoding of its own, whose bytes pass through as Latin-1. */
    private static final boolean HAS_BYTES = "ISO-8859-1".equals(System.getProperty("file.encoding"));
    /** New objects whose cells are still to be written. Writing them at once would make the recorder recurse. */
    private static final ArrayDeque<Object> UNREAD = new ArrayDeque<>();

    private Values() {
    }

    static boolean isOwn(Class<?> kind) {
        return kind != null && kind.getClassLoader() == Values.class.getClassLoader() && !kind.isHidden();
    }

    static boolean isBox(Object value) {
        return value instanceof Integer || value instanceof Long || value instanceof Character
            || value instanceof Boolean || value instanceof Double || value instanceof Float
            || value instanceof Short || value instanceof Byte;
    }

    static boolean areSame(Object one, Object other) {
        return one == other || isBox(one) && one.equals(other);
    }

    static int codeOf(int character) {
        return character < (HAS_BYTES ? 256 : 128) ? character : character + 256;
    }

    private static Shadow makeShadow(Object value) {
        if (value instanceof String text) {
            return new TextShadow(text);
        }
        if (value.getClass().isArray() && !(value instanceof Object[])) {
            return new PrimitiveArrayShadow(value);
        }
        boolean isLibrary = value.getClass().getClassLoader() == null;
        Shadow shadow = null;
        if (isLibrary && (value instanceof Map || value instanceof Set)) {
            shadow = new LinkedShadow(value instanceof Map);
        } else if (value instanceof Object[] || isLibrary && value instanceof Collection
            || value instanceof StringBuilder || value instanceof StringBuffer) {
            shadow = new SequenceShadow(value);
        } else if (isOwn(value.getClass()) && !(value instanceof Enum)) {
            shadow = new InstanceShadow(value.getClass());
        }
        if (shadow != null) {
            UNREAD.add(value);
        }
        return shadow;
    }

    /** Call it before the record that holds the value begins, and readNew() before the step ends. */
    static Shadow prepare(Object value) {
        if (value == null || isBox(value)) {
            return null;
        }
        Shadow shadow = KnownObjects.shadowOf(value);
        if (shadow == null) {
            shadow = makeShadow(value);
            if (shadow != null) {
                KnownObjects.add(value, shadow);
            }
        }
        return shadow;
    }

    static void readNew() {
        while (!UNREAD.isEmpty()) {
            Object subject = UNREAD.poll();
            KnownObjects.shadowOf(subject).refresh(subject);
        }
    }

    private static void write(int kind, long number) {
        Records.put(kind);
        Records.number(number);
    }

    private static void write(int kind, String text) {
        Records.put(kind);
        Records.text(text);
    }

    /** `shadow` is what prepare() has returned. */
    static void write(Object value, Shadow shadow) {
        if (shadow != null) {
            write(Records.OBJECT, shadow.id());
        } else if (value == null) {
            Records.put(Records.NULL);
        } else if (value instanceof Boolean truth) {
            Records.put(truth ? Records.TRUE : Records.FALSE);
        } else if (value instanceof Character character) {
            write(Records.CHARACTER, codeOf(character));
        } else if (value instanceof Double real) {
            write(Records.DOUBLE, Double.doubleToRawLongBits(real));
        } else if (value instanceof Float real) {
            write(Records.FLOAT, Integer.toUnsignedLong(Float.floatToRawIntBits(real)));
        } else if (isBox(value)) {
            Records.integer(((Number) value).longValue());
        } else if (value instanceof Enum<?> constant) {
            write(Records.WORDS, constant.name());
        } else if (value instanceof BigInteger big && big.bitLength() < 14_000) {
            write(Records.DIGITS, big.toString());
        } else if (value instanceof BigDecimal big && big.precision() < 1000) {
            write(Records.WORDS, big.toString());
        } else {
            Records.put(Records.UNKNOWN);
        }
    }

    static void setCell(int object, int cell, Object value) {
        Shadow shadow = prepare(value);
        Records.begin('S', object);
        Records.number(cell);
        write(value, shadow);
    }

    /** Returns the number of a new object whose cells all hold the value. */
    static int newSingle(int type, Object value) {
        Shadow shadow = prepare(value);
        int id = Records.beginObject(Records.SINGLE, type, 1);
        write(value, shadow);
        return id;
    }
}
