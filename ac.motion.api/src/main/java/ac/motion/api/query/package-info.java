/** What a host can ask about geometry and bodies: rays, lines of sight, the ground, room to stand, and trial walks. */
package ac.motion.api.query;
