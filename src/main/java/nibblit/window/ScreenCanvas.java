package nibblit.window;

import java.awt.AWTEvent;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Window;
import java.awt.event.ComponentEvent;
import java.awt.event.FocusEvent;
import java.awt.event.HierarchyEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferStrategy;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import nibblit.machine.Display;
import nibblit.machine.Frame;
import nibblit.machine.InputEvent;
import nibblit.raster.Mode;
import nibblit.raster.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Shows frames through a {@link BufferStrategy}, at a whole number of device pixels each, and collects the keyboard and
 * mouse. It can go in any AWT or Swing window, and any thread may call it.
 */
@SuppressWarnings("serial")
public final class ScreenCanvas extends Canvas implements Display {
    /** A buffer that is lost again and again, as on a locked screen, is left until the next frame. */
    private static final int MAX_ATTEMPTS = 3;

    private static final int REPAINT_DELAY_MILLIS = 400;

    private final Scene scene = new Scene();
    private final InputQueue input = new InputQueue();
    private final Pacer pacer = new Pacer();
    private volatile Predicate<KeyEvent> interceptor = event -> false;
    private volatile boolean open = true;
    private volatile boolean buffersInDoubt;
    private boolean keyIntercepted;
    private @Nullable Frame lastFrame;
    private long lastNumber;

    /** Makes a black canvas that would like to be 960x600. */
    public ScreenCanvas() {
        setBackground(Color.BLACK);
        setPreferredSize(new Dimension(960, 600));
        setFocusTraversalKeysEnabled(false);
        enableEvents(AWTEvent.KEY_EVENT_MASK
                | AWTEvent.FOCUS_EVENT_MASK
                | AWTEvent.COMPONENT_EVENT_MASK
                | AWTEvent.HIERARCHY_BOUNDS_EVENT_MASK
                | AWTEvent.MOUSE_EVENT_MASK
                | AWTEvent.MOUSE_MOTION_EVENT_MASK
                | AWTEvent.MOUSE_WHEEL_EVENT_MASK);
    }

    /** Shows a frame and waits for the next tick. */
    @Override
    public void show(Frame frame) {
        draw(frame);
        pacer.await(frame.rate());
    }

    /** Shows a frame at once. One that has not changed is not sent to the screen again. */
    public void draw(Frame frame) {
        synchronized (scene) {
            boolean same = frame == lastFrame && frame.number() == lastNumber + 1 && !frame.changed();
            lastFrame = frame;
            lastNumber = frame.number();
            if (same) {
                return;
            }
            if (scene.picture == null || !scene.picture.mode.equals(frame.mode())) {
                scene.picture = new FrameImage(frame);
            } else {
                scene.picture.take(frame);
            }
            render();
        }
    }

    /** Lays a small picture over the foot of the frame, or takes it away. It is no part of any frame. */
    public void setPanel(@Nullable Frame panel) {
        synchronized (scene) {
            scene.panel = panel == null ? null : new FrameImage(panel);
        }
        repaint();
    }

    /** Tells whether the picture is stretched to 4:3. */
    public boolean isFourByThree() {
        synchronized (scene) {
            return scene.fourByThree;
        }
    }

    /** Stretches the picture to 4:3, as the old monitors did. Rows then differ in height. */
    public void setFourByThree(boolean fourByThree) {
        synchronized (scene) {
            scene.fourByThree = fourByThree;
        }
        repaint();
    }

    /** Offers each key press, on AWT's thread, to {@code taker}. The ROM does not see those that it returns true for. */
    public void interceptKeys(Predicate<KeyEvent> taker) {
        interceptor = taker;
    }

    private void render() {
        synchronized (scene) {
            if (!isShowing() || getWidth() < 1 || getHeight() < 1) {
                return;
            }
            try {
                if (getBufferStrategy() == null || buffersInDoubt) {
                    buffersInDoubt = false;
                    createBufferStrategy(2);
                }
                for (int attempt = 0; attempt < MAX_ATTEMPTS && !send(getBufferStrategy()); ) {
                    attempt++;
                }
            } catch (RuntimeException failure) {
                // AWT's thread can take the peer away at any moment, which fails in several ways.
                if (isShowing()) {
                    throw failure;
                }
            }
            getToolkit().sync();
        }
    }

