package nibblit.pack.wasm;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.vm.TeaVM;

/** The lines of a ROM that cannot run in a browser: those that the compiler fails on, and those that it would botch. */
final class Refusals {
    private static final TextLocation NOWHERE = new TextLocation("", 0);

    private Refusals() {}

    /** Returns, for each line, its file and number, what it uses and what to use. */
    static List<Map<String, Object>> of(TeaVM vm, RomCalls calls) {
        Map<TextLocation, String> members =
                new TreeMap<>(Comparator.comparing(TextLocation::getFileName).thenComparingInt(TextLocation::getLine));
        calls.reached(vm.getDependencyInfo())
                .filter(use -> Lacking.isBarred(use.member()) || calls.isLackedSupertype(use.member()))
                .forEach(use -> members.putIfAbsent(use.place(), use.member()));
        for (Problem problem : vm.getProblemProvider().getSevereProblems()) {
            blame(problem, vm.getDependencyInfo().getCallGraph(), calls, members);
        }
        if (members.size() > 1) {
            members.remove(NOWHERE);
        }
        return members.entrySet().stream()
                .map(line -> Map.<String, Object>of(
                        "file", line.getKey().getFileName(),
                        "line", line.getKey().getLine(),
                        "message", Lacking.explain(line.getValue())))
                .toList();
    }

    /** The fault may lie deep in a library, and is then laid at the ROM's nearest call. */
    private static void blame(Problem problem, CallGraph graph, RomCalls calls, Map<TextLocation, String> members) {
        CallLocation place = problem.getLocation();
        if (place != null && calls.isRoms(place.getMethod()) && place.getSourceLocation() != null) {
            members.putIfAbsent(place.getSourceLocation(), subjectOf(problem));
            return;
        }
        Deque<CallGraphNode> waiting = new ArrayDeque<>();
        Optional.ofNullable(place)
                .map(known -> graph.getNode(known.getMethod()))
                .ifPresent(waiting::add);
        Set<CallGraphNode> seen = new HashSet<>(waiting);
        while (!waiting.isEmpty()) {
            CallGraphNode called = waiting.remove();
            for (CallSite site : called.getCallerCallSites()) {
                for (CallGraphNode caller : site.getCallers()) {
                    if (calls.isRoms(caller.getMethod())
                            && !site.getLocations(caller).isEmpty()) {
                        site.getLocations(caller)
                                .forEach(line -> members.putIfAbsent(line, RomCalls.nameOf(called.getMethod())));
                        return;
                    } else if (seen.add(caller)) {
                        waiting.add(caller);
                    }
                }
            }
        }
        members.putIfAbsent(NOWHERE, subjectOf(problem));
    }

    private static String subjectOf(Problem problem) {
        Object subject = problem.getParams().length == 0 ? problem.getText() : problem.getParams()[0];
        if (subject instanceof MethodReference method) {
            return RomCalls.nameOf(method);
        }
        return subject instanceof FieldReference field
                ? field.getClassName() + "." + field.getFieldName()
                : String.valueOf(subject);
    }
}
