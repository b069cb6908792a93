package ac.motion.net.internal.wire;

/** Abandons one packet or message. It has no stack trace, because hostile input can raise it at any rate. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Drop reason;
    private final String detail;

    public BadInput(Drop reason, String detail) {
        super(detail, null, false, false);
        this.reason = reason;
        this.detail = detail;
    }

    public Drop reason() {
        return reason;
    }

    public String detail() {
        return detail;
    }
}
