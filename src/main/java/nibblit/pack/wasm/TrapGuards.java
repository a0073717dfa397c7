package nibblit.pack.wasm;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import nibblit.web.standin.Traps;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Sends each instruction that WebAssembly would not do as Java does through {@link Traps}. */
final class TrapGuards implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().equals(Traps.class.getName()) && !type.getName().startsWith("org.teavm.runtime.")) {
            type.getMethods().forEach(TrapGuards::guard);
        }
    }

    private static void guard(MethodHolder method) {
        Set<Variable> positive = new HashSet<>();
        for (Instruction instruction : Instructions.of(method)) {
            if (instruction instanceof IntegerConstantInstruction whole && whole.getConstant() > 0) {
                positive.add(whole.getReceiver());
            } else if (instruction instanceof LongConstantInstruction whole && whole.getConstant() > 0) {
                positive.add(whole.getReceiver());
            } else if (instruction instanceof BinaryInstruction binary
                    && differs(binary)
                    && !positive.contains(binary.getSecondOperand())) {
                binary.replace(callFor(binary));
            } else if (instruction instanceof ConstructArrayInstruction array && !positive.contains(array.getSize())) {
                array.insertPrevious(call(array, "length", ValueType.INTEGER, array.getSize()));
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
        InvokeInstruction call = call(binary, name, type, binary.getFirstOperand(), binary.getSecondOperand());
        call.setReceiver(binary.getReceiver());
        return call;
    }

    /** The method's parameters and its result are all of one type. */
    private static InvokeInstruction call(Instruction place, String name, ValueType type, Variable... arguments) {
        ValueType[] signature = new ValueType[arguments.length + 1];
        Arrays.fill(signature, type);
        return Instructions.call(place, new MethodReference(Traps.class.getName(), name, signature), arguments);
    }
}
