/**
 * Sweeping, placing, flight and collisions: the only writers of a body's pose and velocity. Results go into a {@link
 * ac.motion.api.internal.physics.Move} that the caller owns. Ground edges are returned, and not acted on.
 */
package ac.motion.api.internal.physics;
