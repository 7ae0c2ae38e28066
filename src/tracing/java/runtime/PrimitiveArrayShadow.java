package rlab.runtime;

import java.lang.reflect.Array;

/** An array of numbers, characters or booleans. */
final class PrimitiveArrayShadow extends Shadow {
    private final long[] cells;

    PrimitiveArrayShadow(Object array) {
        int length = Array.getLength(array);
        cells = new long[length <= MAX_ITEMS ? length : 0];
        long differences = 0;
        long allBits = 0;
        for (int index = 0; index < cells.length; index++) {
            cells[index] = bitsAt(array, index);
            differences |= cells[index] ^ cells[0];
            allBits |= cells[index] ^ cells[index] >> 63;
        }
        int width = (Long.SIZE - Long.numberOfLeadingZeros(allBits)) / 8 + 1;
        Records.reserve(differences == 0 ? 0 : 8L * length);
        begin(Records.SEQUENCE, array instanceof char[] ? Records.CHARACTER_TYPE : Records.CELL_TYPE, length);
        if (cells.length == 0) {
            Records.put(Records.UNKNOWN);
        } else if (differences == 0) {
            Values.write(Array.get(array, 0), null);
        } else if (array instanceof double[] || array instanceof float[]) {
            pack(array instanceof double[] ? Records.DOUBLE : Records.FLOAT, array instanceof double[] ? 8 : 4);
        } else if (array instanceof char[]) {
            pack(Records.CHARACTER, width);
        } else {
            pack(array instanceof boolean[] ? Records.TRUE : Records.INTEGER, width);
        }
    }

    private void pack(int kind, int width) {
        Records.put(Records.PACKED);
        Records.put(kind);
        Records.number(width);
        Records.number((long) width * cells.length);
        for (long cell : cells) {
            for (int part = 0; part < width; part++) {
                Records.put((int) (cell >> 8 * part));
            }
        }
    }

    private static long bitsAt(Object array, int index) {
        if (array instanceof int[] integers) {
            return integers[index];
        } else if (array instanceof boolean[] truths) {
            return truths[index] ? 1 : 0;
        } else if (array instanceof char[] characters) {
            return Values.codeOf(characters[index]);
        } else if (array instanceof double[] reals) {
            return Double.doubleToRawLongBits(reals[index]);
        } else if (array instanceof float[] reals) {
            return Float.floatToRawIntBits(reals[index]);
        }
        return array instanceof long[] integers ? integers[index] : Array.getLong(array, index);
    }

    @Override
    int refresh(Object array) {
        for (int index = 0; index < cells.length; index++) {
            refreshItem(array, index, false);
        }
        return 1 + cells.length / 32;
    }

    @Override
    void refreshItem(Object array, int index, boolean isAssigned) {
        if (index >= 0 && index < cells.length && (isAssigned || bitsAt(array, index) != cells[index])) {
            cells[index] = bitsAt(array, index);
            Values.setCell(id(), index, array instanceof int[] integers ? integers[index] : Array.get(array, index));
        }
    }

    @Override
    void noteRead(int index) {
        if (index >= 0 && index < cells.length) {
            Records.read(id(), index);
        }
    }
}
