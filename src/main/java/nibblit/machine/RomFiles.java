package nibblit.machine;

import java.io.IOException;

/** The files beside a ROM's source, wherever they are now: in a folder or in a jar. */
@FunctionalInterface
public interface RomFiles {
    /** Returns the bytes of a file, named from the ROM's folder. */
    byte[] read(String name) throws IOException;
}
