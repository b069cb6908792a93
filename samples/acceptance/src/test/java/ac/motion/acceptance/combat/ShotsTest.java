package ac.motion.acceptance.combat;

import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.combat.Aim;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Impact;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.DropItem;
import ac.motion.api.event.Launch;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.Position;
import ac.motion.dat.GameFiles;
import ac.motion.log.EventLogReader;
import ac.motion.log.Recorder;
import ac.motion.log.Replay;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code -Dcombat.shots=1000} makes that many random shots in each profile. */
class ShotsTest implements WorldListener {
    private static final GameFiles FILES = GameFiles.open(Fixtures.DAT);
    private static final int SHOTS = Integer.getInteger("combat.shots", 80);
    private static final int BOLT = 0x28B48;
    private static final int ARC = BOLT | PhysicsState.GRAVITY;
    private static final int PROPS = 0xA8B40001;
    private static final int MISSILE = 9;

    private final List<Integer> hit = new ArrayList<>();

    @Override
    public void collisionBegan(Entity entity, Entity other, Impact impact) {
        if (entity.id() == MISSILE) {
            hit.add(other.id());
        }
    }

    @Override
    public void hitEnvironment(Entity entity, Vector3fc velocity) {
        if (entity.id() == MISSILE) {
            hit.add(0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"retail", "smooth"})
    void everyShotThatIsNotRefusedHitsAndNoneIsRefusedThatCould(String profile) {
        List<String> wrong = new ArrayList<>();
        int refused = 0;
        for (int seed = 0; seed < SHOTS; seed++) {
            String result = shootAtRandom(seed, Profile.find(profile).orElseThrow());
            refused += result.equals("refused") ? 1 : 0;
            if (!result.equals("hit") && !result.equals("refused")) {
                wrong.add("seed " + seed + ": " + result);
            }
        }
        System.out.printf("%s: %d of %d shots refused, %d wrong%n", profile, refused, SHOTS, wrong.size());

        assertThat(wrong).isEmpty();
        assertThat(refused).isBetween(1, SHOTS / 10);
    }

    private String shootAtRandom(long seed, Profile profile) {
        SplittableRandom random = new SplittableRandom(seed);
        double tick = 1 / Math.exp(random.nextDouble(Math.log(1), Math.log(120)));
        double unevenness = random.nextInt(3) == 0 ? 0.5 : 0;
        WorldBuilder builder = builder(profile);
        if (random.nextInt(4) == 0) {
            builder.fixedStep(Math.max(1.0 / 30, tick));
        }
        try (MotionWorld world = builder.build()) {
            Runnable frame = () -> world.advance(tick * (1 + unevenness * random.nextDouble(-1, 1)));
            Entity target = runner(world, random);
            play(world, frame, 2);
            Vector3d truth = velocityOf(world, target, frame);
            double bearing = random.nextDouble(2 * Math.PI);
            double range = random.nextDouble(1.5, random.nextBoolean() ? 30 : 85);
            Entity shooter = human(
                    world,
                    1,
                    Fixtures.at(
                            target.position().cell() & 0xFFFF0000,
                            (float) (target.position().x() + range * Math.sin(bearing)),
                            (float) (target.position().y() + range * Math.cos(bearing)),
                            20,
                            0));
            boolean arc = random.nextBoolean();
            float speed = (float) random.nextDouble(arc ? 3 : 14, 50);
            Spawn missile = missile(arc ? ARC : BOLT, (float) random.nextDouble(0.02, 0.3));
            hit.clear();
            if (world.combat().shoot(shooter, target, missile, speed) != Outcome.APPLIED) {
                return couldHit(shooter, target, truth, speed, arc) ? "refused, but it could have hit" : "refused";
            }
            for (double end = world.time() + 30; hit.isEmpty() && world.time() < end; ) {
                frame.run();
            }
            return hit.indexOf(target.id()) == 0 ? "hit" : "met " + hit + " at " + speed + " m/s, tick " + tick;
        }
    }

    /** It keeps to the level landblocks for as long as any shot can fly. */
    private static Entity runner(MotionWorld world, SplittableRandom random) {
        boolean human = random.nextInt(4) > 0;
        float heading = 90 + (float) random.nextDouble(-4, 0);
        Entity target = world.spawn(Spawn.builder(2)
                .setup(human ? Fixtures.HUMAN : 0x02000002)
                .scale((float) random.nextDouble(0.7, 1.3))
                .position(Fixtures.at(0xA8B50001, 100, 96, 20, heading))
                .controller(random.nextBoolean() ? Controller.HOST : Controller.SERVER)
                .build());
        InterpretedState.Builder gait = InterpretedState.builder();
        switch (random.nextInt(6)) {
            case 0 -> gait.forward(WALK_FORWARD).forwardSpeed((float) random.nextDouble(-1.5, 1.5));
            case 1 -> gait.sidestep(SIDESTEP_RIGHT).sidestepSpeed(random.nextInt(-2, 3));
            case 2 -> gait.forward(RUN_FORWARD).sidestep(SIDESTEP_RIGHT).sidestepSpeed(1);
            default -> gait.forward(RUN_FORWARD).forwardSpeed((float) random.nextDouble(1, human ? 2.4 : 1.9));
        }
        world.order(target, Movement.of(gait.build()));
        return target;
    }

    /** What the target really does, as seen over some seconds. */
    private static Vector3d velocityOf(MotionWorld world, Entity target, Runnable frame) {
        Position before = Position.copyOf(target.position());
        double start = world.time();
        play(world, frame, 4);
        return new Vector3d(before.offsetTo(target.position(), new Vector3f())).div(world.time() - start);
    }

    /** Tries every time of flight, and asks for a tenth in hand, since the true velocity is only roughly known. */
    private static boolean couldHit(Entity shooter, Entity target, Vector3d velocity, float speed, boolean arc) {
        Vector3d offset = new Vector3d(shooter.position().offsetTo(target.position(), new Vector3f()));
        for (double seconds = 0.01; seconds < 60; seconds += 0.01) {
            Vector3d launch = new Vector3d(offset).div(seconds).add(velocity);
            if (launch.length() < 0.9 * speed
                    && launch.add(0, 0, arc ? 4.9 * seconds : 0).length() < 49) {
                return true;
            }
        }
        return false;
    }

    @ParameterizedTest
    @CsvSource({"130, APPLIED", "250, APPLIED", "260, REFUSED"})
    void aLongArcIsFlattenedToTheGreatestSpeedOrRefused(float range, Outcome expected) {
        try (MotionWorld world = builder(Profile.RETAIL).build()) {
            Entity target = human(world, 2, Fixtures.flat(96, 20 + range, 0));
            Entity arc = world.spawn(missile(ARC, 0.1f).toBuilder()
                    .position(Fixtures.at(Fixtures.FLAT, 96, 20, 21.2f, 0))
                    .build());

            assertThat(world.apply(Launch.of(MISSILE, target.id(), 50))).isEqualTo(expected);
            assertThat(arc.velocity(new Vector3f()).length()).isCloseTo(range < 255 ? 50 : 0, within(0.1f));
            Fixtures.tick(world, 16 * 8);
            assertThat(hit).startsWith(range < 255 ? target.id() : 0);
        }
    }

    @ParameterizedTest
    @CsvSource({"retail, 90", "retail, 270", "smooth, 45"})
    void aTargetOnASlopeIsLedUpOrDownIt(String profile, float heading) {
        try (MotionWorld world = builder(Profile.find(profile).orElseThrow()).build()) {
            Entity target = human(world, 2, Fixtures.at(0xA9B30001, 60, 90, 38, heading));
            Entity shooter = human(world, 1, Fixtures.at(0xA9B30001, 10, 80, 20, 0));
            world.order(target, Fixtures.gait(RUN_FORWARD, 1.5f));
            Fixtures.tick(world, 16);

            assertThat(world.combat().shoot(shooter, target, missile(ARC, 0.05f), 22))
                    .isEqualTo(Outcome.APPLIED);
            Fixtures.tick(world, 16 * 4);
            assertThat(hit).startsWith(target.id());
        }
    }

    @ParameterizedTest
    @CsvSource({"retail, false", "retail, true", "smooth, false", "smooth, true"})
    void aShooterThatTouchesAWallOrADoorHitsThat(String profile, boolean door) {
        try (MotionWorld world = builder(Profile.find(profile).orElseThrow()).build()) {
            float x = door ? 40 : 60;
            world.spawn(Spawn.builder(5)
                    .setup(0x02000015)
                    .physicsState(PhysicsState.HAS_PHYSICS_BSP | PhysicsState.REPORT_COLLISIONS)
                    .traits(Set.of())
                    .position(Fixtures.at(PROPS, 40, 107.85f, 20, 0))
                    .build());
            Entity shooter = human(world, 1, Fixtures.at(PROPS, x, 107.26f, 20, 0));
            Entity target = human(world, 2, Fixtures.at(PROPS, x, 112, 20, 0));
            QueryResult first = new QueryResult();
            Aim aim = world.combat().aim(shooter, target, 30, false).orElseThrow();

            assertThat(aim.firstHit(world.queries(), 0.15f, QueryFilter.SOLID_OBJECTS, first))
                    .isEqualTo(QueryAnswer.HIT);
            assertThat(first.entityId()).isEqualTo(door ? 5 : 0);
            assertThat(world.combat().shoot(shooter, target, missile(BOLT, 0.15f), 30))
                    .isEqualTo(Outcome.APPLIED);
            assertThat(world.entity(MISSILE).position().y()).isBetween(107.26f, 107.6f);
            Fixtures.tick(world, 16);
            assertThat(hit).containsExactly(door ? 5 : 0);
        }
    }

    @Test
    void aMuzzleMayLieOnTheBorderOfTwoCells() {
        for (float x = 95; x < 96; x += 0.1f) {
            try (MotionWorld world = builder(Profile.RETAIL).build()) {
                Entity shooter = human(world, 1, Fixtures.flat(x, 50, 0));
                Entity target = human(world, 2, Fixtures.flat(170, 50, 0));

                assertThat(world.combat().shoot(shooter, target, missile(ARC, 0.3f), 15))
                        .isEqualTo(Outcome.APPLIED);
            }
        }
    }

    @Test
    void anArcSaysHowFarAlongItsPathItWouldHit() {
        try (MotionWorld world = builder(Profile.SMOOTH).build()) {
            Entity shooter = human(world, 1, Fixtures.at(PROPS, 60, 98, 20, 0));
            Entity target = human(world, 2, Fixtures.at(PROPS, 60, 118, 20, 0));
            QueryResult first = new QueryResult();
            Aim flat = world.combat().aim(shooter, target, 40, true).orElseThrow();
            Aim lob = world.combat().aim(shooter, target, 10, true).orElseThrow();

            assertThat(flat.firstHit(world.queries(), 0.1f, QueryFilter.NO_BODIES, first))
                    .isEqualTo(QueryAnswer.HIT);
            assertThat(first.distance()).isCloseTo(107.65f - 98, within(0.05f));
            assertThat(lob.firstHit(world.queries(), 0.1f, QueryFilter.NO_BODIES, first))
                    .isEqualTo(QueryAnswer.CLEAR);
        }
    }

    @Test
    void aRecordingOfShotsAndDropsReplaysExactly() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        long hash;
        try (MotionWorld world = builder(Profile.SMOOTH).build();
                Recorder recorder = Recorder.start(world, file)) {
            Entity shooter = human(world, 1, Fixtures.flat(50, 50, 0));
            world.combat().shoot(shooter, human(world, 2, Fixtures.flat(50, 70, 0)), missile(BOLT, 0.1f), 20);
            Fixtures.tick(world, 24);
            assertThat(world.apply(DropItem.of(MISSILE, 1))).isEqualTo(Outcome.APPLIED);
            Fixtures.tick(world, 1);
            hash = world.stateHash();
        }

        try (MotionWorld world = builder(Profile.SMOOTH).build()) {
            Replay.asRecorded()
                    .run(
                            EventLogReader.open(new ByteArrayInputStream(file.toByteArray()), "shots"),
                            world,
                            ticked -> {});
            assertThat(world.stateHash()).isEqualTo(hash);
        }
        assertThat(hit).startsWith(2);
    }

