package ac.motion.api.internal.body;

import ac.motion.api.body.Trait;
import java.util.Set;

/** A set of traits as one bit for each. There is room for 16. */
final class TraitBits {
    private TraitBits() {}

    static short of(Set<Trait> traits) {
        int bits = 0;
        for (Trait trait : traits) {
            bits |= of(trait);
        }
        return (short) bits;
    }

    @SuppressWarnings("EnumOrdinal") // The bits are never stored or sent.
    static int of(Trait trait) {
        return 1 << trait.ordinal();
    }
}
