package nibblit.pack.wasm;

import java.util.List;
import java.util.Map;
import nibblit.machine.Input;
import org.teavm.dependency.DependencyInfo;

/** Tells what a ROM is played with, so that a page offers no control that does nothing. */
final class Controls {
    private Controls() {}

    static Map<String, Boolean> of(DependencyInfo analysis, RomCalls calls) {
        List<String> used = calls.reached(analysis).map(RomCalls.Use::member).toList();
        boolean keyboard = reaches(analysis, "typed|events") || any(used, "Key\\.(?!MOUSE_).*");
        return Map.of(
                "keyboard", keyboard,
                "buttons", keyboard || any(used, "Button\\..*"),
                "mouse", reaches(analysis, "mouseX|mouseY") || any(used, "Key\\.MOUSE_.*"),
                "wheel", reaches(analysis, "wheel") || any(used, "InputEvent\\$Wheel\\..*"));
    }

    private static boolean any(List<String> members, String pattern) {
        return members.stream().anyMatch(member -> member.matches("nibblit\\.machine\\." + pattern));
    }

    private static boolean reaches(DependencyInfo analysis, String methodsOfInput) {
        return analysis.getReachableMethods().stream()
                .anyMatch(method -> method.getClassName().equals(Input.class.getName())
                        && method.getName().matches(methodsOfInput));
    }
}
