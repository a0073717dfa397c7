package nibblit.pack.wasm;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Notes the methods and fields that each of a ROM's lines uses, as the compiler reads its classes. */
final class RomCalls implements ClassHolderTransformer {
    /** @param member such as {@code java.lang.Math.sin} */
    record Use(MethodReference user, TextLocation place, String member) {}

    private static final String FORMATTERS = "java\\..*\\.(format|formatted|printf)";
    private static final Pattern TIME_FORMAT = Pattern.compile("%[-\\d$<]*[tT][a-zA-Z]");

    /** The classes and interfaces that a ROM's own extend, and that TeaVM does not have. */
    private final Set<String> lackedSupertypes = new HashSet<>();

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

    boolean isLackedSupertype(String member) {
        return lackedSupertypes.contains(member);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        // The compiler makes a class of each method reference, named after the class and the method that it is in.
        if (!isRoms.test(type.getName().replaceFirst("\\$(lambda\\$)?[^$]+(\\$\\d+)?\\$lambda\\$_\\d+_\\d+$", ""))) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            List<Instruction> all = Instructions.of(method);
            boolean formats = all.stream()
                    .map(RomCalls::memberOf)
                    .anyMatch(member -> member != null && member.matches(FORMATTERS));
            for (Instruction instruction : all) {
                note(method, instruction, memberOf(instruction));
                if (instruction instanceof ConstructInstruction made && isRoms.test(made.getType())) {
                    for (String lacked :
                            lackedBy(made.getType(), context.getHierarchy().getClassSource())) {
                        lackedSupertypes.add(lacked);
                        note(method, instruction, lacked);
                    }
                }
                if (formats
                        && instruction instanceof StringConstantInstruction text
                        && TIME_FORMAT
                                .matcher(text.getConstant().replace("%%", ""))
                                .find()) {
                    note(method, instruction, Lacking.TIME_FORMAT);
                }
            }
        }
    }

    private static List<String> lackedBy(String romClass, ClassReaderSource classes) {
        ClassReader type = classes.get(romClass);
        return Stream.concat(Stream.of(type.getParent()), type.getInterfaces().stream())
                .filter(name -> name.startsWith("java") && classes.get(name) == null)
                .toList();
    }

    private void note(MethodHolder user, Instruction instruction, @Nullable String member) {
        if (member != null && instruction.getLocation() != null) {
            uses.add(new Use(user.getReference(), instruction.getLocation(), member));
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
