/**
 * The interfaces that providers implement. A provider is a stateless factory, found by {@link java.util.ServiceLoader}
 * or handed to the builder. Each world opens its own instance of it, calls that from its owner thread only, and closes
 * it.
 *
 * <p>A plugin that throws, or writes a number that is not finite, is reported by name; that contribution is dropped and
 * the world goes on.
 */
package ac.motion.api.spi;
