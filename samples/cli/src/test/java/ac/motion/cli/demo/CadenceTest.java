package ac.motion.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.Movement;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CadenceTest {
    private static final MotionEvent STOP = MovementUpdate.of(1, Movement.of(InterpretedState.READY));

    private final Cadence cadence = new Cadence();

    @Test
    void passesOnOnePositionASecond() {
        List<Integer> times = new ArrayList<>();
        for (int time = 0; time < 2500; time += 40) {
            if (!cadence.thin(time, List.of(position(0))).isEmpty()) {
                times.add(time);
            }
        }
        assertThat(times).containsExactly(0, 1000, 2000);
    }

    @Test
    void holdsBackAStopsPositionButNeverLosesTheLastOne() {
        assertThat(cadence.thin(0, List.of(STOP, position(0)))).containsExactly(STOP);
        assertThat(cadence.thin(40, List.of())).containsExactly(position(0));
        assertThat(cadence.thin(2000, List.of())).isEmpty();
    }

    @Test
    void passesOnATeleportAtOnce() {
        cadence.thin(0, List.of(position(0)));
        assertThat(cadence.thin(40, List.of(position(1)))).containsExactly(position(1));
    }

    private static PositionUpdate position(int teleports) {
        return PositionUpdate.builder(1, Position.of(0x80800001, 1, 1, 0, 0))
                .stamps(Stamps.NONE.with(Stamp.TELEPORT, teleports))
                .build();
    }
}
