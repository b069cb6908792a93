package ac.motion.acceptance.animation;

import static ac.motion.api.command.MotionCommand.HAND_COMBAT;
import static ac.motion.api.command.MotionCommand.MAGIC;
import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.READY;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.WALK_FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.acceptance.support.SteadyAllocation;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.conformance.AllocationMeter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The poses that a renderer gets at 144 frames a second. */
class RenderPartPoseTest {
    private static final double FRAME = 1.0 / 144;
    private static final int RIGHT_HAND = 12;
    private static final int[] FEET = {9, 15};

    /** How high the ankle of a foot on the ground is, and a hair more. */
    private static final float PLANTED = 0.0801f;

    private MotionWorld world = MotionWorld.builder().build();
    private Entity body = spawn(world);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void theHumanoidHasAFigureToDrawButNoPartsOfItsOwn() {
        assertThat(body.figure().partCount()).isEqualTo(16);
        assertThat(body.figureAnimation().id()).isEqualTo(body.animation());
        assertThat(body.partCount()).isZero();
        assertThatThrownBy(() -> body.renderPartPose(16, new Frame())).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aSetupWithNoTableOfItsOwnIsNotPosedByTheHumanoids() {
        world.close();
        world = Fixtures.world(Profile.SMOOTH).build();
        body = world.spawn(
                Fixtures.human(1, Fixtures.flat(10, 10, 0)).table(0x09007777).build());
        take(NON_COMBAT, RUN_FORWARD, 1);
        draw(72);

        assertThat(body.animation() >>> 16).as("a built-in animation").isEqualTo(0x03FF);
        assertThat(body.figure().partCount()).isEqualTo(34);
        assertThat(body.figureAnimation()).isNull();
        String still = new Frame().setFrame(body.figure().placementFrame(0, 3)).toString();
        assertThat(body.partPose(3, new Frame())).hasToString(still);
        assertThat(body.renderPartPose(3, new Frame())).hasToString(still);
    }

    @ParameterizedTest
    @CsvSource({"false, Ready, 1", "false, RunForward, 1", "false, WalkForward, -0.65", "true, RunForward, 1"})
    void everyFrameHasANewPose(boolean gameFiles, String motion, float speed) {
        if (gameFiles) {
            world.close();
            world = Fixtures.world(Profile.RETAIL).build();
            body = world.spawn(Fixtures.human(1, Fixtures.flat(10, 10, 0)).build());
        }
        take(NON_COMBAT, MotionCommand.named(motion), speed);
        draw(144);

        List<List<Float>> frames = new ArrayList<>();
        for (int frame = 0; frame < 288; frame++) {
            draw(1);
            frames.add(allNumbers());
        }
        long repeats = IntStream.range(1, frames.size())
                .filter(frame -> frames.get(frame).equals(frames.get(frame - 1)))
                .count();
        assertThat(repeats).isZero();
    }

    @Test
    void aPartNeverLeapsWhenAnAnimationIsCutShort() {
        draw(20);
        float longest = 0;
        for (int cut = 0; cut < 24; cut++) {
            take(cut % 5 == 4 ? HAND_COMBAT : NON_COMBAT, cut % 2 == 0 ? RUN_FORWARD : READY, 1);
            for (int frame = 0; frame < 60 + 7 * cut; frame++) {
                List<Vector3f> before = origins();
                draw(1);
                longest = Math.max(longest, distance(before, origins()));
            }
        }
        // A foot that was cut off at the far end of its stride would leap more than a metre.
        assertThat(longest).isBetween(0.02f, 0.15f);
    }

    @ParameterizedTest
    @CsvSource({
        "WalkForward, 1", "WalkForward, -0.65", "RunForward, 1", "RunForward, 2.5",
        "SideStepRight, 1", "SideStepRight, -1", "TurnRight, 1", "TurnRight, -1.5"
    })
    void aFootThatIsDownStaysWhereItIs(String gait, float speed) {
        draw(20);
        perform(MotionCommand.named(gait), speed);
        // A turn or a sidestep has no link, so its first step is blended from the standing pose.
        draw(gait.endsWith("Right") ? 36 : 0);
        int planted = 0;
        float[] slips = new float[2];
        Vector3f[] putDown = new Vector3f[2];
        for (int frame = 0; frame < 432; frame++) {
            draw(1);
            for (int side = 0; side < 2; side++) {
                Vector3f foot = foot(side);
                putDown[side] = foot.z > PLANTED ? null : Objects.requireNonNullElse(putDown[side], foot);
                if (putDown[side] != null) {
                    planted++;
                    int phase = frame < 108 ? 0 : 1;
                    slips[phase] = Math.max(slips[phase], foot.distance(putDown[side]));
                }
            }
        }
        assertThat(planted).isGreaterThan(100);
        // The render pose is even within a tick, and a start is not.
        assertThat(slips[0]).as("metres in a step of the start").isLessThan(0.03f);
        assertThat(slips[1]).as("metres in a later step").isLessThan(0.002f);
    }

    @Test
    void stancesAndGesturesAreToldApart() {
        Map<String, List<Vector3f>> seen = new LinkedHashMap<>();
        for (MotionCommand stance : List.of(HAND_COMBAT, MAGIC, MotionCommand.named("BowCombat"), NON_COMBAT)) {
            take(stance, READY, 1);
            draw(200);
            seen.put(stance.toString(), origins());
        }
        for (String motion : List.of("Wave", "AttackHigh1", "Crouch", "Sitting", "Sleeping", "Falling")) {
            perform(MotionCommand.named(motion), 1);
            draw(motion.equals("AttackHigh1") ? 44 : 80);
            seen.put(motion, origins());
            take(NON_COMBAT, READY, 1);
            draw(200);
        }
        assertThat(seen.get("Wave").get(RIGHT_HAND).z).as("above the head").isGreaterThan(1.75f);
        assertThat(seen.get("AttackHigh1").get(RIGHT_HAND).y).as("well ahead").isGreaterThan(0.8f);
        seen.forEach((one, first) ->
                seen.forEach((other, second) -> assertThat(one.equals(other) || distance(first, second) > 0.3f)
                        .as(one + " and " + other + " have a part 30 cm apart")
                        .isTrue()));
    }

    @Test
    @Tag(SteadyAllocation.TAG)
    void drawingAllocatesNothingAndChangesNothing() {
        try (MotionWorld undrawn = MotionWorld.builder().build()) {
            Entity twin = spawn(undrawn);
            Frame part = new Frame();
            Runnable drawAll = () -> {
                for (int i = 0; i < body.figure().partCount(); i++) {
                    body.renderPartPose(i, part);
                }
            };
            long allocated = 0;
            for (int frame = 0; frame < 1200; frame++) {
                if (frame % 100 == 0) {
                    MotionCommand gait =
                            List.of(RUN_FORWARD, READY, WALK_FORWARD).get(frame / 100 % 3);
                    undrawn.order(twin, take(NON_COMBAT, gait, 1));
                }
                world.advance(FRAME);
                undrawn.advance(FRAME);
                long bytes = AllocationMeter.bytesAllocatedBy(drawAll);
                allocated += frame < 600 ? 0 : bytes;
            }
            assertThat(allocated).isZero();
            assertThat(world.stateHash()).isEqualTo(undrawn.stateHash());
        }
    }

    @Test
    void aHeldThingStaysInTheBlendedHand() {
        world.close();
        world = Fixtures.world(Profile.SMOOTH).build();
        body = world.spawn(Fixtures.human(1, Fixtures.flat(10, 10, 0)).build());
        Entity sword = world.spawn(Spawn.builder(2).parent(1).parentSlot(1).build());
        var grip = body.figure().holdingLocation(1);
        take(NON_COMBAT, RUN_FORWARD, 1);
        for (int frame = 0; frame < 100; frame++) {
            draw(1);
            Pose hand = body.renderPose(new Pose());
            hand.combine(body.renderPartPose(grip.part(), new Frame())).combine(grip.frame());
            assertThat(sword.renderPose(new Pose())).hasToString(hand.toString());
        }
    }

    private static Entity spawn(MotionWorld world) {
        return world.spawn(Spawn.builder(1)
                .position(Fixtures.flat(10, 10, 0))
                .controller(Controller.HOST)
                .build());
    }

    private Movement take(MotionCommand stance, MotionCommand forward, float speed) {
        Movement state = Movement.of(InterpretedState.builder()
                .style(stance)
                .forward(forward)
                .forwardSpeed(speed)
                .build());
        world.order(body, state);
        return state;
    }

    private void perform(MotionCommand command, float speed) {
        InterpretedState.Builder state = InterpretedState.builder();
        if (command.isAction()) {
            world.apply(Perform.builder(1, Perform.Kind.START).command(command).build());
        } else if (command.equals(MotionCommand.TURN_RIGHT)) {
            world.order(body, Movement.of(state.turn(command).turnSpeed(speed).build()));
        } else if (command.equals(MotionCommand.SIDESTEP_RIGHT)) {
            world.order(
                    body,
                    Movement.of(state.sidestep(command).sidestepSpeed(speed).build()));
        } else {
            take(NON_COMBAT, command, speed);
        }
    }

    private void draw(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            world.advance(FRAME);
            body.renderPartPose(0, new Frame());
        }
    }

    /** Where an ankle is in the landblock, with its height above the body's origin. */
    private Vector3f foot(int side) {
        Frame part = body.renderPartPose(FEET[side], new Frame());
        return body.renderPose(new Pose()).combine(part).origin(new Vector3f()).setComponent(2, part.z());
    }

    private List<Vector3f> origins() {
        return IntStream.range(0, body.figure().partCount())
                .mapToObj(part -> body.renderPartPose(part, new Frame()).origin(new Vector3f()))
                .toList();
    }

    private List<Float> allNumbers() {
        List<Float> numbers = new ArrayList<>();
        for (int i = 0; i < body.figure().partCount(); i++) {
            Frame part = body.renderPartPose(i, new Frame());
            numbers.addAll(List.of(part.x(), part.y(), part.z(), part.qx(), part.qy(), part.qz()));
        }
        return numbers;
    }

    private static float distance(List<Vector3f> one, List<Vector3f> other) {
        return (float) IntStream.range(0, one.size())
                .mapToDouble(part -> one.get(part).distance(other.get(part)))
                .max()
                .orElseThrow();
    }
}
