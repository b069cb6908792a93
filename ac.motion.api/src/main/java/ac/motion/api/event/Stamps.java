package ac.motion.api.event;

import ac.motion.api.internal.check.Require;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Values for some of the {@link Stamp}s. */
@SuppressWarnings("EnumOrdinal") // The ordinals only index a private array.
public final class Stamps {
    /** No stamp at all. */
    public static final Stamps NONE = new Stamps(new char[Stamp.values().length], 0);

    private final char[] values;
    private final int present;

    private Stamps(char[] values, int present) {
        this.values = values;
        this.present = present;
    }

    /** These stamps, with one set to a value from 0 to 65535. */
    public Stamps with(Stamp stamp, int value) {
        char[] changed = values.clone();
        changed[stamp.ordinal()] = (char) Require.count("a stamp", value, 0, 0xFFFF);
        return new Stamps(changed, present | (1 << stamp.ordinal()));
    }

    /** Whether a stamp has a value here. */
    public boolean has(Stamp stamp) {
        return (present & (1 << stamp.ordinal())) != 0;
    }

    /** A stamp's value, or 0 if it has none. */
    public int get(Stamp stamp) {
        return values[stamp.ordinal()];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stamps that && present == that.present && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return 31 * present + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return Arrays.stream(Stamp.values())
                .filter(this::has)
                .map(stamp -> stamp + "=" + get(stamp))
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
