/** Finds the violations of each rule. */
package ac.motion.conformance.internal.rules;
