package rlab.instrumenter;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.tools.SimpleJavaFileObject;

/** One of the program's files, and the probes that are put into it. No probe adds a line. */
final class Source extends SimpleJavaFileObject {
    private final Path path;
    private final String text;
    private final int firstLine;
    private final List<Insertion> insertions = new ArrayList<>();
    private CompilationUnitTree unit;
    private SourcePositions positions;

    /** At one position, what closes comes before what opens, and brackets nest in the order they were added. */
    private record Insertion(int position, int rank, String text) implements Comparable<Insertion> {
        @Override
        public int compareTo(Insertion other) {
            return position != other.position ? position - other.position : rank - other.rank;
        }
    }

    /** `firstLine` is its place in the listing of all files. */
    Source(Path path, String text, int firstLine) {
        super(path.toUri(), Kind.SOURCE);
        this.path = path;
        this.text = text;
        this.firstLine = firstLine;
    }

    @Override
    public CharSequence getCharContent(boolean ignoresEncodingErrors) {
        return text;
    }

    /** A public class may be in a file of any name, as with `java File.java`. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }

    void setTree(CompilationUnitTree parsed, SourcePositions known) {
        unit = parsed;
        positions = known;
    }

    CompilationUnitTree unit() {
        return unit;
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    int lineAt(int position) {
        return (int) unit.getLineMap().getLineNumber(position) + firstLine - 1;
    }

    int lineOf(Tree tree) {
        return lineAt(start(tree));
    }

    String text() {
        return text;
    }

    void open(int position, String opening) {
        insertions.add(new Insertion(position, insertions.size() + 1, opening));
    }

    void close(int position, String closing) {
        insertions.add(new Insertion(position, -insertions.size(), closing));
    }

    /** Outer trees must be wrapped before those inside them. */
    void wrap(Tree tree, String opening, String closing) {
        open(start(tree), opening);
        close(end(tree), closing);
    }

    /** Returns a copy with the probes in it, and forgets them. */
    Source takeInstrumented() {
        Collections.sort(insertions);
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Insertion insertion : insertions) {
            result.append(text, copied, insertion.position()).append(insertion.text());
            copied = insertion.position();
        }
        insertions.clear();
        return new Source(path, result.append(text, copied, text.length()).toString(), firstLine);
    }

    /** For a line that the compiler names. */
    int listingLine(long line) {
        return (int) line + firstLine - 1;
    }
}
