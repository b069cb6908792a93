/** Decides which events are believed, and hands each to the part of the simulation that it concerns. */
package ac.motion.api.internal.route;
