/** What a host can ask about geometry and bodies: rays, lines of sight, the ground, and room to stand. */
package ac.motion.api.query;
