package ac.motion.net.internal.capture;

import ac.motion.api.event.Clear;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Observe;
import ac.motion.api.spi.EventSink;
import ac.motion.net.internal.message.CommandCodec;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The events of all the captures in one file, on one clock. */
public final class CaptureFile {
    private final Unpacker unpacker;
    private final WantedTraffic selection;
    private final CommandCodec commands;
    private final Report report;
    private final CaptureClock clock;
    private final Deque<TimedEvent> ready = new ArrayDeque<>();
    private @Nullable Capture capture;
    private boolean foundCapture;
    private boolean worldIsUsed;
    private boolean ended;

    private CaptureFile(Unpacker unpacker, WantedTraffic selection, CommandCodec commands, Report report) {
        this.unpacker = unpacker;
        this.selection = selection;
        this.commands = commands;
        this.report = report;
        clock = new CaptureClock(report);
        ready.add(new TimedEvent(0, Observe.of()));
    }

    /** Reads as far as the first packet, so that a useless file is refused before any event is given out. */
    public static CaptureFile open(Unpacker unpacker, WantedTraffic selection, CommandCodec commands, Report report)
            throws Refusal {
        CaptureFile file = new CaptureFile(unpacker, selection, commands, report);
        while (report.packets() == 0 && !file.ended) {
            file.step();
        }
        if (report.packets() == 0) {
            String records = report.records() + (report.records() == 1 ? " record" : " records");
            throw report.refuse(
                    file.foundCapture
                            ? "it has no Asheron's Call packets" + selection.describe() + " in its " + records
                            : "it holds no capture that can be read");
        }
        return file;
    }

    /** The next event, or null at the end. */
    public @Nullable TimedEvent next() throws Refusal {
        while (ready.isEmpty() && !ended) {
            step();
        }
        return ready.poll();
    }

    public long bytesRead() {
        return unpacker.bytesRead();
    }

    public void close() {
        ready.clear();
        end();
    }

    private void step() throws Refusal {
        try {
            if (capture == null || !capture.step()) {
                startNextCapture();
            }
        } catch (Refusal | RuntimeException failure) {
            close();
            throw failure;
        }
    }

    private void startNextCapture() throws Refusal {
        CaptureRecords reader = unpacker.next();
        if (reader == null) {
            end();
            return;
        }
        foundCapture = true;
        capture = new Capture(reader, clock, selection, commands, new Sink(), report);
    }

    private void end() {
        ended = true;
        unpacker.close();
    }

    /** Takes the events of one capture, and clears the world of an earlier one before the first. */
    private final class Sink implements EventSink {
        private final double start = clock.seconds();
        private boolean mustClear = worldIsUsed;

        @Override
        public void accept(MotionEvent event) {
            if (mustClear) {
                ready.add(new TimedEvent(start, Clear.of()));
                mustClear = false;
            }
            worldIsUsed = true;
            ready.add(new TimedEvent(clock.seconds(), event));
        }

        @Override
        public void dropped(String reason, String detail) {
            report.drop(reason, detail);
        }
    }
}
