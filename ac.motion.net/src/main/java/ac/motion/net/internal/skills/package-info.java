/** Follows the local player's qualities, and works out Run, Jump and burden. */
package ac.motion.net.internal.skills;
