package rlab.instrumenter;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Which of a program's methods call which, as the compiler has resolved them. An overload is another method. */
final class CallGraph extends TreePathScanner<Void, Set<Element>> {
    private final JavacTask task;
    private final Trees trees;
    private final Map<ExecutableElement, Set<Element>> callees = new LinkedHashMap<>();

    CallGraph(JavacTask task) {
        this.task = task;
        trees = Trees.instance(task);
    }

    /** The first method of that name, or null. */
    ExecutableElement main() {
        return callees.keySet().stream().filter(method -> method.getSimpleName().contentEquals("main")).findFirst()
            .orElse(null);
    }

    boolean leadsToRecursion(ExecutableElement method) {
        return leadsToRecursion(method, new HashSet<>(), new HashSet<>());
    }

    private boolean leadsToRecursion(ExecutableElement method, Set<Element> active, Set<Element> seen) {
        if (!seen.add(method)) {
            return active.contains(method);
        }
        active.add(method);
        for (ExecutableElement other : callees.keySet()) {
            if (mayCall(method, other) && leadsToRecursion(other, active, seen)) {
                return true;
            }
        }
        active.remove(method);
        return false;
    }

    /** A call of one of the program's abstract methods reaches those that implement it. */
    private boolean mayCall(ExecutableElement caller, ExecutableElement method) {
        return callees.get(caller).stream().anyMatch(called -> called.equals(method) || callees.containsKey(called)
            && callees.get(called).isEmpty() && task.getElements().overrides(method, (ExecutableElement) called,
                (TypeElement) method.getEnclosingElement()));
    }

    private void noteCall(Set<Element> called) {
        if (called != null) {
            called.add(trees.getElement(getCurrentPath()));
            called.remove(null);
        }
    }

    @Override
    public Void visitMethod(MethodTree tree, Set<Element> outer) {
        Set<Element> called = new HashSet<>();
        ExecutableElement method = (ExecutableElement) trees.getElement(getCurrentPath());
        callees.put(method, called);
        // A method of an anonymous class, such as a thread's, is taken to run.
        if (outer != null) {
            outer.add(method);
        }
        return super.visitMethod(tree, called);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Set<Element> called) {
        noteCall(called);
        return super.visitMethodInvocation(tree, called);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Set<Element> called) {
        noteCall(called);
        return super.visitNewClass(tree, called);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Set<Element> called) {
        noteCall(called);
        return super.visitMemberReference(tree, called);
    }
}
