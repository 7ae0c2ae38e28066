package rlab.runtime;

import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A map or a set. Each of its entries is an object in the trace, which leads to the next. */
final class LinkedShadow extends Shadow {
    private static int entryType;

    private final boolean isMap;
    /** The entries whose keys can be compared without running the program's code. */
    private final Map<Object, Entry> plain = new HashMap<>();
    private final Map<Object, Entry> others = new IdentityHashMap<>(2);
    /** Leads to the first entry. */
    private final Entry head = new Entry();
    private int length;

    private static final class Entry {
        private int id;
        private Object key;
        private Object value;
        private Entry next;
        private boolean isPresent;
    }

    LinkedShadow(boolean isMap) {
        this.isMap = isMap;
        if (isMap && entryType == 0) {
            entryType = Records.define(Records.TUPLE_FORM, "", "key", "value");
        }
        begin(isMap ? Records.MAP : Records.SET, isMap ? entryType : Records.CELL_TYPE, 0);
        Records.put(Records.NULL);
    }

    private Map<Object, Entry> tableFor(Object key) {
        return key instanceof String || Values.isBox(key) ? plain : others;
    }

    private Entry entryAfter(Entry previous, Object key) {
        Entry entry = previous.next != null && previous.next.key == key ? previous.next : tableFor(key).get(key);
        if (entry == null) {
            entry = new Entry();
            entry.id = Values.newSingle(isMap ? entryType : Records.CELL_TYPE, key);
            entry.key = key;
            entry.value = MISSING;
            tableFor(key).put(key, entry);
        }
        return entry;
    }

    private void link(Entry previous, Entry next) {
        if (previous.next == next) {
            return;
        }
        previous.next = next;
        if (previous == head) {
            Records.begin('S', id());
            Records.number(0);
        } else {
            Records.begin('K', previous.id);
        }
        Records.put(next == null ? Records.NULL : Records.OBJECT);
        if (next != null) {
            Records.number(next.id);
        }
    }

    @Override
    int refresh(Object subject) {
        Collection<?> items = isMap ? ((Map<?, ?>) subject).entrySet() : (Collection<?>) subject;
        if (!pay(items.size())) {
            return 1;
        }
        Entry previous = head;
        for (Object item : items) {
            Entry entry = entryAfter(previous, isMap ? ((Map.Entry<?, ?>) item).getKey() : item);
            if (isMap && !Values.areSame(entry.value, ((Map.Entry<?, ?>) item).getValue())) {
                entry.value = ((Map.Entry<?, ?>) item).getValue();
                Values.setCell(entry.id, 1, entry.value);
            }
            link(previous, entry);
            previous = entry;
        }
        link(previous, null);
        if (length != items.size()) {
            length = items.size();
            Records.length(id(), length);
        }
        if (plain.size() + others.size() > length) {
            forgetRemoved();
        }
        return 1 + 2 * length;
    }

    private void forgetRemoved() {
        for (Entry entry = head.next; entry != null; entry = entry.next) {
            entry.isPresent = true;
        }
        for (var table : List.of(plain, others)) {
            for (var entries = table.values().iterator(); entries.hasNext();) {
                Entry entry = entries.next();
                if (!entry.isPresent) {
                    entries.remove();
                }
                entry.isPresent = false;
            }
        }
    }

    @Override
    void noteRead(int key) {
        noteRead((Object) key);
    }

    @Override
    void noteRead(Object key) {
        Entry entry = isMap && isFollowed() ? tableFor(key).get(key) : null;
        if (entry != null) {
            Records.read(entry.id, 1);
        }
    }
}
