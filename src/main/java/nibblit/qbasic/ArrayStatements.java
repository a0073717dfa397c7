package nibblit.qbasic;

import nibblit.file.pc.GetArray;
import nibblit.machine.Machine;
import nibblit.raster.Mode;
import nibblit.raster.Rop;
import nibblit.raster.Surface;

/** GET and PUT. An array of INTEGERs is a {@code short[]}, and one of LONGs an {@code int[]}. */
abstract class ArrayStatements extends DrawingStatements {
    /** PUT's verb that copies. */
    public static final Rop PSET = Rop.COPY;

    /** PUT's verb that copies the inverse. */
    public static final Rop PRESET = Rop.NOT;

    /** PUT's verb that keeps only the bits that the array has too. */
    public static final Rop AND = Rop.AND;

    /** PUT's verb that adds the array's bits. */
    public static final Rop OR = Rop.OR;

    /** PUT's default verb, which a second PUT undoes. */
    public static final Rop XOR = Rop.XOR;

    private final ArrayPictures pictures = new ArrayPictures();

    ArrayStatements(Machine machine) {
        super(machine);
    }

    /** Returns the INTEGERs of DATA lines. Numbers such as {@code 0xFF00} need no cast. */
    public static short[] data(int... integers) {
        short[] array = new short[integers.length];
        for (int at = 0; at < array.length; at++) {
            if (integers[at] < Short.MIN_VALUE || integers[at] > 0xffff) {
                throw BasicError.overflow("DATA item " + (at + 1) + " is " + integers[at] + "; for LONGs use an int[]");
            }
            array[at] = (short) integers[at];
        }
        return array;
    }

    /** Returns a new array that is just large enough to GET this many pixels in the present mode. */
    public short[] dim(int width, int height) {
        Mode mode = video.screen.mode();
        long bytes = GetArray.of(mode)
                .bytesFor(
                        Numbers.within("a picture's width", width, 1, mode.width()),
                        Numbers.within("a picture's height", height, 1, mode.height()));
        return new short[(int) (bytes + 1) / 2];
    }

    /** Returns a picture as the array that GET would make of it in the present mode. */
    public short[] toArray(Surface picture) {
        return pictures.toArray(picture, video.screen.mode());
    }

    /** {@code GET (x1, y1)-(x2, y2), array}. */
    public void get(double x1, double y1, double x2, double y2, short[] array) {
        get(x1, y1, x2, y2, array, 0);
    }

    /** {@code GET (x1, y1)-(x2, y2), array(index)}. */
    public void get(double x1, double y1, double x2, double y2, short[] array, int index) {
        store(at(x1, y1), at(x2, y2), array, index);
    }

    /** {@code GET (x, y)-STEP(dx, dy), array(index)}. */
    public void get(Point from, Point to, short[] array, int index) {
        store(from, to, array, index);
    }

    /** {@code PUT (x, y), array}. */
    public void put(double x, double y, short[] array) {
        put(x, y, array, 0, XOR);
    }

    /** {@code PUT (x, y), array, verb}. */
    public void put(double x, double y, short[] array, Rop verb) {
        put(x, y, array, 0, verb);
    }

    /** {@code PUT (x, y), array(index), verb}. */
    public void put(double x, double y, short[] array, int index, Rop verb) {
        viewport.moveTo(x, y);
        show(array, index, verb);
    }

    /** {@code PUT STEP(x, y), array(index), verb}. */
    public void put(Point corner, short[] array, int index, Rop verb) {
        viewport.moveTo(corner);
        show(array, index, verb);
    }

    /** {@code GET (x, y)-STEP(dx, dy), array}. */
    public void get(Point from, Point to, short[] array) {
        store(from, to, array, 0);
    }

    /** {@code PUT (x, y), array(index)}. */
    public void put(double x, double y, short[] array, int index) {
        put(x, y, array, index, XOR);
    }

    /** {@code PUT STEP(x, y), array, verb}. */
    public void put(Point corner, short[] array, Rop verb) {
        put(corner, array, 0, verb);
    }

    /** Returns a copy of the picture at an index of an array. */
    public Surface toSurface(short[] array, int index) {
        return pictures.read(array, index, video.screen.mode()).copy();
    }

    /** {@code GET (x1, y1)-(x2, y2), array}, for LONGs. */
    public void get(double x1, double y1, double x2, double y2, int[] array) {
        get(x1, y1, x2, y2, array, 0);
    }

    /** {@code GET (x1, y1)-(x2, y2), array(index)}, for LONGs. */
    public void get(double x1, double y1, double x2, double y2, int[] array, int index) {
        store(at(x1, y1), at(x2, y2), array, index);
    }

    /** {@code GET (x, y)-STEP(dx, dy), array(index)}, for LONGs. */
    public void get(Point from, Point to, int[] array, int index) {
        store(from, to, array, index);
    }

