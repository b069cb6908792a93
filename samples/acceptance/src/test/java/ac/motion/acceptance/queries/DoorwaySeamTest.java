package ac.motion.acceptance.queries;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.profile.Profile;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.Position;
import org.junit.jupiter.api.Test;

class DoorwaySeamTest {
    @Test
    void thereIsGroundAtEveryPointWhereABuildingsFloorMeetsTheTerrain() {
        try (MotionWorld world = Fixtures.world(Profile.SMOOTH).build()) {
            QueryResult ground = new QueryResult();
            for (float x = 135.999f; x < 136.001f; x = Math.nextUp(x)) {
                Position above = Position.of(0xA8B40100, x, 131.8f, 20.3f, 0);
                assertThat(world.queries().groundBelow(above, 10, QueryFilter.NO_BODIES, ground))
                        .as("at x = %s", x)
                        .isEqualTo(QueryAnswer.HIT);
                assertThat(ground.pose().z()).isEqualTo(20);
            }
        }
    }
}
