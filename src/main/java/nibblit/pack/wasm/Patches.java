package nibblit.pack.wasm;

import nibblit.web.standin.Slips;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Changes single instructions in TeaVM's library, where a stand-in cannot reach. */
final class Patches implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(Throwable.class.getName())) {
            dropClassName(type.getMethod(new MethodDescriptor("fillInStackTrace", Throwable.class)));
        } else if (type.getName().equals("java.util.TreeMap$EntryIterator")) {
            keepToRange(type.getMethod(new MethodDescriptor("remove", void.class)));
        } else if (type.getName().startsWith("java.util.TemplateCollections$")) {
            type.getMethods().forEach(Patches::takeAnyHash);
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
