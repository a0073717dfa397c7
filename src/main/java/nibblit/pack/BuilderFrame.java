package nibblit.pack;

import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.Interpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** A StringBuilder changes where it lies, so after a call every copy of it counts as made by that call. */
final class BuilderFrame extends Frame<SourceValue> {
    private static final Set<String> ONLY_READ = Set.of("toString", "length", "charAt", "isEmpty");

    BuilderFrame(int locals, int stack) {
        super(locals, stack);
    }

    @Override
    public void execute(AbstractInsnNode instruction, Interpreter<SourceValue> interpreter) throws AnalyzerException {
        if (instruction instanceof MethodInsnNode call) {
            Type[] types = Type.getArgumentTypes(call.desc);
            int first = getStackSize() - types.length;
            if (call.owner.equals(StringFlow.BUILDER) && !ONLY_READ.contains(call.name)) {
                replace(getStack(first - 1), new SourceValue(1, call));
            }
            for (int at = 0; at < types.length; at++) {
                if (types[at].getClassName().equals(StringBuilder.class.getName())) {
                    // Who knows what the other method adds.
                    replace(getStack(first + at), Producers.UNKNOWN);
                }
            }
        }
        super.execute(instruction, interpreter);
    }

    private void replace(SourceValue builder, SourceValue changed) {
        for (int at = 0; at < getLocals(); at++) {
            setLocal(at, getLocal(at).equals(builder) ? changed : getLocal(at));
        }
        for (int at = 0; at < getStackSize(); at++) {
            setStack(at, getStack(at).equals(builder) ? changed : getStack(at));
        }
    }
}
