package ac.motion.api.asset;

/** An opening from the outdoors into a building. */
public final class BuildingPortal {
    private final int cell;
    private final int matchingPortal;

    private BuildingPortal(int cell, int matchingPortal) {
        this.cell = Checks.interiorCell("a building portal's cell", cell);
        this.matchingPortal = matchingPortal;
    }

    /** The opening that is one of the portals of an interior cell. */
    public static BuildingPortal of(int cell, int matchingPortal) {
        return new BuildingPortal(cell, matchingPortal);
    }

    /** The full id of the interior cell behind it. */
    public int cell() {
        return cell;
    }

    /** Its index among that cell's portals; negative for none. That cell may have fewer, so check before use. */
    public int matchingPortal() {
        return matchingPortal;
    }
}
