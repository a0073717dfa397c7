package nibblit.pack.wasm;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nibblit.machine.Rom;
import nibblit.web.WebPlayer;
import nibblit.web.standin.Absent;
import nibblit.web.standin.Clocks;
import nibblit.web.standin.Dice;
import nibblit.web.standin.Formats;
import nibblit.web.standin.MapViews;
import nibblit.web.standin.Maths;
import nibblit.web.standin.NoOgg;
import nibblit.web.standin.Queues;
import nibblit.web.standin.Reaches;
import nibblit.web.standin.Regexes;
import nibblit.web.standin.Replaced;
import nibblit.web.standin.Seams;
import nibblit.web.standin.Slips;
import nibblit.web.standin.StandsIn;
import nibblit.web.standin.Streams;
import nibblit.web.standin.Texts;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Does what {@link StandsIn}, {@link Replaced} and {@link Reaches} ask for, and gives the host its ROM. */
final class StandIns implements ClassHolderTransformer {
    private static final List<Class<?>> ALWAYS = List.of(
            Seams.class,
            Absent.class,
            Slips.class,
            Texts.class,
            Streams.class,
            MapViews.class,
            Clocks.class,
            Maths.class,
            Dice.class,
            Formats.class,
            Regexes.class,
            Queues.class);

    /** Added to the name under which a replaced method is kept. */
    private static final String KEPT = "$replaced";

    private final String romClass;
    private final List<Method> written = new ArrayList<>();
    private final List<StandIn> standIns = new ArrayList<>();

    private record StandIn(Method body, Class<?> target, String className) {
        boolean isStatic() {
            return Stream.of(target.getDeclaredMethods())
                    .anyMatch(own -> Modifier.isStatic(own.getModifiers()) && isCalled(own.getName(), own));
        }

        boolean isCalled(String name, Method withParameters) {
            return body.getName().equals(name)
                    && Arrays.equals(body.getParameterTypes(), withParameters.getParameterTypes());
        }

        MethodDescriptor inTarget(String ending) {
            ValueType[] signature = signatureOf(body);
            return new MethodDescriptor(
                    body.getName() + ending, Arrays.copyOfRange(signature, isStatic() ? 0 : 1, signature.length));
        }
    }

    StandIns(String romClass, boolean withOgg) {
        this.romClass = romClass;
        Stream.concat(ALWAYS.stream(), withOgg ? Stream.empty() : Stream.of(NoOgg.class))
                .forEach(type -> written.addAll(List.of(type.getDeclaredMethods())));
        for (Method body : written) {
            for (StandsIn mark : body.getAnnotationsByType(StandsIn.class)) {
                Stream.of(mark.value())
                        .forEach(target -> standIns.add(
                                new StandIn(body, target, mark.hidden().isEmpty() ? target.getName() : mark.hidden())));
            }
        }
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        ClassHierarchy classes = context.getHierarchy();
        if (type.getName().equals(WebPlayer.class.getName())) {
            ProgramEmitter.create(put(type, new MethodDescriptor("newRom", Rom.class), true), classes)
                    .construct(romClass)
                    .returnValue();
        }
        for (StandIn standIn : standIns) {
            if (standIn.className.equals(type.getName())) {
                replace(type, standIn, classes);
            }
        }
        for (Method bridge : written) {
            if (bridge.getDeclaringClass().getName().equals(type.getName())) {
                if (bridge.isAnnotationPresent(Replaced.class)) {
                    callReplaced(bridge, bodyFor(bridge, type, classes));
                } else if (bridge.isAnnotationPresent(Reaches.class)) {
                    reachField(bridge, bodyFor(bridge, type, classes));
                }
            }
        }
    }

    private static void replace(ClassHolder type, StandIn standIn, ClassHierarchy classes) {
        MethodHolder old = type.getMethod(standIn.inTarget(""));
        if (old != null && old.getProgram() != null) {
            Program program = old.getProgram();
            old.setProgram(null);
            put(type, standIn.inTarget(KEPT), standIn.isStatic()).setProgram(program);
        }
        ProgramEmitter code = ProgramEmitter.create(put(type, standIn.inTarget(""), standIn.isStatic()), classes);
        Method body = standIn.body;
        MethodReference call =
                new MethodReference(body.getDeclaringClass().getName(), body.getName(), signatureOf(body));
        // Variable 0 is the instance, and is left empty in a static method.
        finish(body, code, code.invoke(call, parameters(body, code, standIn.isStatic() ? 1 : 0)));
    }

    private void callReplaced(Method bridge, ProgramEmitter code) {
        StandIn standIn = standIns.stream()
                .filter(each ->
                        each.isCalled(bridge.getAnnotation(Replaced.class).value(), bridge))
                .findFirst()
                .orElseThrow();
        MethodReference kept = new MethodReference(standIn.className, standIn.inTarget(KEPT));
        ValueEmitter[] all = parameters(bridge, code, 1);
        finish(
                bridge,
                code,
                standIn.isStatic()
                        ? code.invoke(kept, all)
                        : all[0].invokeSpecial(kept, Arrays.copyOfRange(all, 1, all.length)));
    }

    private static void reachField(Method bridge, ProgramEmitter code) {
        ValueEmitter[] all = parameters(bridge, code, 1);
        if (all.length == 1) {
            all[0].getField(bridge.getName(), bridge.getReturnType()).returnValue();
        } else {
            all[0].setField(bridge.getName(), all[1]).exit();
        }
    }

    private static ProgramEmitter bodyFor(Method bridge, ClassHolder type, ClassHierarchy classes) {
        return ProgramEmitter.create(
                put(type, new MethodDescriptor(bridge.getName(), signatureOf(bridge)), true), classes);
    }

    private static ValueEmitter[] parameters(Method method, ProgramEmitter code, int firstVariable) {
        return IntStream.range(0, method.getParameterCount())
                .mapToObj(at -> code.var(firstVariable + at, method.getParameterTypes()[at]))
                .toArray(ValueEmitter[]::new);
    }

    private static void finish(Method method, ProgramEmitter code, ValueEmitter result) {
        if (method.getReturnType() == void.class) {
            code.exit();
        } else {
            result.returnValue();
        }
    }

    private static ValueType[] signatureOf(Method method) {
        return Stream.concat(Stream.of(method.getParameterTypes()), Stream.of(method.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
    }

    /** Adds a method with no body, in place of any that is there. */
    private static MethodHolder put(ClassHolder type, MethodDescriptor descriptor, boolean isStatic) {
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
