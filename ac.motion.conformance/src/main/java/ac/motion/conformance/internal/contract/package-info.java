/** The worlds and the checks behind the contracts. */
package ac.motion.conformance.internal.contract;
