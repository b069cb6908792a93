/** Puts entities into the events that make them again, in this world or another. */
package ac.motion.api.internal.save;
