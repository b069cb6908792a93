/**
 * Everything that can change a world, as immutable values: what servers send, what players do and what hosts order.
 * Since nothing else changes a world, a log of its events and frame times replays it exactly.
 *
 * <p>A factory or builder throws {@link java.lang.IllegalArgumentException} for a value that is not finite or is out of
 * range. Events may be made on any thread.
 */
package ac.motion.api.event;
