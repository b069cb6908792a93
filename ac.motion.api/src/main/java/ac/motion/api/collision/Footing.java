package ac.motion.api.collision;

import ac.motion.api.state.StateHash;

/** What one sweep hands to the next: the plane that the body rests on, and what it is sliding along. */
public final class Footing {
    /** The least z of a walkable plane's normal: a slope of 48.4 degrees. Retail: {@code floor_z}. */
    public static final double WALKABLE_Z = 0.66417415;

    private boolean hasPlane;
    private double normalX;
    private double normalY;
    private double normalZ;
    private double distance;
    private int cell;
    private boolean water;
    private boolean sliding;
    private double slideX;
    private double slideY;
    private int stalls;

    /** No footing at all. */
    public Footing() {}

    /** Forgets everything. */
    public Footing clear() {
        return clearPlane().clearSliding().setStalls(0);
    }

    /** Copies another footing. */
    public Footing set(Footing other) {
        setPlane(other.normalX, other.normalY, other.normalZ, other.distance, other.cell, other.water);
        setSliding(other.slideX, other.slideY);
        hasPlane = other.hasPlane;
        sliding = other.sliding;
        return setStalls(other.stalls);
    }

    /** Sets the contact plane: the points p of that cell's landblock for which normal · p + distance is 0. */
    public Footing setPlane(double normalX, double normalY, double normalZ, double distance, int cell, boolean water) {
        hasPlane = true;
        this.normalX = normalX;
        this.normalY = normalY;
        this.normalZ = normalZ;
        this.distance = distance;
        this.cell = cell;
        this.water = water;
        return this;
    }

    /** Forgets the contact plane. */
    public Footing clearPlane() {
        setPlane(0, 0, 0, 0, 0, false);
        hasPlane = false;
        return this;
    }

    /** Sets the sliding normal, which is level, and may be zero. */
    public Footing setSliding(double x, double y) {
        sliding = true;
        slideX = x;
        slideY = y;
        return this;
    }

    /** Forgets the sliding normal. */
    public Footing clearSliding() {
        setSliding(0, 0);
        sliding = false;
        return this;
    }

    /** Sets the stall count. */
    public Footing setStalls(int stalls) {
        this.stalls = stalls;
        return this;
    }

    /** Whether there is a contact plane. */
    public boolean hasPlane() {
        return hasPlane;
    }

    /** Whether there is a contact plane that can be walked on. */
    public boolean isWalkable() {
        return hasPlane && normalZ >= WALKABLE_Z;
    }

    /** The x of the plane's unit normal. */
    public double normalX() {
        return normalX;
    }

    /** The y of the plane's unit normal. */
    public double normalY() {
        return normalY;
    }

    /** The z of the plane's unit normal. */
    public double normalZ() {
        return normalZ;
    }

    /** The plane's constant, in metres. */
    public double distance() {
        return distance;
    }

    /** The cell in whose landblock the plane is given. */
    public int cell() {
        return cell;
    }

    /** Whether the plane is water. */
    public boolean isWater() {
        return water;
    }

    /** Whether there is a sliding normal. */
    public boolean isSliding() {
        return sliding;
    }

    /** The x of the sliding normal. */
    public double slideX() {
        return slideX;
    }

    /** The y of the sliding normal. */
    public double slideY() {
        return slideY;
    }

    /** For how many steps in a row, up to 3, a body with gravity has failed to move. */
    public int stalls() {
        return stalls;
    }

    /** Adds every value to a hash. */
    public void hash(StateHash hash) {
        hash.add(hasPlane)
                .add(normalX)
                .add(normalY)
                .add(normalZ)
                .add(distance)
                .add(cell)
                .add(water);
        hash.add(sliding).add(slideX).add(slideY).add(stalls);
    }
}
