package ac.motion.conformance.internal.contract;

import ac.motion.api.asset.Cylinder;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.StaticObject;
import ac.motion.api.space.Angles;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Position;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.WorldContext;
import org.jspecify.annotations.Nullable;

/** One level landblock with a round pen of posts, which is open to the north. The body is the {@link Arena}'s. */
final class Pen implements GeometryProvider, GeometrySource {
    static final int POST = 0x02FFFF02;
    static final Position INSIDE = Arena.at(100, 100, 0, 0);
    static final Position GAP = Arena.at(100, 106, 0, 0);
    static final Position SOUTH = Arena.at(101, 85, 0, 0);
    static final Position FAR_SOUTH = Arena.at(120, 60, 0, 0);

    private static final int POSTS = 20;
    private static final float RADIUS = 6;

    @Override
    public String id() {
        return "conformance-pen";
    }

    @Override
    public GeometrySource open(WorldContext world) {
        return this;
    }

    @Override
    public @Nullable Setup setup(int id) {
        return id == POST
                ? Setup.builder(id).addCylinder(Cylinder.of(0, 0, 0, 0.8f, 3)).build()
                : new Arena().setup(id);
    }

    @Override
    public @Nullable Landblock landblock(int cell) {
        if (CellId.landblock(cell) != CellId.landblock(INSIDE.cell())) {
            return null;
        }
        Landblock.Builder land = Landblock.builder(cell);
        for (int post = 1; post < POSTS; post++) {
            double angle = 2 * Math.PI * post / POSTS;
            float x = (float) (INSIDE.x() + RADIUS * Angles.sin(angle));
            float y = (float) (INSIDE.y() + RADIUS * Angles.cos(angle));
            land.addStatic(StaticObject.of(POST, new Frame().setOrigin(x, y, 0)));
        }
        return land.build();
    }

    @Override
    public @Nullable InteriorCell interior(int cell) {
        return null;
    }
}
