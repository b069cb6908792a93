/** The bodies: which cells list them, in what order, and which of them are near a point. */
package ac.motion.collision.internal.crowd;
