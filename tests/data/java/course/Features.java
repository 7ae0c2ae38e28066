package course;

import course.util.Counter;
import java.math.BigInteger;
import java.util.*;
import java.util.function.*;

public class Features {
    sealed interface Shape permits Square, Group {}
    record Square(int side) implements Shape {
        Square {
            Counter.hit("new Square");
        }
    }
    record Group(List<Shape> parts) implements Shape {}
    enum Side { LEFT, RIGHT }

    static class Tree<T extends Comparable<T>> {
        private int size;
        private Node root;

        class Node {
            final T key;
            Node left, right;

            Node(T key) {
                Counter.hit("new Node");
                this.key = key;
                size++;
            }
        }

        Tree() { this(0); Counter.hit("new Tree"); }
        Tree(int size) { Counter.hit("new Tree"); this.size = size; }

        Node insert(Node node, T key) {
            Counter.hit("Tree.insert");
            if (node == null) return new Node(key);
            switch (key.compareTo(node.key) < 0 ? Side.LEFT : Side.RIGHT) {
                case LEFT -> node.left = insert(node.left, key);
                default -> { node.right = insert(node.right, key); }
            }
            return node;
        }
    }

    static Map<Integer, Long> memo = new HashMap<>();
    static Function<Integer, BigInteger> factorial;

    static long fib(int n) {
        Counter.hit("Features.fib");
        if (memo.containsKey(n)) return memo.get(n);
        long result = switch (n) {
            case 0, 1 -> n;
            default -> { long a = fib(n - 1), b = fib(n - 2); yield a + b; }
        };
        memo.put(n, result);
        return result;
    }

    static double area(Shape shape) {
        Counter.hit("Features.area");
        if (shape instanceof Square square) return square.side() * square.side();
        return ((Group) shape).parts().stream().mapToDouble(part -> area(part)).sum();
    }

    static char grade(int n) {
        Counter.hit("Features.grade");
        byte rest = 3;
        outer:
        while (true) {
            do n -= rest; while (n > 20);
            for (int i = 0, j = 9; ; i++, --j) {
                if (i > j) break outer;
                if (i == n) continue outer;
            }
        }
        switch (n % 2) { case 0: int k; k = n++; return (char) ('a' + k % 5); default: return 66; }
    }

    static int checked(int n) throws Exception {
        Counter.hit("Features.checked");
        try {
            if (n == 0) throw new Exception("bottom");
            return checked(n - 1);
        } catch (Exception problem) {
            if (n < 3) throw problem;
            return n;
        } finally {
            System.out.println("leaving " + n);
        }
    }

    static void subsets(char[] letters, int from, StringBuilder chosen, List<String> found) {
        Counter.hit("Features.subsets");
        if (from == letters.length) { found.add(chosen.toString()); return; }
        subsets(letters, from + 1, chosen.append(letters[from]), found);
        chosen.setLength(chosen.length() - 1);
        subsets(letters, from + 1, chosen, found);
    }

    static void nothing() {}

    public static void main(String[] args) throws Exception {
        Counter.hit("Features.main");
        Tree<String> tree = new Tree<>();
        try (Scanner in = new Scanner(System.in)) {
            while (in.hasNext()) tree.root = tree.insert(tree.root, in.next());
        }
        factorial = n -> {
            Counter.hit("factorial");
            return n == 0 ? BigInteger.ONE : factorial.apply(n - 1).multiply(BigInteger.valueOf(n));
        };
        List<String> found = new ArrayList<>();
        subsets("abc".toCharArray(), 0, new StringBuilder(), found);
        found.sort((a, b) -> a.length() - b.length());
        for (Iterator<String> each = found.iterator(); each.hasNext();) if (each.next().isEmpty()) each.remove();
        int[][] table = new int[2][3];
        for (int[] row : table) Arrays.fill(row, 4);
        table[1][2] += table[0][0]++;
        Runnable greeting = new Runnable() {
            @Override
            public void run() { Counter.hit("Runnable.run"); System.out.println("Grüße, 世界"); }
        };
        Thread worker = new Thread(null, greeting, "worker", 1 << 26);
        worker.start();
        worker.join();
        var shape = new Group(List.of(new Square(2), new Group(List.of(new Square(3)))));
        System.out.printf("%d %d %s %s%n", tree.size, fib(60), factorial.apply(25), area(shape));
        System.out.println(found + " " + Arrays.deepToString(table) + grade(40) + checked(4));
        Counter.report();
        System.exit(3);
    }
}
