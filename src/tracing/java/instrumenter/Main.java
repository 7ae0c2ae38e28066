package rlab.instrumenter;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Compiles a program with probes in it: Main FOLDER CALL FIRST_LINE FILE [FIRST_LINE FILE]...
 *
 * <p>CALL is percent-encoded, and each FILE is a URI.
 *
 * <p>Writes the classes into FOLDER, and prints the main class and the functions as JSON. If the program does not
 * compile, it prints the compiler's errors on standard error instead.
 */
public final class Main {
    private Main() {
    }

    /** The names are identifiers, which need no escapes. */
    static String jsonList(List<String> names) {
        return names.isEmpty() ? "[]" : "[\"" + String.join("\",\"", names) + "\"]";
    }

    static Source read(String uri, int firstLine) throws IOException {
        Path path = Path.of(Path.of("").toUri().resolve(uri));
        String text = new String(Files.readAllBytes(path), Charset.defaultCharset());
        // Editors on Windows may start a file with a byte order mark, which the compiler refuses.
        return new Source(path, text.startsWith("\uFEFF") ? text.substring(1) : text, firstLine);
    }

    public static void main(String[] arguments) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            System.out.print("{\"lacksCompiler\":true}");
            return;
        }
        List<Source> sources = new ArrayList<>();
        for (int index = 2; index < arguments.length; index += 2) {
            sources.add(read(arguments[index + 1], Integer.parseInt(arguments[index])));
        }
        String call = URLDecoder.decode(arguments[1], StandardCharsets.UTF_8);
        System.out.writeBytes(new Build(sources, arguments[0], call).run().getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }
}
