package rlab.runtime;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;

/** Writes the trace that rlab_format.h describes, into a mapped file that outlives the process. */
final class Records {
    static final int UNSET = 0;
    static final int UNKNOWN = 1;
    static final int NULL = 3;
    static final int FALSE = 4;
    static final int TRUE = 5;
    static final int INTEGER = 6;
    static final int UNSIGNED = 7;
    static final int FLOAT = 8;
    static final int DOUBLE = 9;
    static final int CHARACTER = 10;
    static final int WORDS = 12;
    static final int DIGITS = 13;
    static final int OBJECT = 14;
    static final int PACKED = 17;

    static final int SINGLE = 0;
    static final int SEQUENCE = 2;
    static final int STRING = 3;
    static final int SET = 6;
    static final int MAP = 7;

    static final int CELL_TYPE = 0;
    static final int CHARACTER_TYPE = 1;
    static final int RECORD_FORM = 1;
    static final int TUPLE_FORM = 2;

    static final int UNCAUGHT_EXCEPTION = 1;
    static final int MAX_DEPTH = 250_000;
    static final int MAX_STEPS = 8_000_000;
    private static final int MAX_BYTES = 64 << 20;
    private static final int HEADER_BYTES = 12;
    /** More than any record takes, apart from its texts. */
    private static final int MARGIN_BYTES = 1 << 12;

    private static final ByteBuffer TRACE = map();
    private static int end = HEADER_BYTES;
    private static int objects;
    private static int types = CHARACTER_TYPE;

    private Records() {
    }

    private static ByteBuffer map() {
        // MemoryFile::sharedName() is the number of a descriptor, or a path.
        String name = System.getenv("RLAB_TRACE");
        String path = Character.isDigit(name.charAt(0)) ? "/dev/fd/" + name : name;
        try (RandomAccessFile file = new RandomAccessFile(path, "rw")) {
            return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, MAX_BYTES)
                .order(ByteOrder.nativeOrder());
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    /** Makes what has been written a part of the trace. No record may be half written. */
    static void commit() {
        TRACE.putInt(0, end - HEADER_BYTES);
    }

    static void noteLimit(int limit) {
        TRACE.putInt(4, limit);
    }

    static void stopAt(int limit) {
        noteLimit(limit);
        Runtime.getRuntime().halt(1);
    }

    static void reserve(long bytes) {
        if (end + bytes > MAX_BYTES - MARGIN_BYTES) {
            stopAt(MAX_BYTES);
        }
    }

    static void begin(char tag) {
        reserve(0);
        put(tag);
    }

    static void begin(char tag, int first) {
        begin(tag);
        number(first);
    }

    static void put(int part) {
        TRACE.put(end++, (byte) part);
    }

    static void number(long value) {
        long rest = value;
        while ((rest & ~127L) != 0) {
            put((int) rest | 128);
            rest >>>= 7;
        }
        put((int) rest);
    }

    static void integer(long value) {
        put(INTEGER);
        number(value << 1 ^ value >> 63);
    }

    static void text(String value) {
        byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
        reserve(bytes.length);
        number(bytes.length);
        TRACE.put(end, bytes);
        end += bytes.length;
    }

    /** Returns the object's number. The value of its cells must be written next. */
    static int beginObject(int shape, int type, int count) {
        begin('N', shape);
        number(type);
        number(count);
        return ++objects;
    }

    /** Returns the type's number. */
    static int define(int form, String name, String... fields) {
        return define(form, name, CELL_TYPE, fields);
    }

    /** The same, with the fields of the type `base` first, unless that is CELL_TYPE. */
    static int define(int form, String name, int base, String... fields) {
        begin('Y', form);
        text(name);
        number(fields.length + (base == CELL_TYPE ? 0 : 1));
        if (base != CELL_TYPE) {
            text("");
            number(base);
        }
        for (String field : fields) {
            text(field);
            number(CELL_TYPE);
        }
        return ++types;
    }

    static void read(int object, int cell) {
        begin('A', object);
        number(cell);
    }

    static void length(int object, int length) {
        begin('K', object);
        put(UNSIGNED);
        number(length);
    }
}
