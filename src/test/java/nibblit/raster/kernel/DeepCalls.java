package nibblit.raster.kernel;

import java.util.List;
import nibblit.Expect;
import nibblit.raster.BlendTable;
import nibblit.raster.ColourMap;
import nibblit.raster.MaskedImage;
import nibblit.raster.Palette;
import nibblit.raster.Rop;
import nibblit.raster.Shapes;
import nibblit.raster.Surface;
import nibblit.raster.Transforms;

/**
 * Draws at the end of chains of 1 to 15 calls, and prints what each chain allocates once it is compiled. It draws one
 * thing only, named by two properties, because that keeps the chains small enough for the JIT to inline them whole.
 */
final class DeepCalls {
    private static final String JOB = System.getProperty("job");
    private static final boolean SPRITE = JOB.equals("sprite");
    private static final boolean FILL = JOB.equals("fill");
    private static final boolean TABLE = JOB.equals("tint") || JOB.equals("blend");
    private static final boolean STRETCH = JOB.equals("stretch");
    private static final boolean DISC = JOB.equals("disc");
    private static final ColourMap TINT = ColourMap.of(colour -> 3);
    private static final BlendTable BLEND = JOB.equals("blend") ? BlendTable.add(Palette.EGA) : null;
    private static final Rop ROP = JOB.equals("xor") ? Rop.XOR : Rop.COPY;
    private static final int WIDTH = Integer.getInteger("width");

    private static final Surface SCREEN = new Surface(100, 4);
    private static final Surface PICTURE = new Surface(WIDTH, 2);
    private static final MaskedImage IMAGE = MaskedImage.keyed(PICTURE, 1);

    private DeepCalls() {}

    public static void main(String[] args) {
        List<Runnable> chains = List.of(
                DeepCalls::call14,
                DeepCalls::call13,
                DeepCalls::call12,
                DeepCalls::call11,
                DeepCalls::call10,
                DeepCalls::call9,
                DeepCalls::call8,
                DeepCalls::call7,
                DeepCalls::call6,
                DeepCalls::call5,
                DeepCalls::call4,
                DeepCalls::call3,
                DeepCalls::call2,
                DeepCalls::call1,
                DeepCalls::call0);
        for (int call = 0; call < 30_000; call++) {
            chains.forEach(Runnable::run);
        }
        System.out.println(KernelChoice.BEST.name() + " "
                + chains.stream().map(Expect::steadyAllocation).toList());
    }

    private static void call0() {
        if (SPRITE) {
            IMAGE.draw(SCREEN, 1, 1);
        } else if (TABLE) {
            IMAGE.draw(SCREEN, 1, 1, TINT, BLEND);
        } else if (STRETCH) {
            Transforms.stretch(SCREEN, 1, 1, WIDTH + 5, 3, PICTURE);
        } else if (DISC) {
            Shapes.fillEllipse(SCREEN, 50, 2, WIDTH, 1, 3);
        } else if (FILL) {
            SCREEN.fill(1, 1, WIDTH, 2, 3);
        } else {
            SCREEN.put(PICTURE, 1, 1, ROP);
        }
    }

    private static void call1() {
        call0();
    }

    private static void call2() {
        call1();
    }

    private static void call3() {
        call2();
    }

    private static void call4() {
        call3();
    }

    private static void call5() {
        call4();
    }

    private static void call6() {
        call5();
    }

    private static void call7() {
        call6();
    }

    private static void call8() {
        call7();
    }

    private static void call9() {
        call8();
    }

    private static void call10() {
        call9();
    }

    private static void call11() {
        call10();
    }

    private static void call12() {
        call11();
    }

    private static void call13() {
        call12();
    }

    private static void call14() {
        call13();
    }
}
