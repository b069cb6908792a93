package ac.motion.collision.internal.sweep;

import ac.motion.api.collision.Mover;
import ac.motion.collision.internal.crowd.BodySearch;
import ac.motion.collision.internal.crowd.Crowd;
import ac.motion.collision.internal.land.Cell;
import ac.motion.collision.internal.land.LandCell;
import ac.motion.collision.internal.land.Landscape;
import ac.motion.collision.internal.land.Prop;
import ac.motion.collision.internal.land.Shell;

/** Tells the short cuts whether a cell holds nothing but its terrain or its own walls around some point. */
record Emptiness(Landscape landscape, Crowd crowd, BodySearch search, Exemptions exemptions) {
    /** Whether nothing of a cell that a mover could meet is within a level distance of a point of the world. */
    boolean isAround(Mover mover, Cell cell, double x, double y, double distance) {
        if (cell.restriction() != 0 || (cell instanceof LandCell land && isNearBuilding(land, x, y, distance))) {
            return false;
        }
        for (Prop prop : landscape.props(cell)) {
            if (prop.isNear(x, y, distance)) {
                return false;
            }
        }
        int index = search.next(cell, BodySearch.NONE, x, y, distance);
        while (index != BodySearch.NONE
                && exemptions.passesThrough(
                        mover, crowd.get(cell.bodies().handle(index)).body())) {
            index = search.next(cell, index, x, y, distance);
        }
        return index == BodySearch.NONE;
    }

    private boolean isNearBuilding(LandCell cell, double x, double y, double distance) {
        Shell building = cell.building();
        return building != null && building.isNear(x, y, distance, landscape);
    }
}
