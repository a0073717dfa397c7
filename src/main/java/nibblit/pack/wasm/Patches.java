package nibblit.pack.wasm;

import java.util.Map;
import java.util.Objects;
import nibblit.web.standin.Slips;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.instructions.StringConstantInstruction;

/** Changes single instructions of TeaVM's making, where a stand-in cannot reach. */
final class Patches implements ClassHolderTransformer {
    private static final Map<NumericOperandType, MethodReference> COMPARERS = Map.of(
            NumericOperandType.FLOAT, new MethodReference(Float.class, "compare", float.class, float.class, int.class),
            NumericOperandType.DOUBLE,
                    new MethodReference(Double.class, "compare", double.class, double.class, int.class));

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(Throwable.class.getName())) {
            dropClassName(type.getMethod(new MethodDescriptor("fillInStackTrace", Throwable.class)));
        } else if (type.getName().equals("java.util.TreeMap$EntryIterator")) {
            keepToRange(type.getMethod(new MethodDescriptor("remove", void.class)));
        } else if (type.getName().startsWith("java.util.TemplateCollections$")) {
            type.getMethods().forEach(Patches::takeAnyHash);
        } else if (Record.class.getName().equals(type.getParent())) {
            compareBits(type.getMethod(new MethodDescriptor("equals", Object.class, boolean.class)));
        }
    }

    /**
     * Making the name leads to every {@code toString}, from there to streams, and so perhaps to a ROM's {@code present}.
     * Whatever can throw would then count as waiting, even the code that puts a stack away. Only a debugger wants it.
     */
    private static void dropClassName(MethodHolder method) {
        for (Instruction instruction : Instructions.of(method)) {
            if (instruction instanceof InvokeInstruction call
                    && call.getMethod().getName().equals("getName")) {
                StringConstantInstruction blank = new StringConstantInstruction();
                blank.setConstant("");
                blank.setReceiver(call.getReceiver());
                call.replace(blank);
            }
        }
    }

    /** After a removal, the iterator of a {@code headMap} or its kin would run on past its end. */
    private static void keepToRange(MethodHolder remove) {
        MethodReference check =
                new MethodReference(remove.getOwnerName(), new MethodDescriptor("checkFinished", void.class));
        for (Instruction instruction : Instructions.of(remove)) {
            if (instruction instanceof ExitInstruction) {
                InvokeInstruction call = Instructions.call(instruction, check);
                call.setInstance(remove.getProgram().variableAt(0));
                instruction.insertPrevious(call);
            }
        }
    }

    /** To the {@code equals} that a record is given, which is final, NaN is NaN and -0.0 is not 0.0. */
    private static void compareBits(MethodHolder equals) {
        for (Instruction instruction : Instructions.of(equals)) {
            if (equals.hasModifier(ElementModifier.FINAL)
                    && instruction instanceof BinaryInstruction binary
                    && binary.getOperation().name().startsWith("COMPARE")
                    && COMPARERS.containsKey(binary.getOperandType())) {
                InvokeInstruction call = Instructions.call(
                        binary,
                        Objects.requireNonNull(COMPARERS.get(binary.getOperandType())),
                        binary.getFirstOperand(),
                        binary.getSecondOperand());
                call.setReceiver(binary.getReceiver());
                binary.replace(call);
            }
        }
    }

    /** {@code Map.of} and {@code Set.of} count on {@code Math.abs}, which leaves one number negative. */
    private static void takeAnyHash(MethodHolder method) {
        for (Instruction instruction : Instructions.of(method)) {
            if (instruction instanceof InvokeInstruction call
                    && call.getMethod().getName().equals("abs")) {
                call.setMethod(new MethodReference(Slips.class, "withoutSign", int.class, int.class));
            }
        }
    }
}
