/** Bodies, and the one pipeline that moves them all. */
package ac.motion.api.internal.sim;
