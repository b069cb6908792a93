package ac.motion.api.event;

import ac.motion.api.command.Movement;
import ac.motion.api.internal.check.Require;
import ac.motion.api.space.Position;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Has an entity that was just created go on as it did when it was saved. A save makes these; a host has no need to. It
 * advances no stamp.
 *
 * @since 0.2.0
 */
public final class Resume extends MotionEvent {
    private static final Pattern NAME = Pattern.compile("[\\w.-]{1,100}");

    private final @Nullable Position position;
    private final @Nullable Movement movement;
    private final Map<String, Number> values;

    private Resume(int id, @Nullable Position position, @Nullable Movement movement, Map<String, Number> values) {
        super(id, Stamps.NONE);
        this.position = position;
        this.movement = movement;
        this.values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
        this.values.forEach(Resume::check);
    }

    /** The event. Each value is an {@link Integer} or a finite {@link Float}. */
    public static Resume of(
            int id, @Nullable Position position, @Nullable Movement movement, Map<String, Number> values) {
        return new Resume(id, position, movement, values);
    }

    /** Where to put it, exactly and with no test for room, if anywhere. */
    public @Nullable Position position() {
        return position;
    }

    /** The order to take up, or the state that names what it was stuck to, if any. */
    public @Nullable Movement movement() {
        return movement;
    }

    /** How far it had got with these. Names that this release does not know are passed over. */
    public Map<String, Number> savedValues() {
        return values;
    }

    @Override
    List<?> values() {
        return Arrays.asList(position, movement, values);
    }

    private static void check(String name, Number value) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    "a saved value's name must be 1 to 100 letters, digits, dots, hyphens and underscores");
        } else if (value instanceof Float real) {
            Require.finite(name, real);
        } else if (!(value instanceof Integer)) {
            throw new IllegalArgumentException(name + " must be an Integer or a Float");
        }
    }
}
