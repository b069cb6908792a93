package ac.motion.collision.internal.query;

import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.land.Facet;
import ac.motion.collision.internal.land.LandCell;
import org.jspecify.annotations.Nullable;

/** Casts against a land cell's two triangles, which stop it only from above. */
final class TerrainCast {
    private final CastPath local = new CastPath();
    private final Vec point = new Vec();
    private final Vec[] corners = {new Vec(), new Vec(), new Vec(), new Vec()};

    /**
     * The first hit of a cast that is given in another cell's landblock, or null. With {@code wading} the ground is where
     * a body would stand, below any water.
     */
    @Nullable
    CastPath cast(LandCell land, int cell, CastPath impact, boolean wading) {
        local.start.set(impact.start).add(Shift.x(cell, land.id()), Shift.y(cell, land.id()), 0);
        local.path.set(impact.path);
        local.radius = impact.radius;
        local.reset(impact.share);
        double depth = wading ? land.waterDepthAt(local.start.x, local.start.y) : 0;
        face(land, true, depth);
        face(land, false, depth);
        if (local.radius > 0) {
            edges(land);
        }
        return local.hit ? local : null;
    }

    private void face(LandCell land, boolean southern, double depth) {
        Facet facet = southern ? land.southern() : land.northern();
        double height = facet.distance(local.start.x, local.start.y, local.start.z) + depth;
        double at = local.shareAtPlane(height, -local.path.dot(point.set(facet.x(), facet.y(), facet.z())));
        if (!(at <= local.share)) {
            return;
        }
        Vec centre = local.centreAt(at, point);
        double lean = Math.min(height, local.radius);
        double u = centre.x - lean * facet.x() - land.west();
        double v = centre.y - lean * facet.y() - land.south();
        double southOfCut = land.isCutToNorthEast() ? u - v : LandCell.SIDE - u - v;
        if (land.contains(land.west() + u, land.south() + v, -CastPath.SEAM)
                && (southern ? southOfCut : -southOfCut) >= -CastPath.SEAM) {
            local.record(at, facet.x(), facet.y(), facet.z());
        }
    }

    /** The corners go round from the south-west, anticlockwise. */
    private void edges(LandCell land) {
        for (int i = 0; i < corners.length; i++) {
            double x = land.west() + (i == 1 || i == 2 ? LandCell.SIDE : 0);
            double y = land.south() + (i >= 2 ? LandCell.SIDE : 0);
            corners[i].set(x, y, (i >= 2 ? land.northern() : land.southern()).heightAt(x, y));
        }
        for (int i = 0; i < corners.length; i++) {
            local.edge(corners[i], corners[(i + 1) % corners.length]);
        }
        int cut = land.isCutToNorthEast() ? 0 : 1;
        local.edge(corners[cut], corners[cut + 2]);
    }
}
