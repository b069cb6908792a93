package ac.motion.cli.check;

import ac.motion.api.MotionWorld;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.Position;
import java.util.List;
import java.util.stream.Stream;

/** Plays those of the basic moves that a motion table has in its default stance, each on a new body. */
final class TableCheck implements AutoCloseable {
    private static final List<MotionCommand> MOVES = Stream.of(
                    "Ready", "WalkForward", "RunForward", "SideStepRight", "TurnRight", "Dead", "On", "Off")
            .map(MotionCommand::named)
            .toList();
    private static final Position LEVEL_GROUND = Position.outdoors(0x7F7FFFFF, 96, 96, 0, 0);
    private static final double TICK_SECONDS = 0.1;
    private static final int TICKS = 30;

    private final CheckedFiles files;
    private final Problems problems;
    private final TrialWorlds worlds;
    private int tables;
    private int moves;

    TableCheck(CheckedFiles files, Problems problems) {
        this.files = files;
        this.problems = problems;
        worlds = new TrialWorlds(
                MotionWorld.builder().with(files).without("collision"),
                files.portal().name(),
                problems);
    }

    void check(int id) {
        MotionTable table = files.table(id);
        if (table == null) {
            return;
        }
        tables++;
        MotionCommand stance = table.defaultStyle();
        MotionCommand rest = table.defaultSubstate(stance);
        if (rest == null || table.cycle(stance, rest) == null) {
            problems.add(files.portal().name(), id, "it has no cycle to start in");
            return;
        }
        worlds.run(
                id,
                world -> MOVES.stream()
                        .filter(move -> table.cycle(stance, move) != null)
                        .forEach(move -> play(world, table, move)));
    }

    private void play(MotionWorld world, MotionTable table, MotionCommand move) {
        Entity body = world.spawn(
                Spawn.builder(1).table(table.id()).position(LEVEL_GROUND).build());
        world.advance(TICK_SECONDS);
        world.order(body, Movement.of(stateOf(table.defaultStyle(), move)));
        for (int tick = 0; tick < TICKS; tick++) {
            world.advance(TICK_SECONDS);
        }
        if (body.isInWorld() && body.playingSubstate().equals(move)) {
            moves++;
        } else {
            problems.add(files.portal().name(), table.id(), "it has " + move + ", but a body cannot play it");
        }
        world.remove(body);
    }

    private static InterpretedState stateOf(MotionCommand stance, MotionCommand move) {
        InterpretedState.Builder state = InterpretedState.builder().style(stance);
        if (move.equals(MotionCommand.TURN_RIGHT)) {
            return state.turn(move).build();
        }
        return (move.isModifier() ? state.sidestep(move) : state.forward(move)).build();
    }

    String describe() {
        return Counts.of(tables) + " read; " + Counts.of(moves, "basic move") + " played";
    }

    @Override
    public void close() {
        worlds.close();
    }
}
