package rlab.instrumenter;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** What all the files together declare. */
final class Declarations extends TreeScanner<Void, Void> {
    private final Set<String> variables = new HashSet<>();
    private final List<String> staticFields = new ArrayList<>();
    private final List<Method> methods = new ArrayList<>();
    private Source source;
    private String prefix;

    /** `binaryName` is that of its class, as the launcher wants it. */
    record Method(Source source, ClassTree owner, String binaryName, MethodTree tree) {
    }

    Declarations(List<Source> sources) {
        for (Source each : sources) {
            source = each;
            prefix = each.unit().getPackageName() == null ? "" : each.unit().getPackageName() + ".";
            scan(each.unit(), null);
        }
    }

    static List<String> staticFieldsOf(ClassTree owner) {
        List<String> names = new ArrayList<>();
        for (Tree member : owner.getMembers()) {
            if (member instanceof VariableTree field && field.getModifiers().getFlags().contains(Modifier.STATIC)) {
                names.add(field.getName().toString());
            }
        }
        return owner.getKind() == Tree.Kind.CLASS || owner.getKind() == Tree.Kind.RECORD ? names : List.of();
    }

    boolean isVariable(String name) {
        return variables.contains(name);
    }

    boolean isUniqueStatic(String name) {
        return Collections.frequency(staticFields, name) == 1;
    }

    /** The first method of that name, or null. */
    Method find(String name) {
        for (Method method : methods) {
            if (method.tree().getName().contentEquals(name) && method.tree().getBody() != null) {
                return method;
            }
        }
        return null;
    }

    @Override
    public Void visitClass(ClassTree owner, Void unused) {
        String outer = prefix;
        for (Tree member : owner.getMembers()) {
            if (member instanceof MethodTree method) {
                methods.add(new Method(source, owner, outer + owner.getSimpleName(), method));
            }
        }
        staticFields.addAll(staticFieldsOf(owner));
        prefix = outer + owner.getSimpleName() + "$";
        super.visitClass(owner, unused);
        prefix = outer;
        return null;
    }

    @Override
    public Void visitVariable(VariableTree variable, Void unused) {
        variables.add(variable.getName().toString());
        return super.visitVariable(variable, unused);
    }
}
