package ac.motion.acceptance.smooth;

import static ac.motion.acceptance.smooth.Remote.ID;
import static ac.motion.acceptance.smooth.Remote.RATE;
import static ac.motion.acceptance.smooth.Remote.at;
import static ac.motion.api.command.MotionCommand.RUN_FORWARD;
import static ac.motion.api.command.MotionCommand.SIDESTEP_RIGHT;
import static ac.motion.api.command.MotionCommand.TURN_RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.event.Perform;
import ac.motion.api.event.VectorUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Angles;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that only a profile with {@link Profile#keepsRetailFaults()} has. */
class RetailFaultsTest {
    private static final double TURN_DEGREES_A_SECOND = Math.toDegrees(1.5);

    @ParameterizedTest
    @EnumSource(names = {"BUILT_IN_TABLE", "ROOT_MOTION_TABLE", "TABLE_WITHOUT_ROOT_MOTION"})
    void aBodyTurnsWhileItsTurnIsHeldWhateverTheOrderOfItsMotions(Rig rig) {
        List<MotionCommand> axes = List.of(RUN_FORWARD, SIDESTEP_RIGHT, TURN_RIGHT);
        Set<MotionCommand> held = new HashSet<>();
        Random random = new Random(45);
        try (Remote remote = new Remote(rig, at(96, 96, 0))) {
            for (int change = 0; change < 200; change++) {
                MotionCommand command = axes.get(random.nextInt(axes.size()));
                boolean starts = !held.remove(command) && held.add(command);
                perform(remote, starts, command);

                assertThat(turnRate(remote.tick(RATE)))
                        .as("change %d, holding %s", change, held)
                        .isCloseTo(held.contains(TURN_RIGHT) ? TURN_DEGREES_A_SECOND : 0, within(1.0));
            }
        }
    }

    @Test
    void inRetailARunThatBeginsDuringASidestepAndATurnLosesOneOfThem() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, Profile.RETAIL, at(96, 96, 0))) {
            List.of(SIDESTEP_RIGHT, TURN_RIGHT, RUN_FORWARD).forEach(command -> perform(remote, true, command));

            assertThat(turnRate(remote.tick(RATE))).isCloseTo(0, within(1.0));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aJumpStraightAtASteepFaceHangsThereOnlyInRetail(boolean retail) {
        Profile profile = Profile.SMOOTH.toBuilder().keepsRetailFaults(retail).build();
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, profile, at(0xA9B30030, 132, 169.6, 20.005, 180))) {
            remote.apply(VectorUpdate.of(ID, new Vector3f(0, -9.5f, 7.7f), new Vector3f()));

            assertThat(remote.tick(5 * RATE).entity.onWalkable()).isEqualTo(!retail);
        }
    }

    private static void perform(Remote remote, boolean start, MotionCommand command) {
        remote.apply(Perform.builder(ID, start ? Perform.Kind.START : Perform.Kind.STOP)
                .command(command)
                .build());
    }

    /** In degrees a second to the right. */
    private static double turnRate(Remote remote) {
        float before = remote.position().heading();
        return Angles.turn(before, remote.tick(RATE).position().heading());
    }
}
