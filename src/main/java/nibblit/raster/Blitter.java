package nibblit.raster;

import nibblit.raster.kernel.Lanes;

/** Clips each blit once and hands it to a kernel. Programs need this class only to ask about the kernels. */
public final class Blitter {
    static final Kernels KERNELS = chooseKernels();

    private Blitter() {}

    private static Kernels chooseKernels() {
        // Without the optimising JIT, which IDEs often turn off, the Vector API is 65 times slower than longs.
        String vm = System.getProperty("java.vm.info", "");
        if (vm.contains("emulated-client") || vm.contains("interpreted")) {
            return new Kernels();
        }
        try {
            Class.forName("jdk.incubator.vector.Vector");
            return Class.forName("nibblit.raster.VectorKernels")
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError absent) {
            return new Kernels();
        }
    }

    /** Returns {@code "vector"} if blits use the Vector API, and {@code "long"} if they do 8 pixels in a long. */
    public static String kernels() {
        return KERNELS.name();
    }

    /**
     * Runs the common kernels until the JIT has seen enough of them, which takes a fraction of a second. Vector code is
     * very slow before that, so a program with a window calls this on a spare thread while the window opens.
     */
    public static void warmUp() {
        Surface target = new Surface(96, 64);
        for (int size : new int[] {16, 32, 12, 48, 64}) {
            Surface source = new Surface(size, 16);
            MaskedImage image = MaskedImage.keyed(source, 1);
            for (int i = 0; i < 1500; i++) {
                image.draw(target, 0, 0);
                target.put(source, 0, 0, Rop.COPY);
                target.put(source, 0, 0, Rop.XOR);
            }
        }
    }

    static void put(
            Surface target,
            Surface source,
            int sourceX,
            int sourceY,
            int width,
            int height,
            int x,
            int y,
            Rop rop,
            Brush brush) {
        if (!rop.usesSource()) {
            fill(target, x, y, width, height, brush, rop);
            return;
        }
        Write write = target.write;
        if (!write.clipBlit(source, sourceX, sourceY, width, height, x, y)) {
            return;
        }
        byte[] from = source.pixels;
        int at = source.offset(write.sourceX, write.sourceY);
        int step = source.stride;
        if (source == target) {
            // Going through a copy makes every overlap right.
            step = write.width;
            from = target.scratch(step * write.height);
            KERNELS.copy(from, 0, step, source.pixels, at, source.stride, write.width, write.height);
            at = 0;
        }
        if (rop != Rop.COPY || source.allOnes > target.allOnes) {
            combine(target, from, at, step, rop, brush);
        } else if (write.width == target.width() && write.width == source.width() && source != target) {
            System.arraycopy(from, at, target.pixels, write.offset(), step * write.height);
        } else {
            KERNELS.copy(target.pixels, write.offset(), target.stride, from, at, step, write.width, write.height);
        }
        write.announce(Write.Kind.PUT, rop, brush, source);
    }

    static void fill(Surface target, int x, int y, int width, int height, Brush brush, Rop rop) {
        Write write = target.write;
        if (write.clipSized(x, y, width, height)) {
            paint(target, brush, rop);
            write.announce(Write.Kind.FILL, rop, brush, null);
        }
    }

    /** Fills the rectangle that {@code target.write} was last clipped to, and tells no watcher. */
    static void paint(Surface target, Brush brush, Rop rop) {
        Write write = target.write;
        if (rop == Rop.PATCOPY && brush.isSolid()) {
            int colour = brush.colourAt(0, 0) & target.allOnes;
            KERNELS.fill(target.pixels, write.offset(), target.stride, write.width, write.height, colour);
        } else {
            combine(target, target.pixels, write.offset(), target.stride, rop, brush);
        }
    }

    /** Paints part of a row, at least one pixel and already clipped, and tells no watcher. */
    static void span(Surface target, int y, int first, int past, Brush brush) {
        long pattern = brush.lanesAt(first, y) & Lanes.repeat(target.allOnes);
        KERNELS.span(target.pixels, target.offset(first, y), target.offset(past, y), pattern);
    }

    static void putRows(Surface target, int x, int y, int width, int height, byte[] from, int offset, int rowStep) {
        Write write = target.write;
        if (write.clipSized(x, y, width, height)) {
            int at = offset + (write.y - y) * rowStep + (write.x - x);
            KERNELS.copy(target.pixels, write.offset(), target.stride, from, at, rowStep, write.width, write.height);
            if (target.allOnes != 255) {
                dropHighBits(target);
            }
            write.announce(Write.Kind.ROWS);
        }
    }

    /** The caller's array has no slack for a kernel to read, so this is done in place. */
    private static void dropHighBits(Surface target) {
        Write write = target.write;
        if (write.height < 8 || write.width < target.stride / 2) {
            paint(target, Brush.WHITE, Rop.of(0xaa));
            return;
        }
        // Pictures are loaded before the JIT has compiled any kernel, and cold vector code is very slow.
        byte[] pixels = target.pixels;
        long ones = Lanes.repeat(target.allOnes);
        for (int at = target.offset(0, write.y), end = target.offset(0, write.y + write.height); at < end; at += 8) {
            Lanes.store(pixels, at, Lanes.load(pixels, at) & ones);
        }
    }

    /**
     * Applies any operation to the rectangle that {@code target.write} was last clipped to, and tells no watcher.
     * {@code from} needs {@link Surface#SLACK}. Rows that share a row of the brush go to the kernel together.
     */
    static void combine(Surface target, byte[] from, int at, int step, Rop rop, Brush brush) {
        Write write = target.write;
        int period = brush.period();
        long ones = Lanes.repeat(target.allOnes);
        int row = 0;
        do {
            long pattern = brush.lanesAt(write.x, write.y + row);
            KERNELS.combine(
                    target.pixels,
                    write.offset() + row * target.stride,
                    target.stride * period,
                    from,
                    at + row * step,
                    step * period,
                    write.width,
                    period == 1 ? write.height : (write.height - row + period - 1) / period,
                    rop.term(0, pattern) & ones,
                    rop.term(1, pattern) & ones,
                    rop.term(2, pattern) & ones,
                    rop.term(3, pattern) & ones);
        } while (++row < period && row < write.height);
    }
}
