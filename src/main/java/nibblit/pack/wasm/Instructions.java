package nibblit.pack.wasm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Lists and makes the instructions of TeaVM's model. */
final class Instructions {
    private Instructions() {}

    /** Returns a copy of the list, so that the method can be changed on the way. */
    static List<Instruction> of(MethodHolder method) {
        List<Instruction> all = new ArrayList<>();
        if (method.getProgram() != null) {
            method.getProgram().getBasicBlocks().forEach(block -> block.forEach(all::add));
        }
        return all;
    }

    /** Returns a call that belongs to the same line as {@code place}. */
    static InvokeInstruction call(Instruction place, MethodReference method, Variable... arguments) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setArguments(arguments);
        call.setLocation(place.getLocation());
        return call;
    }
}
