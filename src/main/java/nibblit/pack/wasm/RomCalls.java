package nibblit.pack.wasm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/** Notes the methods and fields that each of a ROM's lines uses, as the compiler reads its classes. */
final class RomCalls implements ClassHolderTransformer {
    /** @param member such as {@code java.lang.Math.sin} */
    record Use(MethodReference user, TextLocation place, String member) {}

    private final Predicate<String> isRoms;
    private final List<Use> uses = new ArrayList<>();

    RomCalls(Predicate<String> isRoms) {
        this.isRoms = isRoms;
    }

    boolean isRoms(MethodReference method) {
        return uses.stream().anyMatch(use -> use.user.equals(method));
    }

    /** Returns the uses in those methods that can run. */
    Stream<Use> reached(DependencyInfo analysis) {
        return uses.stream().filter(use -> analysis.getMethod(use.user) != null);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        // The compiler makes a class of each method reference, named after the class and the method that it is in.
        if (!isRoms.test(type.getName().replaceFirst("\\$(lambda\\$)?[^$]+(\\$\\d+)?\\$lambda\\$_\\d+_\\d+$", ""))) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            for (Instruction instruction : Instructions.of(method)) {
                String member = memberOf(instruction);
                if (member != null && instruction.getLocation() != null) {
                    uses.add(new Use(method.getReference(), instruction.getLocation(), member));
                }
            }
        }
    }

    /** Of Random's two methods of one name, only one is refused. */
    static String nameOf(MethodReference method) {
        boolean scaled = method.getName().equals("nextGaussian") && method.parameterCount() > 0;
        return method.getClassName() + "." + method.getName() + (scaled ? "(mean, spread)" : "");
    }

    private static @Nullable String memberOf(Instruction instruction) {
        if (instruction instanceof InvokeInstruction call) {
            return nameOf(call.getMethod());
        } else if (instruction instanceof GetFieldInstruction read) {
            return read.getField().getClassName() + "." + read.getField().getFieldName();
        }
        return null;
    }
}
