package ac.motion.ffi;

import java.util.ArrayDeque;

/** The notices that wait to be polled. It stops allocating once it has been as full as it gets. */
final class NoticeQueue {
    static final int MOST_WAITING = 16_384;

    private final int muted;
    private final ArrayDeque<PolledNotice> waiting = new ArrayDeque<>();
    private final ArrayDeque<PolledNotice> spare = new ArrayDeque<>();
    private final PolledNotice scratch = new PolledNotice();
    private int dropped;

    /** Takes the bits of the kinds to leave out. */
    NoticeQueue(int muted) {
        this.muted = muted;
    }

    boolean wants(PolledNotice.Kind kind) {
        return (muted >>> kind.number() & 1) == 0;
    }

    /** A notice for the caller to fill in. */
    PolledNotice add(PolledNotice.Kind kind, int id) {
        if (!wants(kind)) {
            return scratch;
        }
        if (waiting.size() == MOST_WAITING) {
            spare.add(waiting.remove());
            dropped++;
        }
        PolledNotice notice = spare.isEmpty() ? new PolledNotice() : spare.removeLast();
        waiting.add(notice);
        return notice.reset(kind, id);
    }

    void poll(ForeignCall call) {
        ResultList list = call.growingList(PolledNotice.BYTES);
        if (dropped != 0 && list.hasRoom()) {
            scratch.reset(PolledNotice.Kind.OVERFLOW, 0).code(dropped).putInto(list.add());
            dropped = 0;
        }
        while (list.hasRoom() && !waiting.isEmpty()) {
            PolledNotice notice = waiting.remove();
            notice.putInto(list.add());
            spare.add(notice);
        }
        list.finish();
    }
}
