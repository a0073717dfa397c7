package nibblit.pack.wasm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;

/** Lists a method's instructions, so that they can be changed on the way. */
final class Instructions {
    private Instructions() {}

    static List<Instruction> of(MethodHolder method) {
        List<Instruction> all = new ArrayList<>();
        if (method.getProgram() != null) {
            method.getProgram().getBasicBlocks().forEach(block -> block.forEach(all::add));
        }
        return all;
    }
}
