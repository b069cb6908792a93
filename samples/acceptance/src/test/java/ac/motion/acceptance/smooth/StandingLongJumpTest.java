package ac.motion.acceptance.smooth;

import static ac.motion.acceptance.smooth.Remote.ID;
import static ac.motion.acceptance.smooth.Remote.RATE;
import static ac.motion.acceptance.smooth.Remote.at;
import static ac.motion.acceptance.smooth.Remote.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.command.Movement;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A server may relay the start of a charge and the forward key in one message. */
class StandingLongJumpTest {
    private static final Position START = at(96, 96, 0);

    @ParameterizedTest
    @EnumSource
    void theJumperStandsForExactlyAsLongAsItCharges(Rig rig) {
        try (Remote remote = new Remote(rig, START)) {
            assertThat(remote.apply(forward(true)).tick(RATE).distanceTo(START)).isLessThan(0.01f);
            assertThat(remote.apply(forward(false)).tick(RATE).velocity().length())
                    .isCloseTo(8, within(0.02f));
        }
    }

    @Test
    void inRetailItRunsOff() {
        try (Remote remote = new Remote(Rig.ROOT_MOTION_TABLE, Profile.RETAIL, START)) {
            assertThat(remote.apply(forward(true)).tick(RATE).distanceTo(START)).isGreaterThan(7);
        }
    }

    private static MovementUpdate forward(boolean charging) {
        return MovementUpdate.of(
                ID,
                Movement.of(running(8)).toBuilder().standingLongJump(charging).build());
    }
}