    private boolean send(BufferStrategy strategy) {
        Graphics2D graphics = (Graphics2D) strategy.getDrawGraphics();
        try {
            scene.paint(graphics, getWidth(), getHeight());
        } finally {
            graphics.dispose();
        }
        strategy.show();
        return !strategy.contentsLost() && !strategy.contentsRestored();
    }

    @Override
    public void paint(Graphics graphics) {
        render();
    }

    /** Paints without clearing first, which would flicker. */
    @Override
    public void update(Graphics graphics) {
        render();
    }

    @Override
    public void addNotify() {
        super.addNotify();
        for (Container parent = getParent(); parent != null; parent = parent.getParent()) {
            if (parent instanceof Window window) {
                window.addWindowListener(new WindowAdapter() {
                    @Override
                    public void windowClosed(WindowEvent event) {
                        open = false;
                        pacer.release();
                    }
                });
                break;
            }
        }
    }

    /** Turns false when the window that holds the canvas has been disposed. */
    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public boolean isLive() {
        return true;
    }

    @Override
    public void poll(long frameNumber, Consumer<InputEvent> events) {
        input.drainTo(events);
    }

    @Override
    protected void processEvent(AWTEvent event) {
        super.processEvent(event);
        if (event instanceof KeyEvent key) {
            takeKey(key);
        } else if (event instanceof MouseEvent mouse) {
            takeMouse(mouse);
        } else if (event.getID() == FocusEvent.FOCUS_LOST) {
            input.releaseAll();
        } else if (event.getID() == ComponentEvent.COMPONENT_RESIZED
                || event.getID() == HierarchyEvent.ANCESTOR_MOVED) {
            // After a quick change of bounds AWT can drop the paint, or keep a back buffer that no longer shows.
            CompletableFuture.delayedExecutor(REPAINT_DELAY_MILLIS, TimeUnit.MILLISECONDS)
                    .execute(this::repaintAfresh);
        }
    }

    private void repaintAfresh() {
        buffersInDoubt = true;
        repaint();
    }

    private void takeKey(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_PRESSED) {
            keyIntercepted = interceptor.test(event);
            if (!keyIntercepted) {
                input.down(KeyCodes.key(event.getKeyCode()));
            }
        } else if (event.getID() == KeyEvent.KEY_RELEASED) {
            input.up(KeyCodes.key(event.getKeyCode()));
        } else if (!keyIntercepted) {
            input.typed(event.getKeyChar());
        }
    }

    private void takeMouse(MouseEvent event) {
        synchronized (scene) {
            if (scene.picture != null) {
                input.add(position(event, scene.picture.mode));
            }
        }
        if (event instanceof MouseWheelEvent wheel && wheel.getWheelRotation() != 0) {
            input.add(new InputEvent.Wheel(wheel.getWheelRotation()));
        } else if (event.getID() == MouseEvent.MOUSE_PRESSED) {
            requestFocus();
            input.down(KeyCodes.button(event.getButton()));
        } else if (event.getID() == MouseEvent.MOUSE_RELEASED) {
            input.up(KeyCodes.button(event.getButton()));
        }
    }

    private InputEvent position(MouseEvent event, Mode mode) {
        double density = density();
        Rect place = Letterbox.place(mode, scene.fourByThree, (int) Math.round(getWidth() * density), (int)
                Math.round(getHeight() * density));
        return new InputEvent.MouseMoved(
                Letterbox.pixelAt((event.getX() + 0.5) * density, place.x(), place.width(), mode.width()),
                Letterbox.pixelAt((event.getY() + 0.5) * density, place.y(), place.height(), mode.height()));
    }

    /** Returns the device pixels in one of AWT's. */
    double density() {
        GraphicsConfiguration screen = getGraphicsConfiguration();
        return screen == null ? 1 : screen.getDefaultTransform().getScaleX();
    }
}
