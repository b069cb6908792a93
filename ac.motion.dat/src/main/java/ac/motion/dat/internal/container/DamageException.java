package ac.motion.dat.internal.container;

/** Bytes that make no sense. Whoever knows the file and the record turns this into the error that users see. */
public final class DamageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DamageException(String problem) {
        super(problem, null, false, false);
    }

    public String problem() {
        return String.valueOf(getMessage());
    }
}
