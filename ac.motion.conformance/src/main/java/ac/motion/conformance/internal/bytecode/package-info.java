/** Answers what ArchUnit's model leaves out: casts, and where the operands of an instruction came from. */
package ac.motion.conformance.internal.bytecode;
