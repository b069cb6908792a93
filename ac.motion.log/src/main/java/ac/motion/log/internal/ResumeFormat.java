package ac.motion.log.internal;

import ac.motion.api.command.Movement;
import ac.motion.api.event.Resume;
import java.util.LinkedHashMap;
import java.util.Map;

/** The {@code resume} line. Among its values, an integer is written as an id is, and a real as a number. */
final class ResumeFormat {
    private ResumeFormat() {}

    static Resume read(int id, Fields in) {
        Map<String, Number> values = new LinkedHashMap<>();
        in.read("values", Value::object, all -> all.forEach((name, value) -> values.put(name, numberOf(value))));
        Value movement = in.find("movement");
        return Resume.of(
                id,
                PositionFormat.readIfPresent(in),
                movement == null ? null : movement.object().readAll(MovementFormat::read),
                values);
    }

    static void write(Resume resume, LineBuilder out) {
        PositionFormat.write(resume.position(), out);
        Movement movement = resume.movement();
        if (movement != null) {
            out.object("movement", () -> {
                out.text("type", MovementFormat.typeOf(movement));
                MovementFormat.write(movement, out);
            });
        }
        out.object("values", () -> resume.savedValues().forEach((name, value) -> write(name, value, out)));
    }

    private static Number numberOf(Value value) {
        if (value.isText()) {
            return value.bits();
        }
        return value.real();
    }

    private static void write(String name, Number value, LineBuilder out) {
        if (value instanceof Integer bits) {
            out.bits(name, bits);
        } else {
            out.real(name, value.floatValue());
        }
    }
}
