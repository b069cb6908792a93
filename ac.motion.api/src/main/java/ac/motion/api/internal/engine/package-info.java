/** Runs a world: its clock, its inbox, and the order in which events, ticks and listeners take their turns. */
package ac.motion.api.internal.engine;
