package rlab.runtime;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An object of one of the program's classes. */
final class InstanceShadow extends Shadow {
    private static final Map<Class<?>, Layout> LAYOUTS = new HashMap<>();

    private final Layout layout;
    private final Object[] values;

    /** The fields of a class: those of its base, and then its own. `outer` leads to an enclosing object. */
    private record Layout(int type, List<Field> fields, Field outer) {
    }

    InstanceShadow(Class<?> kind) {
        layout = layoutOf(kind);
        values = new Object[layout.fields().size()];
        Arrays.fill(values, MISSING);
        begin(Records.SINGLE, layout.type(), 1);
        Records.put(Records.UNSET);
    }

    private static Layout layoutOf(Class<?> kind) {
        if (LAYOUTS.containsKey(kind)) {
            return LAYOUTS.get(kind);
        }
        Layout base = Values.isOwn(kind.getSuperclass()) ? layoutOf(kind.getSuperclass())
            : new Layout(Records.CELL_TYPE, List.of(), null);
        List<Field> fields = new ArrayList<>(base.fields());
        List<String> names = new ArrayList<>();
        Field outer = null;
        for (Field field : kind.getDeclaredFields()) {
            field.setAccessible(true);
            if (field.getName().startsWith("this$")) {
                outer = field;
            } else if (!field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) {
                fields.add(field);
                names.add(field.getName());
            }
        }
        int type = Records.define(Records.RECORD_FORM, kind.getSimpleName(), base.type(), names.toArray(new String[0]));
        LAYOUTS.put(kind, new Layout(type, fields, outer));
        return LAYOUTS.get(kind);
    }

    static Object valueOf(Field field, Object subject) {
        try {
            return field.get(subject);
        } catch (IllegalAccessException problem) {
            throw new IllegalStateException(problem);
        }
    }

    /** The object whose fields the methods of `subject` can name too, or null. */
    Object outerOf(Object subject) {
        return layout.outer() == null ? null : valueOf(layout.outer(), subject);
    }

    @Override
    int refresh(Object subject) {
        for (int cell = 0; cell < values.length; cell++) {
            Object value = valueOf(layout.fields().get(cell), subject);
            if (!Values.areSame(values[cell], value)) {
                values[cell] = value;
                Values.setCell(id(), cell, value);
            }
        }
        return 1 + values.length;
    }
}
