package nibblit.window.screen;

import java.awt.AWTEvent;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.event.ComponentEvent;
import java.awt.event.FocusEvent;
import java.awt.event.HierarchyEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.image.BufferStrategy;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import nibblit.host.InputQueue;
import nibblit.host.Letterbox;
import nibblit.machine.Frame;
import nibblit.machine.InputEvent;
import nibblit.raster.Mode;
import nibblit.raster.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Makes a screen of a canvas: it shows frames there through a {@link BufferStrategy}, and collects the keyboard and
 * mouse. The canvas hands over its painting and its events. Any thread may call it.
 */
public final class CanvasScreen {
    /** The events that the canvas must enable. */
    public static final long EVENTS = AWTEvent.KEY_EVENT_MASK
            | AWTEvent.FOCUS_EVENT_MASK
            | AWTEvent.COMPONENT_EVENT_MASK
            | AWTEvent.HIERARCHY_BOUNDS_EVENT_MASK
            | AWTEvent.MOUSE_EVENT_MASK
            | AWTEvent.MOUSE_MOTION_EVENT_MASK
            | AWTEvent.MOUSE_WHEEL_EVENT_MASK;

    /** A buffer that is lost again and again, as on a locked screen, is left until the next frame. */
    private static final int MAX_ATTEMPTS = 3;

    private static final int REPAINT_DELAY_MILLIS = 400;

    private final Canvas canvas;
    private final CanvasPicture shown = new CanvasPicture();
    private final InputQueue input = new InputQueue();

    private volatile Predicate<KeyEvent> interceptor = event -> false;

    private volatile boolean buffersInDoubt;
    private boolean keyIntercepted;
    private @Nullable Frame lastFrame;
    private long lastNumber;

    /** Makes the canvas black, and has it ask for 960x600. */
    public CanvasScreen(Canvas canvas) {
        this.canvas = canvas;
        canvas.setBackground(Color.BLACK);
        canvas.setPreferredSize(new Dimension(960, 600));
        canvas.setFocusTraversalKeysEnabled(false);
    }

    /** Shows a frame at once. One that has not changed is not sent to the screen again. */
    public void draw(Frame frame) {
        synchronized (shown) {
            boolean same = frame == lastFrame && frame.number() == lastNumber + 1 && !frame.changed();
            lastFrame = frame;
            lastNumber = frame.number();
            if (same) {
                return;
            }
            if (shown.frame == null || !shown.frame.mode.equals(frame.mode())) {
                shown.frame = new FrameImage(frame);
            } else {
                shown.frame.take(frame);
            }
            render();
        }
    }

    /** Lays a small picture over the foot of the frame, or takes it away. It is no part of any frame. */
    public void setPanel(@Nullable Frame panel) {
        synchronized (shown) {
            shown.panel = panel == null ? null : new FrameImage(panel);
        }
        canvas.repaint();
    }

    public boolean isFourByThree() {
        synchronized (shown) {
            return shown.fourByThree;
        }
    }

    public void setFourByThree(boolean fourByThree) {
        synchronized (shown) {
            shown.fourByThree = fourByThree;
        }
        canvas.repaint();
    }

    /** Offers each key press, on AWT's thread, to {@code taker}. The ROM does not see those that it returns true for. */
    public void interceptKeys(Predicate<KeyEvent> taker) {
        interceptor = taker;
    }

    /** Paints the canvas, without clearing it first, which would flicker. */
    public void render() {
        synchronized (shown) {
            if (!canvas.isShowing() || canvas.getWidth() < 1 || canvas.getHeight() < 1) {
                return;
            }
            try {
                if (canvas.getBufferStrategy() == null || buffersInDoubt) {
                    buffersInDoubt = false;
                    canvas.createBufferStrategy(2);
                }
                for (int attempt = 0; attempt < MAX_ATTEMPTS && !send(canvas.getBufferStrategy()); ) {
                    attempt++;
                }
            } catch (RuntimeException failure) {
                // AWT's thread can take the peer away at any moment, which fails in several ways.
                if (canvas.isShowing()) {
                    throw failure;
                }
            }
            canvas.getToolkit().sync();
        }
    }

    private boolean send(BufferStrategy strategy) {
        Graphics2D graphics = (Graphics2D) strategy.getDrawGraphics();
        try {
            shown.paint(graphics, canvas.getWidth(), canvas.getHeight());
        } finally {
            graphics.dispose();
        }
        strategy.show();
        return !strategy.contentsLost() && !strategy.contentsRestored();
    }

    /** Hands over the input since the last call. */
    public void poll(Consumer<InputEvent> events) {
        input.drainTo(events);
    }

    public void take(AWTEvent event) {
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
        canvas.repaint();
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
        synchronized (shown) {
            if (shown.frame != null) {
                input.add(position(event, shown.frame.mode));
            }
        }
        if (event instanceof MouseWheelEvent wheel && wheel.getWheelRotation() != 0) {
            input.add(new InputEvent.Wheel(wheel.getWheelRotation()));
        } else if (event.getID() == MouseEvent.MOUSE_PRESSED) {
            canvas.requestFocus();
            input.down(KeyCodes.button(event.getButton()));
        } else if (event.getID() == MouseEvent.MOUSE_RELEASED) {
            input.up(KeyCodes.button(event.getButton()));
        }
    }

    private InputEvent position(MouseEvent event, Mode mode) {
        double density = density();
        Rect place = Letterbox.place(mode, shown.fourByThree, (int) Math.round(canvas.getWidth() * density), (int)
                Math.round(canvas.getHeight() * density));
        return new InputEvent.MouseMoved(
                Letterbox.pixelAt((event.getX() + 0.5) * density, place.x(), place.width(), mode.width()),
                Letterbox.pixelAt((event.getY() + 0.5) * density, place.y(), place.height(), mode.height()));
    }

    /** Returns the device pixels in one of AWT's. */
    double density() {
        GraphicsConfiguration screen = canvas.getGraphicsConfiguration();
        return screen == null ? 1 : screen.getDefaultTransform().getScaleX();
    }
}
