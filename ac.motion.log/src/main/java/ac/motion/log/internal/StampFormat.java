package ac.motion.log.internal;

import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import java.util.EnumMap;
import java.util.Map;

/** Stamps as {@code seq}. One that is left out stays absent. */
final class StampFormat {
    private static final Map<Stamp, String> NAMES = names();

    private StampFormat() {}

    private static Map<Stamp, String> names() {
        Map<Stamp, String> names = new EnumMap<>(Stamp.class);
        for (Stamp stamp : Stamp.values()) {
            names.put(stamp, stamp == Stamp.FORCE_POSITION ? "force" : Words.of(stamp));
        }
        return names;
    }

    static Stamps read(Fields in) {
        return in.get("seq", seq -> seq.object().readAll(StampFormat::readValues), Stamps.NONE);
    }

    private static Stamps readValues(Fields seq) {
        Stamps stamps = Stamps.NONE;
        for (Map.Entry<Stamp, String> name : NAMES.entrySet()) {
            Value value = seq.find(name.getValue());
            if (value != null) {
                stamps = stamps.with(name.getKey(), (int) value.whole(0, 0xFFFF));
            }
        }
        return stamps;
    }

    static void write(Stamps stamps, LineBuilder out) {
        if (!stamps.equals(Stamps.NONE)) {
            out.object(
                    "seq",
                    () -> NAMES.forEach((stamp, name) -> {
                        if (stamps.has(stamp)) {
                            out.whole(name, stamps.get(stamp));
                        }
                    }));
        }
    }
}
