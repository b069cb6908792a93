package ac.motion.api.internal.engine;

import ac.motion.api.entity.Entity;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.route.Connection;
import ac.motion.api.internal.view.Neighbours;
import ac.motion.api.space.PositionView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds entities for a host, and the body behind an entity that the host hands back. */
public final class Directory {
    private final Roster roster;
    private final ActiveArea area;
    private final Connection connection;
    private final Neighbours neighbours;

    Directory(Roster roster, ActiveArea area, Connection connection, Neighbours neighbours) {
        this.roster = roster;
        this.area = area;
        this.connection = connection;
        this.neighbours = neighbours;
    }

    public List<Entity> entities() {
        return roster.entities();
    }

    public @Nullable Entity entity(int id) {
        return entityOf(roster.find(id));
    }

    public @Nullable Entity localPlayer() {
        return entity(connection.localPlayer());
    }

    public @Nullable Entity viewer() {
        return entityOf(area.viewer());
    }

    public List<Entity> neighbours(PositionView centre, float radius, List<Entity> dest) {
        Require.finite("the centre", centre.x() + centre.y() + centre.z());
        Require.within("the radius", radius, 0, Float.MAX_VALUE);
        dest.clear();
        neighbours.collect(centre, radius, dest);
        return dest;
    }

    public Body bodyOf(Entity entity) {
        return roster.bodyOf(entity);
    }

    private static @Nullable Entity entityOf(@Nullable Body body) {
        return body == null ? null : body.entity();
    }
}
