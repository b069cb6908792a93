package ac.motion.log.internal;

import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import java.util.List;
import java.util.stream.Stream;

/** Stamps as {@code seq}. One that is left out stays absent. */
final class StampFormat {
    private static final List<Field> FIELDS = Stream.of(Stamp.values())
            .map(stamp -> new Field(stamp, stamp == Stamp.FORCE_POSITION ? "force" : Words.of(stamp)))
            .toList();

    private record Field(Stamp stamp, String name) {}

    private StampFormat() {}

    static Stamps read(Fields in) {
        return in.get("seq", seq -> seq.object().readAll(StampFormat::readValues), Stamps.NONE);
    }

    private static Stamps readValues(Fields seq) {
        Stamps stamps = Stamps.NONE;
        for (Field field : FIELDS) {
            Value value = seq.find(field.name());
            if (value != null) {
                stamps = stamps.with(field.stamp(), (int) value.whole(0, 0xFFFF));
            }
        }
        return stamps;
    }

    static void write(Stamps stamps, LineBuilder out) {
        if (!stamps.equals(Stamps.NONE)) {
            out.object("seq", () -> writeValues(stamps, out));
        }
    }

    private static void writeValues(Stamps stamps, LineBuilder out) {
        for (int i = 0; i < FIELDS.size(); i++) {
            Field field = FIELDS.get(i);
            if (stamps.has(field.stamp())) {
                out.whole(field.name(), stamps.get(field.stamp()));
            }
        }
    }
}
