package ac.motion.collision.internal;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Setup;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.api.state.StateHash;
import ac.motion.collision.internal.sweep.SweepSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same random crowd is run in a scene with every short cut, and in one with none. */
class ShortCutTest {
    private static final int[] SETUPS = {0x02000001, 0x02000001, 0x02000001, 0x02000002, 0x02000014};
    private static final Trait[] SORTS = {
        Trait.CREATURE, Trait.CREATURE, Trait.PLAYER, Trait.PLAYER, Trait.PLAYER_KILLER, Trait.IMPENETRABLE
    };
    private static final int DOOR = 0x02000015;
    private static final int TICKS = Integer.getInteger("ticks", 40);

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "on a corner of four landblocks, A9B40040 192 192 20, 20, 200",
        "on hills, AAB40014 48 72 28, 40, 150",
        "by cliffs, A9B3002F 96 146 56, 20, 60",
        "where a cliff cuts a cell, 20200025 108 108 0, 6, 16",
        "among props, A8B4001C 72 84 20, 30, 70",
        "round the building, A8B4002E 136 132 20, 14, 60",
        "in water, B2B40015 60 72 20, 30, 60",
        "in a dungeon, 01AB0100 10 -10 0.005, 8, 30",
        "on the stairs, 01AB0107 10 -28 -0.5, 3, 8",
        "on the ramp, 01AB0104 26.5 -26 1.5, 3, 8",
        "by the ledge, 01AB0105 23 -36 3.005, 8, 20",
        "on the low box and the stump, A8B4001C 72 72 20, 26, 120",
        "in a heap, A9B40025 100 100 20, 1, 80"
    })
    void aCrowdGivesTheSameBitsEitherWay(String name, String centre, double width, int count) {
        Run quick = new Run(true, centre, width, count);
        Run plain = new Run(false, centre, width, count);

        for (int tick = 0; tick < TICKS; tick++) {
            assertThat(quick.tick()).as("tick %d", tick).isEqualTo(plain.tick());
        }
        assertThat(quick.touches).isGreaterThan(TICKS / 2);
    }

    @Test
    void aRestoredSceneGoesOnAsTheSavedOneDid() {
        Run run = new Run(true, "A9B40025 120 120 20", 12, 80);
        run.tick();
        Object saved = run.scene.save();
        List<Dummy> bodies = List.copyOf(run.bodies);
        List<Runnable> rewinds = bodies.stream().map(ShortCutTest::keep).toList();
        run.random.setSeed(7);
        long[] first = IntStream.range(0, 20).mapToLong(i -> run.tick()).toArray();

        for (int again = 0; again < 2; again++) {
            rewinds.forEach(Runnable::run);
            run.bodies.clear();
            run.bodies.addAll(bodies);
            run.scene.restore(saved);
            run.random.setSeed(7);
            assertThat(IntStream.range(0, 20).mapToLong(i -> run.tick()).toArray())
                    .isEqualTo(first);
        }
    }

    private static Runnable keep(Dummy body) {
        Pose pose = new Pose().set(body.pose);
        Footing footing = new Footing().set(body.footing);
        return () -> {
            body.pose.set(pose);
            body.footing.set(footing);
        };
    }

    /** The fixture world, and a landblock whose cell 0x25 has one level triangle and one that is too steep. */
    private static final class WithPeak implements GeometrySource {
        @Override
        public Setup setup(int id) {
            return Fixture.FILES.setup(id);
        }

        @Override
        public Landblock landblock(int cell) {
            return cell == 0x2020FFFF
                    ? Landblock.builder(cell).height(4, 4, 30).build()
                    : Fixture.FILES.landblock(cell);
        }

        @Override
        public InteriorCell interior(int cell) {
            return Fixture.FILES.interior(cell);
        }
    }

    private static final class Run {
        private final Random random = new Random(1);
        private final List<Dummy> bodies = new ArrayList<>();
        private final GeometryScene scene;
        private final Position centre;
        private final double width;
        private int touches;

        Run(boolean shortCuts, String centre, double width, int count) {
            scene = new GeometryScene(
                    new WithPeak(), new SweepSettings(Fixture.DEFAULT_RULES, count % 20 == 0, shortCuts));
            this.centre = Fixture.position(centre);
            this.width = width;
            for (int id = 1; id <= count; id++) {
                bodies.add(spawn(id));
            }
        }

        long tick() {
            StateHash hash = new StateHash();
            for (Dummy body : bodies) {
                if (body.pose.cell() != CellId.NOWHERE) {
                    act(body, hash);
                }
            }
            int index = random.nextInt(bodies.size());
            scene.remove(bodies.get(index).handle);
            bodies.set(index, spawn(bodies.get(index).id()));
            scene.hash(hash);
            return hash.value();
        }

        private Dummy spawn(int id) {
            // A door closes the short way to its whole cell, so the smaller crowds have none.
            int setup = id > 70 && id % 40 < 2 ? DOOR : SETUPS[random.nextInt(SETUPS.length)];
            Trait[] traits = {Trait.CREATURE, SORTS[random.nextInt(SORTS.length)], SORTS[random.nextInt(SORTS.length)]};
            Dummy body = new Dummy(scene, id, Fixture.FILES.setup(setup), traits);
            body.state ^= random.nextInt(12) == 0 ? PhysicsState.MISSILE | PhysicsState.GRAVITY : 0;
            body.scale = random.nextInt(4) > 0 ? 1 : 0.3f + random.nextFloat() * (id % 10 == 0 ? 4 : 1);
            body.state ^= random.nextInt(width <= 1 ? 2 : 8) == 0 ? PhysicsState.ETHEREAL : 0;
            body.state ^= random.nextInt(4) == 0 ? PhysicsState.EDGE_SLIDE : 0;
            Pose at = new Pose().set(centre);
            at.translate((float) between(width / 2), (float) between(width / 2), 0);
            return body.place(at, true);
        }

        private void act(Dummy body, StateHash hash) {
            if (random.nextInt(300) == 0) {
                body.pose.spin(between(2), between(2), 0);
                scene.tilted(body.handle);
                return;
            }
            boolean jumps = random.nextInt(40) == 0;
            double speed = random.nextInt(8) == 0 ? 1 : 0.3;
            double rise = body.footing.hasPlane() ? 0 : -0.4;
            SweepResult result = body.move(
                            between(speed),
                            between(speed),
                            jumps ? random.nextDouble(0.1, 4) : rise,
                            between(0.2),
                            jumps)
                    .result;
            hash.add(result.status()).add(body.pose).add(result.stopped()).add(result.hitEnvironment());
            result.footing().hash(hash);
            if (result.collisionNormal() != null) {
                hash.add(result.collisionNormal());
            }
            body.touched().forEach(id -> hash.add(id.longValue()));
            touches += result.touchedCount();
        }

        private double between(double limit) {
            return limit * (2 * random.nextDouble() - 1);
        }
    }
}
