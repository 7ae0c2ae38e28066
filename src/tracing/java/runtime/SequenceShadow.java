package rlab.runtime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.RandomAccess;

/** An array of objects, a list, a queue or a StringBuilder. */
final class SequenceShadow extends Shadow {
    private final List<Object> items;

    SequenceShadow(Object subject) {
        int length = Math.max(0, Math.min(lengthOf(subject), MAX_ITEMS));
        boolean isText = subject instanceof CharSequence;
        begin(isText ? Records.STRING : Records.SEQUENCE, isText ? Records.CHARACTER_TYPE : Records.CELL_TYPE, length);
        Records.put(Records.NULL);
        items = new ArrayList<>(Collections.nCopies(length, null));
    }

    /** Returns -1 for a view of a list that has changed under it. */
    private static int lengthOf(Object subject) {
        if (subject instanceof Object[] array) {
            return array.length;
        }
        try {
            return subject instanceof CharSequence text ? text.length() : ((Collection<?>) subject).size();
        } catch (ConcurrentModificationException stale) {
            return -1;
        }
    }

    private static boolean hasIndices(Object subject) {
        return !(subject instanceof Collection) || subject instanceof RandomAccess;
    }

    private static Object itemOf(Object subject, int index) {
        if (subject instanceof Object[] array) {
            return array[index];
        }
        return subject instanceof CharSequence text ? text.charAt(index) : ((List<?>) subject).get(index);
    }

    private void resize(int length) {
        if (length != items.size()) {
            Records.length(id(), length);
            items.subList(Math.min(length, items.size()), items.size()).clear();
            items.addAll(Collections.nCopies(length - items.size(), MISSING));
        }
    }

    private boolean update(int index, Object value, boolean isAssigned) {
        boolean isWritten = isAssigned || !Values.areSame(items.get(index), value);
        if (isWritten) {
            items.set(index, value);
            Values.setCell(id(), index, value);
        }
        return isWritten;
    }

    @Override
    int refresh(Object subject) {
        int length = lengthOf(subject);
        if (isFollowed() && (length < 0 || length > MAX_ITEMS)) {
            giveUp();
        }
        if (!pay(length / 4)) {
            return 1;
        }
        Object source = hasIndices(subject) ? subject : ((Collection<?>) subject).toArray();
        boolean isResized = length != items.size();
        resize(length);
        int written = 0;
        for (int index = 0; index < length; index++) {
            written += update(index, itemOf(source, index), false) ? 1 : 0;
        }
        // Taking from the front moves every item.
        pay(isResized ? 12L * written : 0);
        return 1 + length / 4;
    }

    @Override
    void refreshItem(Object subject, int index, boolean isAssigned) {
        if (!hasIndices(subject) || lengthOf(subject) != items.size()) {
            refresh(subject);
        } else if (isFollowed() && index >= 0 && index < items.size()) {
            update(index, itemOf(subject, index), isAssigned);
        }
    }

    @Override
    void refreshEnd(Object subject) {
        int length = lengthOf(subject);
        if (!isFollowed() || !hasIndices(subject) || length < 0) {
            refresh(subject);
            return;
        }
        // One statement may take an item and add another.
        int first = Math.max(0, Math.min(length, items.size()) - 1);
        resize(length);
        for (int index = first; index < length; index++) {
            update(index, itemOf(subject, index), false);
        }
    }

    @Override
    void noteRead(int index) {
        if (index >= 0 && index < items.size()) {
            Records.read(id(), index);
        }
    }
}
