package nibblit.file.atlas;

import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/** One of Aseprite's blend modes, by the usual compositing formulas. A colour is red, green and blue from 0 to 1. */
record Blend(BinaryOperator<double[]> mix) {
    static final Blend NORMAL = new Blend((below, above) -> above);

    static @Nullable Blend named(String name) {
        return switch (name) {
            case "normal" -> NORMAL;
            case "darken" -> byChannel(Math::min);
            case "lighten" -> byChannel(Math::max);
            case "multiply" -> byChannel((below, above) -> below * above);
            case "screen" -> byChannel(Blend::screen);
            case "overlay" -> byChannel((below, above) -> hardLight(above, below));
            case "hard_light" -> byChannel(Blend::hardLight);
            case "soft_light" -> byChannel(Blend::softLight);
            case "color_dodge" -> byChannel((below, above) -> divide(below, 1 - above));
            case "color_burn" -> byChannel((below, above) -> 1 - divide(1 - below, above));
            case "difference" -> byChannel((below, above) -> Math.abs(below - above));
            case "exclusion" -> byChannel((below, above) -> below + above - 2 * below * above);
            case "addition" -> byChannel((below, above) -> Math.min(1, below + above));
            case "subtract" -> byChannel((below, above) -> Math.max(0, below - above));
            case "divide" -> byChannel(Blend::divide);
            case "hsl_hue" -> new Blend((below, above) -> litAs(saturatedAs(above, below), below));
            case "hsl_saturation" -> new Blend((below, above) -> litAs(saturatedAs(below, above), below));
            case "hsl_color" -> new Blend((below, above) -> litAs(above, below));
            case "hsl_luminosity" -> new Blend(Blend::litAs);
            default -> null;
        };
    }

    /** Lays one {@code 0xAARRGGBB}, which is not wholly transparent, over another. */
    int over(int belowArgb, int aboveArgb) {
        double belowAlpha = (belowArgb >>> 24) / 255.0;
        double aboveAlpha = (aboveArgb >>> 24) / 255.0;
        double alpha = aboveAlpha + belowAlpha * (1 - aboveAlpha);
        double[] below = colour(belowArgb);
        double[] above = colour(aboveArgb);
        double[] mixed = mix.apply(below, above);
        int argb = level(alpha);
        for (int channel = 0; channel < 3; channel++) {
            double top = above[channel] + (mixed[channel] - above[channel]) * belowAlpha;
            argb = argb << 8 | level(below[channel] + (top - below[channel]) * aboveAlpha / alpha);
        }
        return argb;
    }

    private static double[] colour(int argb) {
        return new double[] {(argb >> 16 & 255) / 255.0, (argb >> 8 & 255) / 255.0, (argb & 255) / 255.0};
    }

    private static int level(double share) {
        return (int) (Math.max(0, Math.min(1, share)) * 255 + 0.5);
    }

    private static Blend byChannel(DoubleBinaryOperator mix) {
        return new Blend((below, above) -> {
            double[] mixed = new double[3];
            Arrays.setAll(mixed, channel -> mix.applyAsDouble(below[channel], above[channel]));
            return mixed;
        });
    }

    private static double screen(double below, double above) {
        return below + above - below * above;
    }

    private static double hardLight(double surface, double light) {
        return light <= 0.5 ? surface * 2 * light : screen(surface, 2 * light - 1);
    }

    private static double softLight(double below, double above) {
        double lighter = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : Math.sqrt(below);
        return below + (2 * above - 1) * (above <= 0.5 ? below * (1 - below) : lighter - below);
    }

    private static double divide(double dividend, double divisor) {
        return dividend == 0 ? 0 : Math.min(1, dividend / divisor);
    }

    private static double[] saturatedAs(double[] colour, double[] model) {
        double range = most(colour) - least(colour);
        double scale = range == 0 ? 0 : (most(model) - least(model)) / range;
        return Arrays.stream(colour)
                .map(level -> (level - least(colour)) * scale)
                .toArray();
    }

    /** Gives a colour the model's luminosity, and then only as much of its saturation as still fits. */
    private static double[] litAs(double[] colour, double[] model) {
        double own = luminosity(colour);
        double wanted = luminosity(model);
        double under = own - least(colour);
        double over = most(colour) - own;
        double scale = Math.min(under > wanted ? wanted / under : 1, over > 1 - wanted ? (1 - wanted) / over : 1);
        return Arrays.stream(colour)
                .map(level -> wanted + (level - own) * scale)
                .toArray();
    }

    private static double luminosity(double[] colour) {
        return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
    }

    private static double least(double[] colour) {
        return Math.min(colour[0], Math.min(colour[1], colour[2]));
    }

    private static double most(double[] colour) {
        return Math.max(colour[0], Math.max(colour[1], colour[2]));
    }
}
