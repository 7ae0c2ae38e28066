package course.util;

import java.util.Map;
import java.util.TreeMap;

/** Counts calls without the recorder's help. */
public class Counter {
    private static final Map<String, Integer> CALLS = new TreeMap<>();

    public static void hit(String name) {
        CALLS.merge(name, 1, Integer::sum);
    }

    public static void report() {
        CALLS.forEach((name, calls) -> System.out.println("calls of " + name + "=" + calls));
    }
}
