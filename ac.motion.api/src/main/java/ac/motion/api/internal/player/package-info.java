/** A player at this host: its keys, its jumps, and what its client tells the server. */
package ac.motion.api.internal.player;
