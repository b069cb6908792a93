package ac.motion.acceptance.collision;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.CollisionRules;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Entity;
import ac.motion.api.profile.Profile;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Crowds on one spot, as at a portal. */
class OneSpotTest {
    private static final int SIZE = 80;
    private static final Set<Trait> PLAYER = Set.of(Trait.CREATURE, Trait.PLAYER);

    @Test
    void eachPairOfAnEtherealCrowdBeginsItsTouchOnce() {
        Diary diary = new Diary();
        try (MotionWorld world = Fixtures.world(Profile.SMOOTH).build()) {
            world.addListener(diary);
            for (int id = 1; id <= SIZE; id++) {
                // On a cell's border, every body is met twice in each sweep.
                Entity ghost = world.spawn(Fixtures.human(id, Fixtures.flat(96, 100, 0))
                        .physicsState(PhysicsState.DEFAULT | PhysicsState.ETHEREAL)
                        .build());
                world.order(ghost, Fixtures.gait(MotionCommand.WALK_FORWARD, 1));
            }
            Fixtures.tick(world, 8);
        }
        // Each of the two begins it, and both are told each time.
        assertThat(diary.lines).filteredOn(line -> line.contains("meets")).hasSize(2 * SIZE * (SIZE - 1));
        assertThat(diary.lines).noneMatch(line -> line.contains("parts"));
    }

    @Test
    void aHostsOwnPlayerRuleIsAskedInACrowdThatTheUsualOneWouldSkip() {
        CollisionRules rules = new CollisionRules() {
            @Override
            public boolean playersCollide(Mover player, Obstacle other) {
                return player.id() == 1000 && other.id() == SIZE;
            }
        };
        try (MotionWorld world =
                Fixtures.world(Profile.SMOOTH).collisionRules(rules).build()) {
            for (int id = 1; id <= SIZE; id++) {
                world.spawn(Fixtures.human(id, Fixtures.flat(100, 105, 0))
                        .traits(PLAYER)
                        .build());
            }
            Entity runner = world.spawn(Fixtures.human(1000, Fixtures.flat(100, 100, 0))
                    .traits(PLAYER)
                    .build());
            world.order(runner, Fixtures.gait(MotionCommand.RUN_FORWARD, 1));
            Fixtures.tick(world, 32);
            assertThat(runner.position().y()).isBetween(103.7f, 104.05f);
        }
    }
}
