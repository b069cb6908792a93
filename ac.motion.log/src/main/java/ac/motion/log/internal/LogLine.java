package ac.motion.log.internal;

import ac.motion.api.event.MotionEvent;

/** What one line of a log says. Times are in seconds. */
public sealed interface LogLine permits LogLine.EventLine, LogLine.FrameLine, LogLine.EndLine, WorldLine, SaveLine {
    /** Something to apply to a world. */
    record EventLine(double time, MotionEvent event) implements LogLine {}

    /** A recorded world was advanced to this time. */
    record FrameLine(double time) implements LogLine {}

    /** No tick runs after this time. */
    record EndLine(double time) implements LogLine {}
}
