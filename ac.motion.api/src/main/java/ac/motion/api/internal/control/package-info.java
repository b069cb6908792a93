/** One policy for each {@link ac.motion.api.body.Controller}, with the profile's choices resolved when a world is built. */
package ac.motion.api.internal.control;
