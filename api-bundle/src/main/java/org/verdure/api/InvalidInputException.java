package org.verdure.api;

/** A fault in what a user supplied. The message stands alone: it names the file or setting, the cause and the fix. */
public class InvalidInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public InvalidInputException(String message) {
        super(message);
    }

    public InvalidInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
