package ac.motion.acceptance.modules;

import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.Controller;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MoveParameters;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Constrain;
import ac.motion.api.event.Control;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stick;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.space.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.joml.Vector3f;

/**
 * Tries what each module is for, and says what happened, by the module's name. It is loaded anew for each installation,
 * so it speaks to the test in the JDK's types only.
 */
public final class Observations implements Function<List<String>, Map<String, String>> {
    private static final int CELL = 0xA9B40013;
    private static final int HUMAN = 0x02000001;
    private static final Position START = Position.of(CELL, 60, 52, 200, 0);
    private static final Position AHEAD = Position.of(CELL, 60, 56, 200, 0);
    private static final Movement RUN = Movement.of(
            InterpretedState.builder().forward(MotionCommand.RUN_FORWARD).build());

    /** Takes the names to leave out through the builder. */
    @Override
    public Map<String, String> apply(List<String> without) {
        Supplier<WorldBuilder> builders = () -> {
            WorldBuilder builder = MotionWorld.builder();
            without.forEach(builder::without);
            return builder;
        };
        Path files = Path.of(System.getProperty("fixtures"), "dat");
        return Map.ofEntries(
                Map.entry("interp", observe(builders.get(), Observations::aPosition)),
                Map.entry("sticky", observe(builders.get(), Observations::aStick)),
                Map.entry("constraint", observe(builders.get(), Observations::aLeash)),
                Map.entry("table", observe(builders.get(), Observations::aRun)),
                Map.entry("moveto", observe(builders.get(), Observations::twoOrders)),
                Map.entry("nav", observe(builders.get(), Observations::anOrderToNavigate)),
                Map.entry("collision", observe(builders.get().gameFiles(files), Observations::aJumpAboveTheTerrain)),
                Map.entry("dat", aSetup(builders.get().gameFiles(files))),
                Map.entry(
                        "net",
                        observe(
                                builders.get(),
                                (world, body) -> transport(world, "ac-udp") + ", " + transport(world, "ac-message"))),
                Map.entry("log", observe(builders.get(), (world, body) -> transport(world, "event-log"))),
                Map.entry("referee", aLeap(builders.get())));
    }

    private static String observe(WorldBuilder builder, BiFunction<MotionWorld, Entity, String> trial) {
        try (MotionWorld world = builder.build()) {
            String seen = trial.apply(
                    world,
                    world.spawn(Spawn.builder(1).position(START).setup(HUMAN).build()));
            return world.counters().get(Counter.PLUGIN_FAULTS) == 0 ? seen : "a plugin failed";
        }
    }

    private static String aPosition(MotionWorld world, Entity body) {
        world.apply(PositionUpdate.builder(body.id(), AHEAD).build());
        String start = isAt(body, AHEAD, 0.001f) ? "is placed at once" : "glides";
        play(world, 3);
        return isAt(body, AHEAD, 0.05f) ? start : "never arrives";
    }

    private static String aStick(MotionWorld world, Entity body) {
        world.spawn(Spawn.builder(2).position(AHEAD).build());
        world.apply(Stick.of(body.id(), 2));
        play(world, 1);
        return isAt(body, AHEAD, 1.5f) ? "closes in" : isAt(body, START, 0) ? "stays" : "strays";
    }

    private static String aLeash(MotionWorld world, Entity body) {
        world.order(body, RUN);
        world.apply(Constrain.of(body.id(), START, 1, 4));
        play(world, 5);
        return isAt(body, START, 4.01f) ? "stops" : isAt(body, START, 18) ? "slows" : "runs on";
    }

    private static String aRun(MotionWorld world, Entity body) {
        world.order(body, RUN);
        play(world, 1);
        Position before = Position.copyOf(body.position());
        play(world, 1);
        return "runs at " + Math.round(body.position().distanceTo(before)) + " m/s"
                + (body.animation() == 0 ? " with no animation" : ", animated");
    }

    private static String twoOrders(MotionWorld world, Entity body) {
        List<String> warnings = new ArrayList<>();
        world.addListener(collecting(warnings));
        world.order(body, Movement.turnTo(90));
        Outcome outcome = world.order(body, Movement.moveTo(AHEAD));
        play(world, 3);
        float reach = MoveParameters.DEFAULTS.distanceToObject() + body.radius();
        String place = isAt(body, AHEAD, reach) ? "arrives" : isAt(body, START, 0) ? "stays" : "strays";
        return outcome + ", " + place + ", warnings: " + warnings.size();
    }

    private static String anOrderToNavigate(MotionWorld world, Entity body) {
        List<String> warnings = new ArrayList<>();
        world.addListener(collecting(warnings));
        world.order(body, Movement.navigateTo(AHEAD));
        play(world, 0.25);
        return (body.route() == null ? "has no route" : "has a route") + ", warnings: " + warnings.size();
    }

    private static String aJumpAboveTheTerrain(MotionWorld world, Entity body) {
        world.apply(VectorUpdate.of(body.id(), new Vector3f(0, 0, 5), new Vector3f()));
        play(world, 0.5);
        boolean flew = !body.inContact();
        play(world, 10);
        if (!flew || !body.onWalkable()) {
            return "does not jump and land";
        }
        return isAt(body, START, 0.001f) ? "lands on the fallback ground" : "lands on the terrain";
    }

    private static String aLeap(WorldBuilder builder) {
        List<String> warnings = new ArrayList<>();
        String seen = observe(builder.referee(Finding.Kind.TELEPORT).listener(collecting(warnings)), (world, body) -> {
            world.apply(Control.of(body.id(), Controller.REPORTS));
            Position far = Position.of(START.cell(), START.x() + 100, START.y(), START.z(), 0);
            return world.apply(PositionReport.of(body.id(), far, true)) == Outcome.REFUSED
                    ? "finds a leap"
                    : "finds nothing";
        });
        return seen + ", warnings: "
                + warnings.stream()
                        .filter(text -> text.contains("ac.motion.referee"))
                        .count();
    }

    private static String aSetup(WorldBuilder builder) {
        List<String> warnings = new ArrayList<>();
        String seen = observe(
                builder.listener(collecting(warnings)),
                (world, body) -> body.partCount() > 0 ? "has its setup" : "has no setup");
        return warnings.stream().anyMatch(text -> text.contains("ac.motion.dat"))
                ? seen + ", and the host is told why"
                : seen;
    }

    private static WorldListener collecting(List<String> warnings) {
        return new WorldListener() {
            @Override
            public void warning(String message) {
                warnings.add(message);
            }
        };
    }

    private static String transport(MotionWorld world, String id) {
        try {
            world.transport(id);
            return "opens";
        } catch (IllegalArgumentException e) {
            return e.getMessage().contains(id) ? "is refused by name" : e.getMessage();
        }
    }

    private static boolean isAt(Entity body, Position place, float metres) {
        return body.position().distanceTo(place) <= metres;
    }

    private static void play(MotionWorld world, double seconds) {
        for (int frame = 0; frame < 30 * seconds; frame++) {
            world.advance(1.0 / 30);
        }
    }
}
