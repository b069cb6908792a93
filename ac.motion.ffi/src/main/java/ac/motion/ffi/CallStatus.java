package ac.motion.ffi;

import ac.motion.api.asset.AssetException;
import ac.motion.log.EventLogException;
import java.io.IOException;

/** {@code acm_status}, in the order of its numbers. */
enum CallStatus {
    OK,
    BAD_ARGUMENT,
    STALE_HANDLE,
    NO_ENTITY,
    SHORT_BUFFER,
    BAD_DATA,
    BAD_FILE,
    BUSY,
    WRONG_STATE,
    NO_RUNTIME,
    INTERNAL;

    /** The status for whatever a function has thrown. */
    static CallStatus of(Throwable thrown) {
        if (thrown instanceof CallFailure failure) {
            return failure.status();
        } else if (thrown instanceof IllegalArgumentException) {
            return BAD_ARGUMENT;
        } else if (thrown instanceof IllegalStateException) {
            return WRONG_STATE;
        } else if (thrown instanceof EventLogException) {
            return BAD_DATA;
        }
        return thrown instanceof IOException || thrown instanceof AssetException ? BAD_FILE : INTERNAL;
    }
}
