package rlab.runtime;

/** A string, which never changes. */
final class TextShadow extends Shadow {
    private final int length;

    TextShadow(String text) {
        int width = 1;
        for (int index = 0; index < text.length(); index++) {
            width = Values.codeOf(text.charAt(index)) < 256 ? width : 4;
        }
        length = text.codePointCount(0, text.length());
        Records.reserve((long) width * length);
        begin(Records.STRING, Records.CHARACTER_TYPE, length);
        Records.put(Records.PACKED);
        Records.put(Records.CHARACTER);
        Records.number(width);
        Records.number((long) width * length);
        for (int index = 0; index < text.length(); index = text.offsetByCodePoints(index, 1)) {
            for (int part = 0; part < width; part++) {
                Records.put(Values.codeOf(text.codePointAt(index)) >> 8 * part);
            }
        }
    }

    @Override
    void noteRead(int index) {
        if (index >= 0 && index < length) {
            Records.read(id(), index);
        }
    }
}
