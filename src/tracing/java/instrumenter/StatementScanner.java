package rlab.instrumenter;

import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;
import java.util.Set;

/** Puts probes into the statements of traced functions. */
abstract class StatementScanner extends ExpressionScanner {
    /** These are no step, or have their probe inside. */
    private static final Set<Tree.Kind> WITHOUT_PROBE = Set.of(Tree.Kind.BLOCK, Tree.Kind.EMPTY_STATEMENT,
        Tree.Kind.CLASS, Tree.Kind.RECORD, Tree.Kind.ENUM, Tree.Kind.INTERFACE, Tree.Kind.TRY, Tree.Kind.RETURN,
        Tree.Kind.WHILE_LOOP, Tree.Kind.DO_WHILE_LOOP);

    StatementScanner(Source source, Declarations declarations) {
        super(source, declarations);
    }

    private String line(Tree tree) {
        return Probes.STEPS + "line" + function.stepArguments(source.lineOf(tree));
    }

    private int scopeSize() {
        return function.inScope.size();
    }

    private void endScope(int size) {
        function.inScope.subList(size, scopeSize()).clear();
    }

    /** Returns the statement that records its first value. */
    private String declare(VariableTree variable) {
        String name = variable.getName().toString();
        if (name.isEmpty()) {
            return "";
        }
        function.declare(name);
        return function.set(name) + ";";
    }

    private static boolean isAlwaysTrue(ExpressionTree condition) {
        return condition == null || withoutBrackets(condition).getKind() == Tree.Kind.BOOLEAN_LITERAL;
    }

    private void addLine(StatementTree statement) {
        Tree inner = statement instanceof LabeledStatementTree labelled ? labelled.getStatement() : statement;
        if (!WITHOUT_PROBE.contains(inner.getKind())
            || inner instanceof TryTree guarded && !guarded.getResources().isEmpty()) {
            source.open(source.start(statement), line(statement) + ";");
        }
    }

    final void scanStatements(List<? extends StatementTree> statements) {
        String declared = "";
        for (int index = 0; index < statements.size(); index++) {
            StatementTree statement = statements.get(index);
            // Each variable of `int a = 1, b = 2;` is a statement, and they all start at the type.
            if (index == 0 || source.start(statements.get(index - 1)) != source.start(statement)) {
                addLine(statement);
            }
            if (statement instanceof VariableTree variable) {
                String set = declare(variable);
                declared += variable.getInitializer() == null ? "" : set;
            }
            if (index + 1 == statements.size() || source.start(statements.get(index + 1)) != source.start(statement)) {
                source.close(source.end(statement), declared);
                declared = "";
            }
            scan(statement, null);
        }
    }

    /** The body of a loop or a branch gets braces, and starts with `first`. */
    private void scanBody(StatementTree body, String first) {
        if (body != null) {
            source.wrap(body, "{" + first, "}");
            addLine(body);
            scan(body, null);
        }
    }

    @Override
    public Void visitBlock(BlockTree tree, Void unused) {
        if (function == null) {
            return super.visitBlock(tree, unused);
        }
        int size = scopeSize();
        scanStatements(tree.getStatements());
        endScope(size);
        return null;
    }

    @Override
    public Void visitCase(CaseTree tree, Void unused) {
        if (function == null || tree.getBody() instanceof ExpressionTree) {
            return scan(tree.getBody() == null ? tree.getStatements() : List.of(tree.getBody()), unused);
        }
        if (tree.getBody() instanceof StatementTree body) {
            scanBody(body, "");
        } else {
            scanStatements(tree.getStatements());
        }
        return null;
    }

    @Override
    public Void visitIf(IfTree tree, Void unused) {
        if (function == null) {
            return super.visitIf(tree, unused);
        }
        scan(tree.getCondition(), null);
        int size = scopeSize();
        Tree pattern = withoutBrackets(tree.getCondition()) instanceof InstanceOfTree test ? test.getPattern() : null;
        scanBody(tree.getThenStatement(),
            pattern instanceof BindingPatternTree named ? declare(named.getVariable()) : "");
        endScope(size);
        scanBody(tree.getElseStatement(), "");
        return null;
    }

    /** A probe in a condition that is always true would let the compiler think that the loop can end. */
    private void scanCondition(ExpressionTree condition) {
        if (!isAlwaysTrue(condition)) {
            source.wrap(withoutBrackets(condition), line(condition) + "&&(", ")");
            scan(condition, null);
        }
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree tree, Void unused) {
        if (function == null) {
            return super.visitWhileLoop(tree, unused);
        }
        scanCondition(tree.getCondition());
        scanBody(tree.getStatement(), isAlwaysTrue(tree.getCondition()) ? line(tree) + ";" : "");
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
        if (function == null) {
            return super.visitDoWhileLoop(tree, unused);
        }
        scanBody(tree.getStatement(), isAlwaysTrue(tree.getCondition()) ? line(tree) + ";" : "");
        scanCondition(tree.getCondition());
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree tree, Void unused) {
        if (function == null) {
            return super.visitForLoop(tree, unused);
        }
        int size = scopeSize();
        String first = "";
        for (StatementTree part : tree.getInitializer()) {
            if (part instanceof VariableTree variable) {
                String set = declare(variable);
                int slot = function.variables.indexOf(variable.getName().toString());
                first += variable.getInitializer() == null ? ""
                    : "if(" + Probes.VARIABLES + "lacks(" + function.frame() + "," + slot + ")){" + set + "}";
            }
            scan(part, null);
        }
        scan(tree.getCondition(), null);
        if (tree.getUpdate().isEmpty()) {
            first += line(tree) + ";";
        } else {
            source.open(source.start(tree.getUpdate().get(0)), line(tree) + ",");
        }
        scan(tree.getUpdate(), null);
        scanBody(tree.getStatement(), first);
        endScope(size);
        return null;
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
        if (function == null) {
            return super.visitEnhancedForLoop(tree, unused);
        }
        scan(tree.getExpression(), null);
        int size = scopeSize();
        String set = declare(tree.getVariable());
        // The first round belongs to the step before the loop.
        int slot = function.variables.indexOf(tree.getVariable().getName().toString());
        scanBody(tree.getStatement(),
            "if(!" + Probes.VARIABLES + "lacks(" + function.frame() + "," + slot + "))" + line(tree) + ";" + set);
        endScope(size);
        return null;
    }

    @Override
    public Void visitCatch(CatchTree tree, Void unused) {
        if (function == null) {
            return super.visitCatch(tree, unused);
        }
        int size = scopeSize();
        source.open(source.start(tree.getBlock()) + 1, line(tree) + ";" + declare(tree.getParameter()));
        scan(tree.getBlock(), null);
        endScope(size);
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree tree, Void unused) {
        if (function != null) {
            String step = "{" + Probes.STEPS + "returnLine" + function.stepArguments(source.lineOf(tree)) + ";";
            String set = Probes.VARIABLES + "set(" + function.frame() + ",-1,";
            ExpressionTree value = tree.getExpression();
            String result = "$result" + function.index;
            function.returnsValue |= value != null;
            if (value == null || function.resultType == null) {
                source.wrap(tree, step, "}");
            } else {
                // Assigning to a variable of the result's type converts the value just as returning it would.
                source.wrap(tree, step + function.resultType + " " + result + ";", "}");
            }
            if (value != null) {
                source.wrap(value, " " + set + (function.resultType == null ? "" : result + "="), ")");
            }
        }
        return super.visitReturn(tree, unused);
    }
}
