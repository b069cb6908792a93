/** What goes into a sphere sweep and comes out of it, and the host's say in what collides. */
package ac.motion.api.collision;
