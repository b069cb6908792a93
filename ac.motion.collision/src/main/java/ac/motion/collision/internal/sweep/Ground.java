package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.asset.Plane;
import ac.motion.api.collision.Footing;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;

/** A plane that a mover rests on, or none. Its vector is the unit normal. */
final class Ground extends Vec {
    boolean exists;
    double d;

    /** The cell in whose landblock it is given. */
    int cell;

    boolean water;

    void setPlane(double nx, double ny, double nz, double distance, int inCell, boolean isWater) {
        set(nx, ny, nz);
        exists = true;
        d = distance;
        cell = inCell;
        water = isWater;
    }

    /** Becomes a polygon's plane. Retail scales d after bringing it out, which misplaces that of a scaled object. */
    void setPlane(Plane plane, Space space, int inCell, Vec scratch) {
        space.normalOut(plane, this);
        setPlane(
                x,
                y,
                z,
                (plane.d() - dot(space.pointOut(inCell, scratch.set(0, 0, 0)))) * space.scale(),
                inCell,
                false);
    }

    void copy(Ground other) {
        setPlane(other.x, other.y, other.z, other.d, other.cell, other.water);
        exists = other.exists;
    }

    void read(Footing footing) {
        setPlane(
                footing.normalX(),
                footing.normalY(),
                footing.normalZ(),
                footing.distance(),
                footing.cell(),
                footing.isWater());
        exists = footing.hasPlane();
    }

    void write(Footing footing) {
        if (exists) {
            footing.setPlane(x, y, z, d, cell, water);
        }
    }

    void forget() {
        exists = false;
    }

    /** The signed distance of a point of the plane's own landblock. */
    double distance(double px, double py, double pz) {
        return x * px + y * py + z * pz + d;
    }

    /** Bends a step to follow the plane. Going uphill loses ground speed, and going downhill loses none. */
    void bend(Vec step) {
        double away = step.dot(this);
        if (away <= 0) {
            step.addScaled(this, -away);
        } else if (Math.abs(z) > EPSILON) {
            step.z = -(step.x * x + step.y * y) / z;
        }
    }

    /** Keeps that part of a step which runs along the line where the plane meets a wall. The wall's normal is lost. */
    void bendAlong(Vec wall, Vec step) {
        Vec crease = wall.set(y * wall.z - z * wall.y, z * wall.x - x * wall.z, x * wall.y - y * wall.x);
        step.set(crease.normalizeOrZero().scale(step.dot(crease)));
    }

    /** How far to raise a sphere that cuts into the plane, as the foot does on every slope of the terrain. */
    double clearance(double px, double py, double pz, double radius) {
        double height = distance(px, py, pz);
        if (water || height >= radius - EPSILON) {
            return 0;
        }
        double raise = (radius - height) / z;
        return Math.abs(raise) < radius ? raise : 0;
    }
}
