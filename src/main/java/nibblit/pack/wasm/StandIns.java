package nibblit.pack.wasm;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.machine.Rom;
import nibblit.web.WebPlayer;
import nibblit.web.standin.*;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Gives methods the bodies that {@link StandsIn} names, and gives the host its ROM. */
final class StandIns implements ClassHolderTransformer {
    private static final List<Class<?>> ALWAYS = List.of(Seams.class);

    private final String romClass;
    private final Map<String, List<StandIn>> byClass = new HashMap<>();

    private record StandIn(Method body, boolean isStatic) {
        StandIn(Method body, Class<?> target) {
            this(
                    body,
                    Stream.of(target.getDeclaredMethods())
                            .anyMatch(own -> Modifier.isStatic(own.getModifiers())
                                    && own.getName().equals(body.getName())
                                    && Arrays.equals(own.getParameterTypes(), body.getParameterTypes())));
        }
    }

    StandIns(String romClass, boolean withOgg) {
        this.romClass = romClass;
        ALWAYS.forEach(this::add);
        if (!withOgg) {
            add(NoOgg.class);
        }
    }

    private void add(Class<?> bodies) {
        for (Method body : bodies.getDeclaredMethods()) {
            for (StandsIn mark : body.getAnnotationsByType(StandsIn.class)) {
                for (Class<?> target : mark.value()) {
                    byClass.computeIfAbsent(target.getName(), name -> new ArrayList<>())
                            .add(new StandIn(body, target));
                }
            }
        }
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(WebPlayer.class.getName())) {
            MethodHolder maker = replace(type, new MethodDescriptor("newRom", Rom.class), true);
            ProgramEmitter.create(maker, context.getHierarchy())
                    .construct(romClass)
                    .returnValue();
        }
        for (StandIn standIn : byClass.getOrDefault(type.getName(), List.of())) {
            ValueType[] signature = Stream.concat(
                            Stream.of(standIn.body.getParameterTypes()), Stream.of(standIn.body.getReturnType()))
                    .map(ValueType::parse)
                    .toArray(ValueType[]::new);
            String name = standIn.body.getName();
            ValueType[] own = Arrays.copyOfRange(signature, standIn.isStatic ? 0 : 1, signature.length);
            ProgramEmitter code = ProgramEmitter.create(
                    replace(type, new MethodDescriptor(name, own), standIn.isStatic), context.getHierarchy());
            // Variable 0 is the instance, and is left empty in a static method.
            int first = standIn.isStatic ? 1 : 0;
            ValueEmitter result = code.invoke(
                    new MethodReference(standIn.body.getDeclaringClass().getName(), name, signature),
                    IntStream.range(0, signature.length - 1)
                            .mapToObj(at -> code.var(first + at, signature[at]))
                            .toArray(ValueEmitter[]::new));
            if (standIn.body.getReturnType() == void.class) {
                code.exit();
            } else {
                result.returnValue();
            }
        }
    }

    private static MethodHolder replace(ClassHolder type, MethodDescriptor descriptor, boolean isStatic) {
        MethodHolder old = type.getMethod(descriptor);
        if (old != null) {
            type.removeMethod(old);
        }
        MethodHolder method = new MethodHolder(descriptor);
        method.setLevel(AccessLevel.PUBLIC);
        if (isStatic) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        type.addMethod(method);
        return method;
    }
}
