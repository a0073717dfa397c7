package nibblit.cli;

import java.math.BigInteger;
import picocli.CommandLine;

/** Reads an option's value that counts from 1. A size that cannot be is bad input, and a word is wrong usage. */
final class Counts implements CommandLine.ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
        if (!text.matches("[-+]?\\d+")) {
            throw new CommandLine.TypeConversionException("'" + text + "' is not a whole number");
        }
        BigInteger value = new BigInteger(text);
        if (value.signum() < 1 || value.bitLength() > 31) {
            throw new OutOfRange(text + " is outside 1 to " + Integer.MAX_VALUE);
        }
        return value.intValue();
    }

    static final class OutOfRange extends RuntimeException {
        private static final long serialVersionUID = 1;

        OutOfRange(String message) {
            super(message);
        }
    }
}
