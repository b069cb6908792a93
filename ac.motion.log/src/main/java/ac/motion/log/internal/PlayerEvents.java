package ac.motion.log.internal;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.Key;
import ac.motion.api.event.LoginComplete;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.Skills;
import java.util.List;

/** The lines for what a player does. */
final class PlayerEvents {

    private PlayerEvents() {}

    static List<EventType<?>> types() {
        return List.of(
                EventType.ofEntity("input", Input.class, PlayerEvents::readInput, PlayerEvents::write),
                EventType.ofEntity("jump", Jump.class, PlayerEvents::readJump, PlayerEvents::write),
                EventType.ofEntity("key", Key.class, PlayerEvents::readKey, PlayerEvents::write),
                EventType.ofEntity("loginComplete", LoginComplete.class, (id, in) -> LoginComplete.of(id)),
                EventType.ofEntity("report", PositionReport.class, PlayerEvents::readReport, PlayerEvents::write),
                EventType.ofEntity("skills", Skills.class, PlayerEvents::readSkills, PlayerEvents::write));
    }

    private static Input readInput(int id, Fields in) {
        Input.Builder input = Input.builder(id, StateFormat.readRaw(in)).position(PositionFormat.readIfPresent(in));
        in.read("grounded", Value::flag, input::grounded);
        in.read("standingLongJump", Value::flag, input::standingLongJump);
        return input.stamps(StampFormat.read(in)).build();
    }

    private static Jump readJump(int id, Fields in) {
        Jump.Builder jump = Jump.builder(id, in.get("extent").real()).position(PositionFormat.readIfPresent(in));
        in.read("velocity", Value::vector, jump::velocity);
        return jump.stamps(StampFormat.read(in)).build();
    }

    private static Key readKey(int id, Fields in) {
        Key.Builder key = Key.builder(id, in.get("kind").constant(Key.Kind.class));
        in.read("command", Value::command, key::command);
        in.read("speed", Value::real, key::speed);
        return key.build();
    }

    private static PositionReport readReport(int id, Fields in) {
        return PositionReport.of(id, PositionFormat.read(in), in.get("grounded", Value::flag, true))
                .withStamps(StampFormat.read(in));
    }

    private static Skills readSkills(int id, Fields in) {
        Skills.Builder skills =
                Skills.builder(id, in.get("run").integer(), in.get("jump").integer());
        in.read("burden", Value::real, skills::burden);
        in.read("exhausted", Value::flag, skills::exhausted);
        return skills.build();
    }

    private static void write(Input input, LineBuilder out) {
        StateFormat.write(input.keys(), out);
        PositionFormat.write(input.position(), out);
        out.flag("grounded", input.grounded(), true);
        out.flag("standingLongJump", input.standingLongJump(), false);
    }

    private static void write(Jump jump, LineBuilder out) {
        out.real("extent", jump.extent());
        out.vector("velocity", jump.velocity());
        PositionFormat.write(jump.position(), out);
    }

    private static void write(Key key, LineBuilder out) {
        out.constant("kind", key.kind());
        out.command("command", key.command(), MotionCommand.INVALID);
        out.real("speed", key.speed(), 1);
    }

    private static void write(PositionReport report, LineBuilder out) {
        PositionFormat.write(report.position(), out);
        out.flag("grounded", report.grounded(), true);
    }

    private static void write(Skills skills, LineBuilder out) {
        out.whole("run", skills.run());
        out.whole("jump", skills.jump());
        out.real("burden", skills.burden(), 0);
        out.flag("exhausted", skills.exhausted(), false);
    }
}
