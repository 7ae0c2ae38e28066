package rlab.instrumenter;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Compiles the sources with probes. A function that does not compile with them runs without. */
final class Build {
    private static final int MAX_ATTEMPTS = 4;

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final List<Source> sources;
    private final List<String> options;
    private final String call;
    private final List<String> untraced = new ArrayList<>();
    private final Set<Integer> rejected = new HashSet<>();
    private final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();

    /** Unless `call` is empty, the program makes that call in place of its main. */
    Build(List<Source> sources, String folder, String call) {
        this.sources = sources;
        this.call = call;
        // Joining strings without invokedynamic lets a small program start sooner.
        options = List.of("-d", folder, "-cp", System.getProperty("java.class.path"), "-sourcepath", "", "-proc:none",
            "-g", "-nowarn", "-XDstringConcat=inline");
    }

    private boolean keepErrors(DiagnosticCollector<JavaFileObject> found) {
        errors.clear();
        for (Diagnostic<? extends JavaFileObject> diagnostic : found.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(diagnostic);
            }
        }
        return errors.isEmpty();
    }

    private boolean parse() throws IOException {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) compiler.getTask(null, null, found, options, null, sources);
        int index = 0;
        for (CompilationUnitTree unit : task.parse()) {
            sources.get(index++).setTree(unit, Trees.instance(task).getSourcePositions());
        }
        return keepErrors(found);
    }

    private boolean compile() {
        List<Source> copies = new ArrayList<>();
        for (Source source : sources) {
            copies.add(source.takeInstrumented());
        }
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        compiler.getTask(null, null, found, options, null, copies).call();
        return keepErrors(found);
    }

    private String reportErrors() {
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            System.err.println(error);
        }
        return "{\"hasErrors\":true}";
    }

    /** Returns the main class, or an empty string if there is none. A call goes into its method's class. */
    private String addEntry(Declarations declarations) {
        Declarations.Method method = declarations.find(call.isEmpty() ? "main"
            : call.replaceAll("(?s)^(?:.*?\\.)??(\\w+)\\s*\\(.*", "$1"));
        if (method == null || call.isEmpty()) {
            return method == null ? "" : method.binaryName();
        }
        boolean needsObject = !method.tree().getModifiers().getFlags().contains(Modifier.STATIC)
            && call.startsWith(method.tree().getName().toString());
        method.source().open(method.source().end(method.owner()) - 1, "static class RlabCall{public static void "
            + "main(String[] $arguments)throws Throwable{"
            + (needsObject ? "new " + method.owner().getSimpleName() + "()." : "") + call + ";}}");
        return method.binaryName() + "$RlabCall";
    }

    private void rejectAtErrors(List<Function> functions) {
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            int line = error.getSource() instanceof Source source ? source.listingLine(error.getLineNumber()) : 0;
            Function innermost = null;
            for (Function function : functions) {
                innermost = function.line <= line && line <= function.lastLine ? function : innermost;
            }
            if (innermost != null && rejected.add(innermost.line)) {
                untraced.add(innermost.name);
            }
        }
    }

    /** Returns the report, as JSON. */
    String run() throws IOException {
        if (!parse()) {
            return reportErrors();
        }
        Declarations declarations = new Declarations(sources);
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            List<Function> functions = new ArrayList<>();
            for (Source source : sources) {
                new FunctionScanner(source, declarations, functions, rejected).scan(source.unit(), null);
            }
            String mainClass = addEntry(declarations);
            if (compile()) {
                List<String> described = new ArrayList<>();
                for (Function function : functions) {
                    described.add(function.asJson());
                }
                return "{\"mainClass\":\"" + mainClass + "\",\"functions\":[" + String.join(",", described)
                    + "],\"untraced\":" + Main.jsonList(untraced) + "}";
            }
            rejectAtErrors(functions);
            // The student's own errors must be worded as they are without probes.
            addEntry(declarations);
            if (!compile()) {
                return reportErrors();
            }
        }
        return "{\"mainClass\":\"" + addEntry(declarations) + "\",\"functions\":[],\"untraced\":[\"main\"]}";
    }
}
