package ac.motion.collision.internal.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.query.Queries;
import ac.motion.api.query.QueryAnswer;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.Position;
import ac.motion.collision.internal.Fixture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThresholdTest {
    /** A room holds points that are just outside it, where its floor has ended. The building's doorway is at x = 136. */
    @ParameterizedTest
    @ValueSource(ints = {0xA8B4002E, 0xA8B40100})
    void thereIsGroundAllTheWayAcrossAThreshold(int cell) {
        Queries queries = Fixture.scene().queries();
        QueryResult result = new QueryResult();
        for (float x = 135.999f; x < 136.001f; x = Math.nextUp(x)) {
            assertThat(queries.groundBelow(Position.of(cell, x, 132, 20.5f, 0), 2, QueryFilter.NO_BODIES, result))
                    .as("at x = %s", x)
                    .isEqualTo(QueryAnswer.HIT);
            assertThat(result.pose().z()).isCloseTo(20, within(1e-3f));
        }
    }
}
