/**
 * Shots and blows: where to aim a missile, how to shoot one, and whom a blow hits.
 *
 * @since 0.2.0
 */
package ac.motion.api.combat;
