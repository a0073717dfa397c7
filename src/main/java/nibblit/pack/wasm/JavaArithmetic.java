package nibblit.pack.wasm;

import java.util.HashSet;
import java.util.Set;
import nibblit.web.standin.Division;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Turns each {@code /} and {@code %} that WebAssembly would not do as Java does into a call of {@link Division}. */
final class JavaArithmetic implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(Division.class.getName()) || type.getName().startsWith("org.teavm.runtime.")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                rewrite(method.getProgram());
            }
        }
    }

    private static void rewrite(Program program) {
        Set<Variable> positive = new HashSet<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof IntegerConstantInstruction whole && whole.getConstant() > 0) {
                    positive.add(whole.getReceiver());
                } else if (instruction instanceof LongConstantInstruction whole && whole.getConstant() > 0) {
                    positive.add(whole.getReceiver());
                } else if (instruction instanceof BinaryInstruction binary
                        && differs(binary)
                        && !positive.contains(binary.getSecondOperand())) {
                    binary.replace(callFor(binary));
                }
            }
        }
    }

    private static boolean differs(BinaryInstruction binary) {
        boolean whole =
                binary.getOperandType() == NumericOperandType.INT || binary.getOperandType() == NumericOperandType.LONG;
        return binary.getOperation() == BinaryOperation.MODULO
                || (whole && binary.getOperation() == BinaryOperation.DIVIDE);
    }

    private static InvokeInstruction callFor(BinaryInstruction binary) {
        ValueType type =
                switch (binary.getOperandType()) {
                    case INT -> ValueType.INTEGER;
                    case LONG -> ValueType.LONG;
                    case FLOAT -> ValueType.FLOAT;
                    case DOUBLE -> ValueType.DOUBLE;
                };
        String name = binary.getOperation() == BinaryOperation.DIVIDE ? "quotient" : "remainder";
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(Division.class.getName(), name, type, type, type));
        call.setArguments(binary.getFirstOperand(), binary.getSecondOperand());
        call.setReceiver(binary.getReceiver());
        call.setLocation(binary.getLocation());
        return call;
    }
}
