/** The wire's primitive types, and the ways in which input can be unusable. */
package ac.motion.net.internal.wire;
