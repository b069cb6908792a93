/**
 * What providers hand to the engine: motion tables, animations, body shapes and the world's geometry.
 *
 * <p>Every value is immutable and thread-safe, so one copy serves all entities of all worlds. Builders are not
 * thread-safe. Factories and builders copy their arguments, and throw {@link IllegalArgumentException} for a number
 * that is not finite or is larger than a million, a negative radius, an invalid frame or an index out of range. Lists
 * have constant-time access by index, and no accessor allocates unless it says so.
 */
package ac.motion.api.asset;