    /** {@code PUT (x, y), array}, for LONGs. */
    public void put(double x, double y, int[] array) {
        put(x, y, array, 0, XOR);
    }

    /** {@code PUT (x, y), array, verb}, for LONGs. */
    public void put(double x, double y, int[] array, Rop verb) {
        put(x, y, array, 0, verb);
    }

    /** {@code PUT (x, y), array(index), verb}, for LONGs. */
    public void put(double x, double y, int[] array, int index, Rop verb) {
        viewport.moveTo(x, y);
        show(array, index, verb);
    }

    /** {@code PUT STEP(x, y), array(index), verb}, for LONGs. */
    public void put(Point corner, int[] array, int index, Rop verb) {
        viewport.moveTo(corner);
        show(array, index, verb);
    }

    /** {@code GET (x, y)-STEP(dx, dy), array}, for LONGs. */
    public void get(Point from, Point to, int[] array) {
        store(from, to, array, 0);
    }

    /** {@code PUT (x, y), array(index)}, for LONGs. */
    public void put(double x, double y, int[] array, int index) {
        put(x, y, array, index, XOR);
    }

    /** {@code PUT STEP(x, y), array, verb}, for LONGs. */
    public void put(Point corner, int[] array, Rop verb) {
        put(corner, array, 0, verb);
    }

    /** Returns a copy of the picture at an index of an array, for LONGs. */
    public Surface toSurface(int[] array, int index) {
        return pictures.read(array, index, video.screen.mode()).copy();
    }

    /** {@code GET (x1, y1)-(x2, y2), array}, for bytes. */
    public void get(double x1, double y1, double x2, double y2, byte[] array) {
        get(x1, y1, x2, y2, array, 0);
    }

    /** {@code GET (x1, y1)-(x2, y2), array(index)}, for bytes. */
    public void get(double x1, double y1, double x2, double y2, byte[] array, int index) {
        store(at(x1, y1), at(x2, y2), array, index);
    }

    /** {@code GET (x, y)-STEP(dx, dy), array(index)}, for bytes. */
    public void get(Point from, Point to, byte[] array, int index) {
        store(from, to, array, index);
    }

    /** {@code PUT (x, y), array}, for bytes. */
    public void put(double x, double y, byte[] array) {
        put(x, y, array, 0, XOR);
    }

    /** {@code PUT (x, y), array, verb}, for bytes. */
    public void put(double x, double y, byte[] array, Rop verb) {
        put(x, y, array, 0, verb);
    }

    /** {@code PUT (x, y), array(index), verb}, for bytes. */
    public void put(double x, double y, byte[] array, int index, Rop verb) {
        viewport.moveTo(x, y);
        show(array, index, verb);
    }

    /** {@code PUT STEP(x, y), array(index), verb}, for bytes. */
    public void put(Point corner, byte[] array, int index, Rop verb) {
        viewport.moveTo(corner);
        show(array, index, verb);
    }

    /** {@code GET (x, y)-STEP(dx, dy), array}, for bytes. */
    public void get(Point from, Point to, byte[] array) {
        store(from, to, array, 0);
    }

    /** {@code PUT (x, y), array(index)}, for bytes. */
    public void put(double x, double y, byte[] array, int index) {
        put(x, y, array, index, XOR);
    }

    /** {@code PUT STEP(x, y), array, verb}, for bytes. */
    public void put(Point corner, byte[] array, Rop verb) {
        put(corner, array, 0, verb);
    }

    /** Returns a copy of the picture at an index of an array, for bytes. */
    public Surface toSurface(byte[] array, int index) {
        return pictures.read(array, index, video.screen.mode()).copy();
    }

    private void store(Point from, Point to, Object array, int index) {
        Surface page = video.canvas();
        viewport.moveTo(from);
        int x = viewport.x;
        int y = viewport.y;
        viewport.moveTo(to);
        int left = Math.min(x, viewport.x);
        int top = Math.min(y, viewport.y);
        int width = Math.abs(viewport.x - x) + 1;
        int height = Math.abs(viewport.y - y) + 1;
        viewport.requireInside("GET", left, top, width, height);
        pictures.write(page, left, top, width, height, array, index, video.screen.mode());
        clock.spend(Work.ofArea(4 * width, 4 * height));
    }

    private void show(Object array, int index, Rop verb) {
        Surface page = video.canvas();
        Surface picture = pictures.read(array, index, video.screen.mode());
        // Where WINDOW turns y upwards, the point is the picture's lower left corner.
        int top = viewport.yPointsUp() ? viewport.y - picture.height() + 1 : viewport.y;
        viewport.requireInside("PUT", viewport.x, top, picture.width(), picture.height());
        page.put(picture, viewport.x, top, verb);
        clock.spend(Work.ofArea(picture.width(), picture.height()));
    }
}
