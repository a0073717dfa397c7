package nibblit.pack;

import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Finds the instructions that may have made each value on a method's stack, through variables, copies and casts. */
final class Producers extends SourceInterpreter {
    /** Stands where a value was made by the caller. The receiver is number -1. */
    static final class Parameter extends InsnNode {
        final int number;

        Parameter(int number) {
            super(NOP);
            this.number = number;
        }
    }

    static final SourceValue UNKNOWN = new SourceValue(1, new InsnNode(NOP));

    private final Map<Integer, Parameter> parameters = new HashMap<>();

    private Producers(MethodNode method) {
        super(ASM9);
        int slot = (method.access & ACC_STATIC) == 0 ? 1 : 0;
        Type[] types = Type.getArgumentTypes(method.desc);
        for (int number = 0; number < types.length; slot += types[number++].getSize()) {
            parameters.put(slot, new Parameter(number));
        }
    }

    /** Returns the frame before each instruction, or null before one that is never reached. */
    static Frame<SourceValue>[] in(String className, MethodNode method) {
        try {
            return new Analyzer<>(new Producers(method)) {
                @Override
                protected Frame<SourceValue> newFrame(int locals, int stack) {
                    return new BuilderFrame(locals, stack);
                }

                @Override
                protected Frame<SourceValue> newFrame(Frame<? extends SourceValue> other) {
                    return newFrame(other.getLocals(), other.getMaxStackSize()).init(other);
                }
            }.analyze(className, method);
        } catch (AnalyzerException notFromJavac) {
            throw new IllegalStateException(notFromJavac);
        }
    }

    @Override
    public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
        return new SourceValue(type.getSize(), parameters.getOrDefault(local, new Parameter(-1)));
    }

    @Override
    public SourceValue newExceptionValue(TryCatchBlockNode block, Frame<SourceValue> handler, Type type) {
        return new SourceValue(1, block.handler);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
        return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
        return instruction.getOpcode() == CHECKCAST ? value : super.unaryOperation(instruction, value);
    }
}
