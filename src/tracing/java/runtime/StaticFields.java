package rlab.runtime;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** The program's static fields, which are the trace's globals. */
final class StaticFields {
    private static final List<StaticFields> ALL = new ArrayList<>();

    private final Field field;
    private final int id;
    private Object value;

    private StaticFields(Field field, String shownName) {
        this.field = field;
        field.setAccessible(true);
        value = InstanceShadow.valueOf(field, null);
        id = Values.newSingle(Records.CELL_TYPE, value);
        Records.begin('W');
        Records.text(shownName);
        Records.number(id);
    }

    /** A name that is not unique has its class and a dot before it. */
    static void add(Class<?> owner, String name) {
        try {
            ALL.add(new StaticFields(owner.getDeclaredField(name.substring(name.indexOf('.') + 1)), name));
        } catch (NoSuchFieldException problem) {
            throw new IllegalStateException(problem);
        }
    }

    static void refreshAll() {
        for (StaticFields known : ALL) {
            Object now = InstanceShadow.valueOf(known.field, null);
            if (!Values.areSame(known.value, now)) {
                known.value = now;
                Values.setCell(known.id, 0, now);
            }
        }
    }
}
