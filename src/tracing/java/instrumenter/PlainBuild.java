package rlab.instrumenter;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a program without probes, to be judged: PlainBuild FOLDER FILE...
 *
 * <p>Writes the classes into FOLDER, and prints the main class and whether it recurses as JSON. If the program does
 * not compile, it prints the compiler's errors on standard error and fails.
 */
public final class PlainBuild {
    private PlainBuild() {
    }

    private static void failOnErrors(DiagnosticCollector<JavaFileObject> found) {
        List<String> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> diagnostic : found.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(diagnostic.toString());
            }
        }
        if (!errors.isEmpty()) {
            System.err.println(String.join("\n", errors));
            System.exit(1);
        }
    }

    private static String build(String folder, List<Source> sources) throws IOException {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of("-d", folder, "-cp", folder, "-sourcepath", "", "-proc:none", "-nowarn",
            "-XDstringConcat=inline");
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, found, options, null,
            sources);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        failOnErrors(found);
        task.analyze();
        failOnErrors(found);
        CallGraph calls = new CallGraph(task);
        units.forEach(unit -> calls.scan(unit, null));
        ExecutableElement main = calls.main();
        String report = main == null ? "{}" : "{\"mainClass\":\""
            + task.getElements().getBinaryName((TypeElement) main.getEnclosingElement()) + "\",\"isRecursive\":"
            + calls.leadsToRecursion(main) + "}";
        task.generate();
        failOnErrors(found);
        return report;
    }

    public static void main(String[] arguments) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            System.out.print("{\"lacksCompiler\":true}");
            return;
        }
        List<Source> sources = new ArrayList<>();
        for (int index = 1; index < arguments.length; index++) {
            sources.add(Main.read(arguments[index], 1));
        }
        System.out.writeBytes(build(arguments[0], sources).getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }
}
