package ac.motion.table;

import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.READY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.TableSource;
import ac.motion.api.command.MotionCommand;
import ac.motion.table.internal.HumanoidProvider;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HumanoidTest {
    private static final MotionTable TABLE = Humanoid.table();

    @ParameterizedTest
    @CsvSource({"WalkForward, 0, 2.6017, 0", "RunForward, 0, 4, 0", "SideStepRight, 1.2, 0, 0", "TurnRight, 0, 0, -1.5"
    })
    void movesAtTheGamesSpeeds(String substate, float right, float forward, float turn) {
        CycleTiming cycle = CycleTiming.of(TABLE, NON_COMBAT, MotionCommand.named(substate), 1)
                .orElseThrow();

        assertThat(cycle.velocity(new Vector3f()).distance(right, forward, 0)).isLessThan(1e-4f);
        assertThat(cycle.turnRate()).isCloseTo(turn, within(1e-6f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"NonCombat", "HandCombat", "SwordShieldCombat", "BowCombat", "Magic", "AtlatlCombat"})
    void playsEveryActionAndPoseBrieflyInEveryStance(String stance) {
        MotionCommand style = MotionCommand.named(stance);
        List<MotionCommand> actions = IntStream.range(0, 1000)
                .mapToObj(MotionCommand::ofIndex)
                .filter(command -> command.isAction() && !command.toString().startsWith("MagicPowerUp"))
                .toList();
        assertThat(actions).hasSizeGreaterThan(150);
        for (MotionCommand action : actions) {
            assertThat(MotionTiming.of(TABLE, style, action, 1).orElseThrow().seconds())
                    .isBetween(0.2, 1.0);
        }
        for (String name :
                List.of("Sitting", "Sleeping", "Pickup", "AimHigh45", "MagicBlast", "CastSpell", "MeditateState")) {
            MotionCommand pose = MotionCommand.named(name);
            assertThat(MotionTiming.of(TABLE, style, pose, 1).orElseThrow().seconds())
                    .isBetween(0.2, 1.0);
            assertThat(MotionTiming.of(TABLE, style, pose, 1, READY, 1)
                            .orElseThrow()
                            .seconds())
                    .isBetween(0.2, 1.0);
        }
    }

    @Test
    void isOfferedOnlyAsAStandIn() {
        TableSource source = new HumanoidProvider().open(null);

        assertThat(source.standIn()).isSameAs(TABLE);
        assertThat(source.table(TABLE.id())).isNull();
        assertThat(source.table(0x09000001)).isNull();
    }
}
