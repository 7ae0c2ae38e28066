package rlab.instrumenter;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Puts the probes at the start and the end of each function of one file, and all those inside. */
final class FunctionScanner extends StatementScanner {
    private final List<Function> functions;
    /** The lines of the functions that are to be left without probes. */
    private final Set<Integer> rejected;
    private String className = "";
    private String anonymousName = "";
    private Tree namedLambda;
    private String lambdaName;

    FunctionScanner(Source source, Declarations declarations, List<Function> functions, Set<Integer> rejected) {
        super(source, declarations);
        this.functions = functions;
        this.rejected = rejected;
    }

    /** Returns null for a function that is rejected. */
    private Function begin(String name, int position, Tree whole, List<? extends VariableTree> parameters) {
        int line = source.lineAt(position);
        if (rejected.contains(line)) {
            return null;
        }
        Function begun = new Function(name, functions.size(), line, source.lineAt(source.end(whole) - 1));
        functions.add(begun);
        for (VariableTree parameter : parameters) {
            if (!parameter.getName().isEmpty()) {
                begun.declare(parameter.getName().toString());
            }
        }
        begun.parameters = begun.variables.size();
        return begun;
    }

    private static boolean callsOtherConstructor(StatementTree statement) {
        return statement instanceof ExpressionStatementTree simple
            && simple.getExpression() instanceof MethodInvocationTree call
            && Set.of("this", "super").contains(lastName(call.getMethodSelect()));
    }

    private void scanFunctionBody(BlockTree body) {
        String frame = function.frame();
        String entry = "final var " + frame + "=" + Probes.STEPS + "enter(" + function.index + ");";
        for (String parameter : function.variables) {
            entry += function.set(parameter) + ";";
        }
        if (function.hasObject) {
            function.declare("this");
            entry += Probes.VARIABLES + "self(" + frame + "," + function.parameters + ",this);";
        }
        // Nothing may come before a constructor's call of another.
        List<? extends StatementTree> statements = body.getStatements();
        boolean chains = !statements.isEmpty() && callsOtherConstructor(statements.get(0));
        int start = chains ? source.end(statements.get(0)) : source.start(body) + 1;
        int end = source.end(body) - 1;
        String thrown = "$thrown" + function.index;
        String exit = "}catch(java.lang.Throwable " + thrown + "){" + Probes.STEPS + "unwind(" + frame + ");throw "
            + thrown + ";}finally{" + Probes.STEPS + "leave(" + frame + "," + function.lastLine + ");}";
        source.open(start, entry + "try{" + (start == end ? exit : ""));
        source.close(end, start == end ? "" : exit);
        scanStatements(statements.subList(chains ? 1 : 0, statements.size()));
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        final String outerName = className;
        final Function outer = function;
        className = tree.getSimpleName().isEmpty() ? anonymousName : tree.getSimpleName().toString();
        function = null;
        String names = "";
        for (String name : Declarations.staticFieldsOf(tree)) {
            names += ",\"" + (declarations.isUniqueStatic(name) ? "" : className + ".") + name + "\"";
        }
        if (!names.isEmpty() && !tree.getSimpleName().isEmpty() && source.end(tree) > 0) {
            source.open(source.end(tree) - 1,
                "static{" + Probes.VARIABLES + "statics(" + className + ".class" + names + ");}");
        }
        scan(tree.getMembers(), null);
        className = outerName;
        function = outer;
        return null;
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void unused) {
        scan(tree.getEnclosingExpression(), null);
        scan(tree.getArguments(), null);
        anonymousName = tree.getIdentifier().toString().replaceAll("<.*|.*\\.", "");
        return scan(tree.getClassBody(), null);
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        if (tree.getBody() == null) {
            return null;
        }
        Tree type = tree.getReturnType();
        // An annotation may stand on a line of its own.
        int heading = type != null ? source.end(type) : Math.max(source.start(tree), source.end(tree.getModifiers()));
        function = begin(type == null ? "new " + className : className + "." + tree.getName(),
            Math.max(heading, source.start(tree)), tree, tree.getParameters());
        if (function != null) {
            function.hasObject = !tree.getModifiers().getFlags().contains(Modifier.STATIC);
            function.resultType = type == null ? "void" : type.toString();
            function.returnsValue = !"void".equals(function.resultType);
            scanFunctionBody(tree.getBody());
        }
        function = null;
        return null;
    }

    private void noteName(String name, Tree value, String type) {
        // Whether a lone call has a value cannot be seen from its form.
        boolean mayBeVoid = value instanceof LambdaExpressionTree lambda
            && Set.of(Tree.Kind.METHOD_INVOCATION, Tree.Kind.ASSIGNMENT).contains(lambda.getBody().getKind());
        if (!mayBeVoid || type.contains("Function") || type.contains("Operator") || type.contains("Predicate")) {
            namedLambda = value;
            lambdaName = name;
        }
    }

    @Override
    public Void visitVariable(VariableTree tree, Void unused) {
        noteName(tree.getName().toString(), tree.getInitializer(), String.valueOf(tree.getType()));
        return scan(tree.getInitializer(), unused);
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        noteName(lastName(tree.getVariable()).isEmpty() ? "lambda" : lastName(tree.getVariable()),
            tree.getExpression(), "");
        return super.visitAssignment(tree, unused);
    }

    /** A lambda that is given a name is a function like any other. */
    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
        Function outer = function;
        Tree body = tree.getBody();
        String kind = body.getKind().name();
        boolean isStatement = kind.endsWith("CREMENT") || kind.endsWith("_ASSIGNMENT");
        function = tree == namedLambda && !isStatement
            ? begin(lambdaName, source.start(tree), tree, tree.getParameters()) : null;
        if (function != null && body instanceof BlockTree block) {
            scanFunctionBody(block);
        } else {
            if (function != null) {
                function.returnsValue = true;
                source.wrap(body, Probes.STEPS + "leaveLambda(" + Probes.STEPS + "enterLambda(" + function.index + ","
                    + source.lineOf(body) + ",new Object[]{" + String.join(",", function.variables) + "}),", ")");
            }
            function = null;
            scan(body, null);
        }
        function = outer;
        return null;
    }
}
