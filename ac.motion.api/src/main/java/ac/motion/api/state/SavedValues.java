package ac.motion.api.state;

import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.joml.Vector3f;

/**
 * Named numbers that carry work under way through a save. One method of their owner serves both ways, because {@code
 * speed = values.exchange("speed", speed)} notes the speed when saving, and gives back the noted one when loading. A
 * name that the save lacks leaves the present value, so that a later release may add names and drop them.
 *
 * @since 0.2.0
 */
public final class SavedValues {
    private final Map<String, Number> values;
    private final String prefix;
    private final boolean loading;

    private SavedValues(Map<String, Number> values, String prefix, boolean loading) {
        this.values = values;
        this.prefix = prefix;
        this.loading = loading;
    }

    /** An empty set, which notes what it is given. */
    public static SavedValues saving() {
        return new SavedValues(new LinkedHashMap<>(), "", false);
    }

    /** A set that gives back these values. */
    public static SavedValues loading(Map<String, Number> values) {
        return new SavedValues(values, "", true);
    }

    /** The values whose names start with this one and a dot, for a part of their owner. */
    public SavedValues section(String name) {
        return new SavedValues(values, prefix + name + ".", loading);
    }

    /** Whether this section has no values. */
    public boolean isEmpty() {
        return values.keySet().stream().noneMatch(name -> name.startsWith(prefix));
    }

    /** The values of every section, by their whole names. */
    public Map<String, Number> toMap() {
        return Collections.unmodifiableMap(values);
    }

    /** Notes or gives back a real number. One that is not finite is not noted. */
    public float exchange(String name, float present) {
        return Float.isFinite(present) || loading ? number(name, present).floatValue() : present;
    }

    /** Notes or gives back an id, a count or some bits. */
    public int exchange(String name, int present) {
        return number(name, present).intValue();
    }

    /** Notes or gives back a flag. */
    public boolean exchange(String name, boolean present) {
        return exchange(name, present ? 1 : 0) != 0;
    }

    /** Notes or gives back a constant, by its name. */
    public <E extends Enum<E>> E exchange(String name, E present) {
        SavedValues constants = section(name);
        if (!loading) {
            constants.exchange(present.name(), true);
            return present;
        }
        for (E constant : present.getDeclaringClass().getEnumConstants()) {
            if (constants.exchange(constant.name(), false)) {
                return constant;
            }
        }
        return present;
    }

    /** Notes a vector, or sets it to the noted one. */
    public void exchange(String name, Vector3f present) {
        SavedValues axes = section(name);
        float x = axes.exchange("x", present.x);
        float y = axes.exchange("y", present.y);
        float z = axes.exchange("z", present.z);
        if (loading) {
            present.set(x, y, z);
        }
    }

    /** Notes a pose's cell and origin, or sets them to the noted ones. Its rotation is not kept. */
    public void exchange(String name, Pose present) {
        Vector3f origin = new Vector3f(present.x(), present.y(), present.z());
        exchange(name, origin);
        int cell = section(name).exchange("cell", present.cell());
        if (loading && CellId.isValid(cell)) {
            present.setCell(cell).setOrigin(origin.x, origin.y, origin.z);
        }
    }

    /** Notes or gives back a moment, as its age: the clock of the world that loads it is another. */
    public double exchangeTime(String name, double present, double now) {
        float age = exchange(name, (float) (now - present));
        return loading ? now - age : present;
    }

    private Number number(String name, Number present) {
        if (loading) {
            return values.getOrDefault(prefix + name, present);
        }
        values.put(prefix + name, present);
        return present;
    }
}
