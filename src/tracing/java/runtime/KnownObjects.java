package rlab.runtime;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;

/** The shadow of each object, by its identity. The objects die when they would have. */
final class KnownObjects {
    private static final Map<Object, Shadow> SHADOWS = new HashMap<>();
    private static final ReferenceQueue<Object> DEAD = new ReferenceQueue<>();

    private KnownObjects() {
    }

    private static final class Key extends WeakReference<Object> {
        private final int hash;

        Key(Object subject) {
            super(subject, DEAD);
            hash = System.identityHashCode(subject);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(Object other) {
            return this == other;
        }
    }

    /** Finds a key without the cost of a weak reference. */
    private record Search(Object subject) {
        @Override
        public int hashCode() {
            return System.identityHashCode(subject);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && key.refersTo(subject);
        }
    }

    static Shadow shadowOf(Object subject) {
        return subject == null ? null : SHADOWS.get(new Search(subject));
    }

    static void add(Object subject, Shadow shadow) {
        for (Reference<?> dead = DEAD.poll(); dead != null; dead = DEAD.poll()) {
            SHADOWS.remove(dead);
        }
        SHADOWS.put(new Key(subject), shadow);
    }

    /** Returns roughly how many values it has looked at. */
    static int refreshAll() {
        int work = SHADOWS.size();
        for (Object key : new ArrayList<>(SHADOWS.keySet())) {
            Object subject = ((Key) key).get();
            work += subject == null ? 0 : SHADOWS.get(key).refresh(subject);
        }
        return work;
    }
}
