package ac.motion.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.entity.Counter;
import ac.motion.api.entity.Entity;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The yard, played by the page's commands at 100 frames a second. */
class GameTest {
    private static final int FRAME = 10;
    private static final int OWN = 0;
    private static final int SMOOTH = 1;
    private static final int RETAIL = 2;

    private final Seat seat = new Seat("page", new Yard().venue());
    private int clock;

    GameTest() throws IOException {
        send("hunt 0");
        play(500);
    }

    @AfterEach
    void close() {
        seat.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"WalkForward", "WalkBackwards", "SideStepLeft", "TurnRight"})
    void aKeyMovesTheBodyByTheNextTick(String key) {
        for (int phase = 0; phase < 4; phase++) {
            String before = player(OWN).renderPose(new Pose()).toString();
            send("press " + key);
            assertThat(playUntil(
                            () -> !player(OWN).renderPose(new Pose()).toString().equals(before)))
                    .isLessThanOrEqualTo(40);
            send("blur");
            play(1010);
        }
    }

    @Test
    void theWatcherSeesTheSameRunAsLateAsTheLinkSays() {
        send("link 300 0 0 200");
        send("press WalkBackwards");
        float start = player(SMOOTH).position().y();
        assertThat(playUntil(() -> player(SMOOTH).position().y() < start)).isBetween(300, 400);
        play(1000);
        send("release WalkBackwards");
        play(3000);
        assertThat(player(OWN).position().y()).isLessThan(start - 3);
        for (int watcher : List.of(SMOOTH, RETAIL)) {
            assertThat(player(watcher).position().distanceTo(player(OWN).position()))
                    .isLessThan(0.1f);
            assertThat(seat.game().clients().get(watcher).counters().get(Counter.MALFORMED))
                    .isZero();
        }
    }

    @Test
    void cadenceAndLossThinThePositionsOut() {
        send("press WalkBackwards");
        assertThat(positionsInTenSeconds("0 0 0 100")).isBetween(99L, 101L);
        assertThat(positionsInTenSeconds("0 0 0 1000")).isBetween(9L, 11L);
        assertThat(positionsInTenSeconds("0 80 50 100")).isBetween(35L, 65L);
    }

    @Test
    void thePlayerWavesJumpsAndClimbsTheHill() {
        player(SMOOTH).renderPartPose(0, new Frame());
        send("press Wave");
        play(500);
        assertThat(player(SMOOTH).renderPartPose(12, new Frame()).z())
                .as("the right hand")
                .isGreaterThan(1.7f);
        play(1000);
        send("charge");
        play(1000);
        send("jump");
        play(500);
        assertThat(player(SMOOTH).position().z()).isGreaterThan(1);
        play(1500);
        runTo(80, 60);
        runTo(98, 76);
        assertThat(player(OWN).position().z()).isCloseTo(7.2f, within(0.5f));
    }

    @Test
    void aShutDoorKeepsOutThePlayerAndThenTheMonsters() {
        runTo(57, 70);
        runTo(54, 71);
        face(54, 76);
        send("press WalkForward");
        play(1500);
        assertThat(player(OWN).position().y()).isBetween(73f, 74f);
        send("use");
        playUntil(() -> player(OWN).position().y() > 75.7);
        send("release WalkForward");
        send("use");
        send("hunt 1");
        play(12_000);
        assertThat(monsters()).hasSize(3).noneMatch(GameTest::isInTheHouse);

        send("use");
        playUntil(() -> monsters().stream().anyMatch(GameTest::isInTheHouse));
        assertThat(isInTheHouse(player(OWN))).isTrue();
    }

    private long positionsInTenSeconds(String link) {
        send("link " + link);
        long before = seat.game().clients().get(SMOOTH).counters().get(Counter.CORRECTIONS);
        play(10_000);
        return seat.game().clients().get(SMOOTH).counters().get(Counter.CORRECTIONS) - before;
    }

    private static boolean isInTheHouse(Entity entity) {
        return Math.abs(entity.position().x() - 54) < 4.1
                && Math.abs(entity.position().y() - 77.5) < 3.3;
    }

    /** As the player's client has them. */
    private List<Entity> monsters() {
        return seat.game().clients().get(OWN).entities().stream()
                .filter(entity -> entity.name().equals("Monster"))
                .toList();
    }

    private void face(float x, float y) {
        send("press HoldRun");
        send("press TurnRight");
        playUntil(() -> {
            double bearing = Math.toDegrees(Math.atan2(
                    x - player(OWN).position().x(), y - player(OWN).position().y()));
            return Math.abs(Math.IEEEremainder(bearing - player(OWN).position().heading(), 360)) < 1.5;
        });
        send("release TurnRight");
        send("release HoldRun");
    }

    /** It coasts the last metre or so. */
    private void runTo(float x, float y) {
        face(x, y);
        send("press WalkForward");
        Vector3f ahead = new Vector3f();
        playUntil(() -> {
            PositionView at = player(OWN).position();
            return at.toOwnAxes(x - at.x(), y - at.y(), 0, ahead).y < 1;
        });
        send("release WalkForward");
        play(600);
    }

    private Entity player(int world) {
        return seat.game().clients().get(world).entity(Realm.PLAYER);
    }

    private void send(String command) {
        seat.obey(clock + " " + command);
    }

    private void play(int millis) {
        for (int end = clock + millis; clock < end; ) {
            clock += FRAME;
            send("wait");
        }
    }

    /** Gives the milliseconds that it took. */
    private int playUntil(BooleanSupplier condition) {
        int start = clock;
        while (!condition.getAsBoolean()) {
            assertThat(clock - start)
                    .as("the wait, with the player at " + player(OWN).position())
                    .isLessThan(30_000);
            play(FRAME);
        }
        return clock - start;
    }
}
