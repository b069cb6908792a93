package ac.motion.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ac.motion.api.WorldBuilder;
import ac.motion.api.spi.Provider;
import ac.motion.conformance.internal.contract.Declarations;
import org.junit.jupiter.api.Test;

/** What holds for every provider. Implement the contract of your SPI, which extends this one. */
public interface ProviderContract<P extends Provider> {
    /** A new instance of the provider under test. */
    P provider();

    /**
     * Gives each world of these tests what the provider needs, such as game files. The world discovers no providers by
     * itself.
     */
    default void configure(WorldBuilder world) {}

    /** Its id is the same for every instance, and can be typed on a command line. */
    @Test
    default void hasAStableId() {
        String id = provider().id();
        assertTrue(
                id.matches("[^\\s,]+"), "The id '" + id + "' is blank or has a space or a comma. Use one short word.");
        assertEquals(id, provider().id(), "Two instances have different ids. Return a constant from id().");
    }

    /** It is found on the class path and on the module path. */
    @Test
    default void isDeclaredForBothPaths() {
        Declarations.check(provider().getClass());
    }
}
