package rlab.instrumenter;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreeScanner;
import java.util.List;
import java.util.Set;

/** Puts probes into expressions. It goes by their form alone, since finding types would compile them twice. */
abstract class ExpressionScanner extends TreeScanner<Void, Void> {
    private static final Set<String> CHANGING_METHODS = Set.of(("add addAll addFirst addLast append clear compute "
        + "computeIfAbsent computeIfPresent delete deleteCharAt insert merge offer offerFirst offerLast poll "
        + "pollFirst pollLast pollFirstEntry pollLastEntry pop push put putAll putIfAbsent remove removeAll "
        + "removeFirst removeIf removeLast replace replaceAll retainAll reverse set setCharAt setLength setValue "
        + "sort addElement").split(" "));
    /** With one argument or none, these change only the end of a list that has indices. */
    private static final Set<String> RESIZING_METHODS = Set.of("add", "append", "push", "pop", "removeLast");
    private static final Set<String> READING_METHODS = Set.of("get", "getOrDefault", "charAt");
    private static final Set<String> CHANGING_FUNCTIONS =
        Set.of("addAll", "copy", "fill", "parallelSort", "reverse", "rotate", "setAll", "shuffle", "sort", "swap");

    final Source source;
    final Declarations declarations;
    /** Null outside a traced function, and in a lambda without a name. */
    Function function;
    private Tree assignedItem;

    ExpressionScanner(Source source, Declarations declarations) {
        this.source = source;
        this.declarations = declarations;
    }

    /** `b` for `b` and `a.b`. Empty for any other tree. */
    static String lastName(Tree tree) {
        if (tree instanceof IdentifierTree identifier) {
            return identifier.getName().toString();
        }
        return tree instanceof MemberSelectTree member ? member.getIdentifier().toString() : "";
    }

    static ExpressionTree withoutBrackets(ExpressionTree tree) {
        return tree instanceof ParenthesizedTree inner ? withoutBrackets(inner.getExpression()) : tree;
    }

    /** False for what names a class or a package. */
    private boolean isValue(ExpressionTree tree) {
        String name = lastName(tree);
        return name.isEmpty() || declarations.isVariable(name) && !"java".equals(name);
    }

    private void wrap(Tree tree, String probe) {
        source.wrap(tree, Probes.ACCESSES + probe + "(", ")");
    }

    private void noteAssignment(ExpressionTree whole, ExpressionTree variable) {
        ExpressionTree target = withoutBrackets(variable);
        String name = lastName(target);
        if (target instanceof ArrayAccessTree) {
            assignedItem = target;
        } else if (target instanceof MemberSelectTree member && isValue(member.getExpression())) {
            wrap(member.getExpression(), "touch");
        } else if (!(target instanceof IdentifierTree) || function == null || !function.inScope.contains(name)) {
            source.wrap(whole, Probes.VARIABLES + "field(", ")");
        } else if (whole.getKind().name().startsWith("POSTFIX")) {
            source.wrap(whole, Probes.VARIABLES + "first(",
                "," + Probes.VARIABLES + "recorded(" + function.set(name) + "))");
        } else {
            source.wrap(whole, function.beginSet(name), ")");
        }
    }

    @Override
    public Void visitAnnotation(AnnotationTree tree, Void unused) {
        return null;
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        noteAssignment(tree, tree.getVariable());
        return super.visitAssignment(tree, unused);
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
        noteAssignment(tree, tree.getVariable());
        return super.visitCompoundAssignment(tree, unused);
    }

    @Override
    public Void visitUnary(UnaryTree tree, Void unused) {
        if (tree.getKind().name().endsWith("CREMENT")) {
            noteAssignment(tree, tree.getExpression());
        }
        return super.visitUnary(tree, unused);
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree tree, Void unused) {
        wrap(tree.getExpression(), "base");
        wrap(tree.getIndex(), tree == assignedItem ? "write" : "read");
        return super.visitArrayAccess(tree, unused);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        if (tree.getMethodSelect() instanceof MemberSelectTree method) {
            probeCall(method.getExpression(), lastName(method), tree.getArguments());
        }
        return super.visitMethodInvocation(tree, unused);
    }

    private void probeCall(ExpressionTree receiver, String name, List<? extends ExpressionTree> arguments) {
        String owner = lastName(receiver);
        boolean hasKey = !arguments.isEmpty() && !Set.of(Tree.Kind.LAMBDA_EXPRESSION, Tree.Kind.MEMBER_REFERENCE,
            Tree.Kind.NULL_LITERAL).contains(arguments.get(0).getKind());
        if ("System".equals(owner) && "arraycopy".equals(name) && arguments.size() > 2) {
            wrap(arguments.get(2), "touch");
        } else if (("Arrays".equals(owner) || "Collections".equals(owner)) && CHANGING_FUNCTIONS.contains(name)
            && hasKey) {
            wrap(arguments.get(0), "touch");
        } else if (isValue(receiver) && READING_METHODS.contains(name) && hasKey) {
            wrap(receiver, "base");
            wrap(arguments.get(0), "key");
        } else if (isValue(receiver) && CHANGING_METHODS.contains(name)) {
            wrap(receiver, RESIZING_METHODS.contains(name) && arguments.size() <= 1 ? "resize" : "touch");
        }
    }
}
