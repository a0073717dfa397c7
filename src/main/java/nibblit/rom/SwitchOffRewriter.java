package nibblit.rom;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Adds {@link RomLoader#powerCheck} to the start of a method and to each backward jump, and redirects System.exit. */
final class SwitchOffRewriter extends MethodVisitor {
    private static final Handle LINK = new Handle(
            Opcodes.H_INVOKESTATIC,
            "nibblit/rom/RomLoader",
            "powerCheck",
            "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)"
                    + "Ljava/lang/invoke/CallSite;",
            false);

    private final Set<Label> passed = new HashSet<>();

    private SwitchOffRewriter(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] addTo(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return new SwitchOffRewriter(
                                super.visitMethod(access, name, descriptor, signature, exceptions));
                    }
                },
                0);
        return writer.toByteArray();
    }

    @Override
    public void visitCode() {
        super.visitCode();
        check();
    }

    @Override
    public void visitLabel(Label label) {
        passed.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (passed.contains(target)) {
            check();
        }
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        boolean exit = owner.equals("java/lang/System") && name.equals("exit");
        super.visitMethodInsn(opcode, exit ? LINK.getOwner() : owner, name, descriptor, isInterface);
    }

    private void check() {
        super.visitInvokeDynamicInsn("powerCheck", "()V", LINK);
    }
}
