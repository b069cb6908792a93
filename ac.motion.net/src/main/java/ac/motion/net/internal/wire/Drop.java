package ac.motion.net.internal.wire;

import ac.motion.api.spi.EventSink;

/** Why input was left out. Hosts count by the phrases, so they never change. */
public enum Drop {
    DAMAGED_RECORD("damaged record"),
    UNKNOWN_LINK("unknown link type"),
    OTHER_CLIENT("another client"),
    MALFORMED_PACKET("malformed packet"),
    DUPLICATE("duplicate packet"),
    MALFORMED_FRAGMENT("malformed fragment"),
    UNFINISHED("unfinished message"),
    MALFORMED_MESSAGE("malformed message"),
    IMPOSSIBLE_VALUE("impossible value"),
    UNKNOWN_PLAYER("unknown player"),
    OVER_LIMIT("over a limit");

    private final String phrase;

    Drop(String phrase) {
        this.phrase = phrase;
    }

    public String phrase() {
        return phrase;
    }

    /** Tells a sink. The detail must not quote the input's bytes, which may hold an account's name or password. */
    public void report(EventSink sink, String detail) {
        sink.dropped(phrase, detail);
    }
}
