/**
 * The sphere sweep and placement. Retail: {@code CTransition}.
 *
 * <p>This is not a time-of-impact solver. Each step jumps ahead to a <i>trial</i> position, asks what it overlaps, and is
 * then nudged, slid or refused. The order of the tests and the number of tries decide the outcome, so they are retail's,
 * oddities included.
 */
package ac.motion.collision.internal.sweep;
