package ac.motion.acceptance.host;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.event.Launch;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.Set;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A client is never told whom a missile is aimed at, so it cannot tell a bystander from the target. */
class ServerMissileTest {
    private static final int BOLT = 9;
    private static final int BOLT_STATE = 0x28B48;
    private static final int TOWN = 0xA8B40000;

    @ParameterizedTest
    @CsvSource({"smooth, 107", "retail, 99"})
    void passesCreaturesButNotWallsUnlessRetailsFaultsAreKept(String profile, float stopsAfter) {
        try (MotionWorld client =
                Fixtures.world(Profile.find(profile).orElseThrow()).build()) {
            client.spawn(Fixtures.human(1, inLine(100, 20)).build());
            Entity bolt = client.spawn(bolt().velocity(new Vector3f(0, 15, 0)).build());
            Fixtures.tick(client, 32);
            assertThat(bolt.position().y()).isBetween(stopsAfter, stopsAfter + 1);
        }
    }

    @Test
    void stopsWhenTheServerHidesIt() {
        try (MotionWorld client = Fixtures.world(Profile.SMOOTH).build()) {
            Entity bolt = client.spawn(bolt().velocity(new Vector3f(0, 16, 0)).build());
            Fixtures.tick(client, 4);
            client.apply(StateUpdate.of(BOLT, BOLT_STATE | PhysicsState.NO_DRAW));
            Fixtures.tick(client, 8);
            assertThat(bolt.position().y()).isEqualTo(94);
        }
    }

    @Test
    void endsAtTheTargetThatItHitOnTheServer() {
        try (MotionWorld server = Fixtures.world(Profile.SMOOTH).build();
                MotionWorld client = Fixtures.world(Profile.SMOOTH).build()) {
            StateFeed feed = server.openFeed(1);
            server.spawn(Fixtures.human(1, inLine(95, 20))
                    .controller(Controller.HOST)
                    .build());
            server.spawn(Fixtures.human(2, inLine(102, 20))
                    .controller(Controller.HOST)
                    .build());
            Entity bolt = server.spawn(bolt().controller(Controller.HOST).build());
            server.apply(Launch.of(BOLT, 2, 15));
            for (int tick = 0; tick < 48; tick++) {
                feed.sendChanges(client::submit);
                Fixtures.tick(client, 1);
                Fixtures.tick(server, 1);
                assertThat(client.entity(BOLT).position().distanceTo(bolt.position()))
                        .as("at tick %d", tick)
                        .isLessThan(1);
            }
            assertThat(bolt.position().y()).isBetween(101f, 102f);
            assertThat(client.entity(BOLT).position().distanceTo(bolt.position()))
                    .as("within its own width")
                    .isLessThan(0.2f);
        }
    }

    private static Spawn.Builder bolt() {
        return Spawn.builder(BOLT)
                .setup(0x02000014)
                .scale(0.1f)
                .traits(Set.of())
                .physicsState(BOLT_STATE)
                .position(inLine(90, 21));
    }

    /** A place on the line that leads north to the wall at y = 107.75. */
    private static Position inLine(float y, float z) {
        return Fixtures.at(TOWN, 60, y, z, 0);
    }
}
