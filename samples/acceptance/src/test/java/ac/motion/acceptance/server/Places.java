package ac.motion.acceptance.server;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.query.QueryFilter;
import ac.motion.api.query.QueryResult;
import ac.motion.api.space.Position;

/** Finds places to stand. */
final class Places {
    private Places() {}

    static Position onGround(MotionWorld world, int landblock, float x, float y, float heading) {
        QueryResult ground = new QueryResult();
        world.queries().groundBelow(Fixtures.at(landblock, x, y, 100, 0), 200, QueryFilter.NO_BODIES, ground);
        return Fixtures.at(landblock, x, y, ground.pose().z() + 0.1f, heading);
    }
}
