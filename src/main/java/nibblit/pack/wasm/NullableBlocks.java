package nibblit.pack.wasm;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.render.WasmSignature;
import org.teavm.backend.wasm.transformation.CoroutineTransformation;

/**
 * Mends a fault of TeaVM 0.16.0 before its class is loaded. In {@code list.add(0, a ? b : waits())}, what is put away
 * during the wait comes back as a type that may be null, but the block round it promises one that may not, and so
 * browsers refuse the whole program.
 */
public final class NullableBlocks {
    private static final String FAULTY = CoroutineTransformation.class.getName() + "$ListSplitter";

    private NullableBlocks() {}

    static void install() throws IOException, IllegalAccessException {
        ClassWriter mended = new ClassWriter(0);
        new ClassReader(FAULTY)
                .accept(
                        new ClassVisitor(Opcodes.ASM9, mended) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String name, String type, String generic, String[] thrown) {
                                return new AfterEachSignature(super.visitMethod(access, name, type, generic, thrown));
                            }
                        },
                        0);
        MethodHandles.privateLookupIn(CoroutineTransformation.class, MethodHandles.lookup())
                .defineClass(mended.toByteArray());
    }

    /** Only the mended class calls this. */
    public static WasmSignature nullable(WasmSignature block) {
        return new WasmSignature(nullable(block.getReturnTypes()), nullable(block.getParameterTypes()));
    }

    private static List<WasmType> nullable(List<? extends WasmType> types) {
        return types.stream()
                .map(type -> type instanceof WasmType.Reference reference ? reference.asNullable() : type)
                .toList();
    }

    private static final class AfterEachSignature extends MethodVisitor {
        AfterEachSignature(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean onInterface) {
            super.visitMethodInsn(opcode, owner, name, type, onInterface);
            Type signature = Type.getType(WasmSignature.class);
            if (owner.equals(signature.getInternalName()) && name.equals("<init>")) {
                super.visitMethodInsn(
                        Opcodes.INVOKESTATIC,
                        Type.getInternalName(NullableBlocks.class),
                        "nullable",
                        Type.getMethodDescriptor(signature, signature),
                        false);
            }
        }
    }
}
