package ac.motion.conformance.planted.cycle.upper;

import ac.motion.conformance.planted.cycle.Lower;

/** The other half of a cycle of packages. */
public interface Upper {
    Lower lower();
}
