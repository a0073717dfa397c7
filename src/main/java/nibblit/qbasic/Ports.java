package nibblit.qbasic;

/** As many of a PC's ports as listings use: INP, OUT and WAIT. */
final class Ports {
    private static final int KEYBOARD_PORT = 0x60;
    private static final int STATUS_PORT = 0x3da;
    private static final int RETRACE = 8;
    private static final int MAP_MASK_REGISTER = 2;
    private static final int READ_MAP_REGISTER = 4;

    private final Colours colours;
    private final Keyboard keyboard;
    private final Clock clock;
    private int sequencerRegister;
    private int graphicsRegister;
    private int writePlanes = 15;
    private int readPlane;
    private boolean retracing = true;

    Ports(Colours colours, Keyboard keyboard, Clock clock) {
        this.colours = colours;
        this.keyboard = keyboard;
        this.clock = clock;
    }

    /** Returns a bit for each plane that a write to video memory reaches. */
    int writePlanes() {
        return writePlanes;
    }

    /** Returns the plane that a read of video memory sees. */
    int readPlane() {
        return readPlane;
    }

    int inp(int port) {
        if (port == 0x3c9) {
            return colours.dac.read();
        } else if (port == STATUS_PORT) {
            retracing = !retracing;
            if (retracing) {
                clock.sync(Clock.Sync.RETRACE);
            }
            return retracing ? RETRACE | 1 : 0;
        }
        clock.poll();
        return port == KEYBOARD_PORT ? keyboard.readPort() : 255;
    }

    void out(int port, double value) {
        int data = Numbers.integer(value) & 255;
        switch (port) {
            case 0x3c7 -> colours.dac.startReading(data);
            case 0x3c8 -> colours.dac.startWriting(data);
            case 0x3c9 -> colours.dac.write(data);
            case 0x3c4 -> sequencerRegister = data;
            case 0x3c5 -> writePlanes = sequencerRegister == MAP_MASK_REGISTER ? data : writePlanes;
            case 0x3ce -> graphicsRegister = data;
            case 0x3cf -> readPlane = graphicsRegister == READ_MAP_REGISTER ? data & 3 : readPlane;
            default -> {}
        }
        clock.spend(port == 0x3c9 ? Cost.DAC_WRITE : Cost.STATEMENT);
    }

    void waitPort(int port, int and, int xor) {
        if (port == STATUS_PORT && (and & RETRACE) == 0) {
            // The horizontal retrace, which comes once for each of a VGA's 400 lines.
            clock.pass(clock.frameSeconds() / 800);
            return;
        }
        int value;
        do {
            value = inp(port);
        } while (((value ^ xor) & and) == 0);
    }
}
