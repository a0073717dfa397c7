package nibblit.pack.wasm;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import nibblit.web.WebPlayer;
import nibblit.web.standin.Traps;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.TryCatchBlock;

/**
 * Makes a ROM's {@code catch} safe to compile. TeaVM does not see that an index, a cast or a null can throw, and leaves
 * out the names and methods of those exceptions. And it writes an invalid program for a class that it lacks.
 */
final class Catches implements ClassHolderTransformer {
    private static final MethodReference MAY_THROW = new MethodReference(Traps.class, "seemToThrow", void.class);

    private final Predicate<String> isRoms;

    Catches(Predicate<String> isRoms) {
        this.isRoms = isRoms;
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (isRoms.test(type.getName()) || type.getName().equals(WebPlayer.class.getName())) {
            for (MethodHolder method : type.getMethods()) {
                if (method.getProgram() != null) {
                    mend(method.getProgram(), context.getHierarchy().getClassSource());
                }
            }
        }
    }

    private static void mend(Program program, ClassReaderSource classes) {
        Set<BasicBlock> handlers = new HashSet<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (TryCatchBlock caught : block.getTryCatchBlocks()) {
                String kind = caught.getExceptionType();
                if (kind != null && kind.startsWith("java") && classes.get(kind) == null) {
                    caught.setExceptionType(Traps.NeverThrown.class.getName());
                }
                if (kind != null && handlers.add(caught.getHandler())) {
                    Instruction last = block.getLastInstruction();
                    last.insertPrevious(Instructions.call(last, MAY_THROW));
                }
            }
        }
    }
}
