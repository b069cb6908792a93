package ac.motion.conformance.planted.cycle;

import ac.motion.conformance.planted.cycle.upper.Upper;

/** One half of a cycle of packages. */
public interface Lower {
    Upper upper();
}
