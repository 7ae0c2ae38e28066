package rlab.runtime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Remembers where the current statements may change data, and writes the changes at the next step. */
final class Changes {
    /** In place of an index. */
    static final int WHOLE = -1;
    static final int END = -2;

    private static final List<Touch> TOUCHED = new ArrayList<>();
    /** Code that the instrumenter never sees may change data too. While it is cheap, everything is compared. */
    private static long carefulWork = 100_000;
    private static long viewWork = 20_000_000;
    private static boolean hasAssignedField;

    private record Touch(Object target, int index) {
    }

    private Changes() {
    }

    static int count() {
        return TOUCHED.size();
    }

    static void touch(Object target, int index) {
        TOUCHED.add(new Touch(target, index));
    }

    static void noteFieldAssigned() {
        hasAssignedField = true;
    }

    private static void refresh(Touch touch, boolean isOver) {
        Object target = touch.target();
        Shadow shadow = KnownObjects.shadowOf(target);
        // These change a collection that they do not name.
        boolean isView = target instanceof Iterator || target instanceof Map.Entry
            || target instanceof Collection && target.getClass().getName().indexOf('$') >= 0;
        if (isView && viewWork > 0) {
            viewWork -= 10L * KnownObjects.refreshAll();
        }
        if (shadow == null) {
            return;
        }
        switch (touch.index()) {
            case WHOLE -> shadow.refresh(target);
            case END -> shadow.refreshEnd(target);
            default -> shadow.refreshItem(target, touch.index(), isOver);
        }
    }

    /** Writes what the current statement of `frame` has changed so far. */
    static void write(Frame frame, boolean isOver) {
        if (TOUCHED.size() > frame.firstTouched || hasAssignedField || carefulWork > 0) {
            writeEach(frame, isOver);
        }
    }

    private static void writeEach(Frame frame, boolean isOver) {
        List<Touch> touched = TOUCHED.subList(Math.min(frame.firstTouched, TOUCHED.size()), TOUCHED.size());
        for (Touch touch : touched) {
            refresh(touch, isOver);
        }
        // A library method may call back many times in one statement, and what is past need not be kept.
        if (isOver) {
            touched.clear();
        } else if (touched.size() > 64) {
            touched.subList(16, touched.size() - 16).clear();
        }
        Object self = hasAssignedField ? frame.self : null;
        while (KnownObjects.shadowOf(self) instanceof InstanceShadow shadow) {
            shadow.refresh(self);
            self = shadow.outerOf(self);
        }
        if (hasAssignedField || carefulWork > 0) {
            StaticFields.refreshAll();
        }
        hasAssignedField = false;
        if (carefulWork > 0) {
            carefulWork -= 10 + KnownObjects.refreshAll();
        }
        Values.readNew();
    }
}
