package ac.motion.ffi;

/** Ends a call with a status that no exception of the API stands for. */
final class CallFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final CallStatus status;

    CallFailure(CallStatus status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    CallStatus status() {
        return status;
    }
}
