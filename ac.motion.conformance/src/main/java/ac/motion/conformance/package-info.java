/**
 * What a plugin's own build runs in order to know that the plugin keeps to the architecture.
 *
 * <p>{@link ac.motion.conformance.PluginRules} reads its classes. Each SPI has a contract, which runs it: a JUnit test
 * class implements the contract, names its provider, and inherits the tests. Later releases may add rules and tests.
 */
package ac.motion.conformance;
