package ac.motion.acceptance.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Presence;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.Position;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OddMomentsTest {
    private final MotionWorld world =
            Fixtures.world(Profile.RETAIL).missingGeometry(MissingGeometry.LOSE).build();

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aQuerysFilterCannotChangeTheWorld() {
        Entity target = world.spawn(Fixtures.human(1, Fixtures.flat(10, 12, 0)).build());
        Position eye = Position.of(Fixtures.FLAT, 10, 10, 21, 0);
        QueryFilter meddler = body -> world.remove(target) == Outcome.APPLIED;

        assertThatThrownBy(() -> world.queries().ray(eye, new Vector3f(0, 5, 0), meddler, new QueryResult()))
                .hasMessageContaining("change the world");

        assertThat(target.presence()).isEqualTo(Presence.PLACED);
        assertThat(world.remove(target)).isEqualTo(Outcome.APPLIED);
    }

    @Test
    void anItemThatIsDroppedWhereThereIsNoGeometryIsLostThere() {
        world.spawn(Spawn.builder(1).position(Fixtures.flat(10, 10, 0)).build());
        Entity item = world.spawn(Spawn.builder(2).parent(1).build());

        world.apply(
                PositionUpdate.builder(2, Position.of(0x10100001, 5, 5, 0, 0)).build());
        Fixtures.tick(world, 1);

        assertThat(item.presence()).isEqualTo(Presence.LOST);
        assertThat(item.parent()).isNull();
        assertThat(item.position().cell()).isEqualTo(0x10100001);
    }

    @Test
    void theLocalPlayerIsCreatedWithoutItsOrder() {
        Movement order = Movement.moveTo(Fixtures.flat(10, 20, 0));
        world.apply(LocalPlayer.of(1));

        Entity player = world.spawn(
                Fixtures.human(1, Fixtures.flat(10, 10, 0)).movement(order).build());
        Entity other = world.spawn(
                Fixtures.human(2, Fixtures.flat(15, 10, 0)).movement(order).build());

        assertThat(player.order()).isNull();
        assertThat(other.order()).isEqualTo(order);
        assertThat(player.description().movement()).isEqualTo(order);
    }
}
