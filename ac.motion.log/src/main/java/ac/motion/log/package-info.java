/**
 * Two plain-text formats: event logs (JSON Lines), which say what went into a world and when, and traces (CSV), which
 * say where every entity was after each tick.
 *
 * <pre>{@code
 * try (EventLogReader log = EventLogReader.open(file);
 *         MotionWorld world = MotionWorld.builder().build();
 *         TraceWriter trace = new TraceWriter(out)) {
 *     Replay.atRate(25).run(log, world, trace::write);
 * }
 * }</pre>
 */
package ac.motion.log;
