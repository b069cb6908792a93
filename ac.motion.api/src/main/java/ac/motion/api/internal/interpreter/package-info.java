/** Decides what an entity is meant to be doing on each axis, and asks its motion table to play that. */
package ac.motion.api.internal.interpreter;