    @Test
    void aRefusedShotCreatesNothingAndAListenerMayShoot() {
        try (MotionWorld world = builder(Profile.SMOOTH).build()) {
            Entity shooter = human(world, 1, Fixtures.flat(96, 190, 0));
            Entity target = human(world, 2, Fixtures.flat(96, 170, 0));

            assertThat(world.combat().shoot(shooter, target, missile(ARC, 0.1f), 1))
                    .isEqualTo(Outcome.REFUSED);
            assertThat(world.entities()).hasSize(2);

            world.addListener(new WorldListener() {
                @Override
                public void teleported(Entity entity) {
                    world.combat().shoot(shooter, target, missile(ARC, 0.1f), 20);
                }
            });
            world.place(target, Fixtures.flat(96, 175, 0));
            assertThat(world.entity(MISSILE).presence()).isEqualTo(Presence.PLACED);
            Fixtures.tick(world, 16);
            assertThat(hit).startsWith(target.id());
        }
    }

    private WorldBuilder builder(Profile profile) {
        return MotionWorld.builder().with(FILES).profile(profile).listener(this);
    }

    private static Entity human(MotionWorld world, int id, Position at) {
        return world.spawn(Fixtures.human(id, at).controller(Controller.HOST).build());
    }

    private static Spawn missile(int state, float radius) {
        return Spawn.builder(MISSILE)
                .setup(0x02000014)
                .scale(radius)
                .physicsState(state)
                .traits(Set.of())
                .build();
    }

    private static void play(MotionWorld world, Runnable frame, double seconds) {
        for (double end = world.time() + seconds; world.time() < end; ) {
            frame.run();
        }
    }
}
