package rlab.runtime;

/** What the trace says that one of the program's objects holds. It does not keep that object alive. */
class Shadow {
    /** Stands for a cell whose value is not in the trace yet. */
    static final Object MISSING = new Object();
    static final int MAX_ITEMS = 8 << 20;
    private static final int SHORT = 64;
    /** A container that has to be read whole at each change is followed until that has taken about a second. */
    private static long itemsLeft = 30_000_000;

    private int id;
    private boolean isFollowed = true;

    final int id() {
        return id;
    }

    final void begin(int shape, int type, int count) {
        id = Records.beginObject(shape, type, count);
    }

    final boolean isFollowed() {
        return isFollowed;
    }

    /** Returns whether the object is still followed, once reading `items` of its items has been paid for. */
    final boolean pay(long items) {
        if (isFollowed && items > SHORT) {
            itemsLeft -= items;
            if (itemsLeft < 0 || items > MAX_ITEMS) {
                giveUp();
            }
        }
        return isFollowed;
    }

    final void giveUp() {
        isFollowed = false;
        Records.begin('K', id);
        Records.put(Records.UNKNOWN);
    }

    /** Writes what has changed, and returns roughly how many values it has looked at. */
    int refresh(Object subject) {
        return 0;
    }

    /** An assignment is written even if it has changed nothing. */
    void refreshItem(Object subject, int index, boolean isAssigned) {
        refresh(subject);
    }

    /** After a method that adds or takes the last item, and leaves the others as they are. */
    void refreshEnd(Object subject) {
        refresh(subject);
    }

    void noteRead(int index) {
    }

    void noteRead(Object key) {
    }
}
