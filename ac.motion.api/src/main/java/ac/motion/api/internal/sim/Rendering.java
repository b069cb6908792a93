package ac.motion.api.internal.sim;

import ac.motion.api.space.Pose;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Blends the last two ticks. Bodies are shown a constant time behind the host's clock, and so advance evenly however
 * ticks and frames fall against each other. The delay is the shortest tick, so the moment shown has been simulated.
 */
public final class Rendering {
    private final Simulation sim;
    private final Pose scratch = new Pose();
    private double shownTime;

    Rendering(Simulation sim) {
        this.sim = sim;
    }

    public void setHostTime(double time) {
        shownTime = time - Math.max(Pipeline.MIN_QUANTUM, sim.settings.fixedStep());
    }

    Pose pose(Body body, Pose dest) {
        sim.owner.check();
        if (body.holder != null) {
            return sim.holding.applyGrip(body, body.holder, pose(body.holder, dest));
        }
        Pose from = body.previous;
        Pose to = body.pose;
        double span = body.updateTime - body.previousTime;
        double behind =
                span > 0 && body.isPlaced() ? Math.max(0, Math.min(1, (body.updateTime - shownTime) / span)) : 0;
        double ahead = 1 - behind;
        boolean opposed = from.qw() * to.qw() + from.qx() * to.qx() + from.qy() * to.qy() + from.qz() * to.qz() < 0;
        double weight = opposed ? -behind : behind;
        dest.set(to)
                .translate(
                        (float) ((from.worldX() - to.worldX()) * behind),
                        (float) ((from.worldY() - to.worldY()) * behind),
                        (float) ((from.z() - to.z()) * behind));
        dest.setRotation(
                from.qw() * weight + to.qw() * ahead,
                from.qx() * weight + to.qx() * ahead,
                from.qy() * weight + to.qy() * ahead,
                from.qz() * weight + to.qz() * ahead);
        return dest;
    }

    void inWorld(Body body, Vector3d position, Quaternionf rotation) {
        pose(body, scratch).rotation(rotation);
        position.set(scratch.worldX(), scratch.worldY(), scratch.z());
    }

    void inLandblock(Body body, int landblock, Vector3f position, Quaternionf rotation) {
        pose(body, scratch).rebase(landblock).rotation(rotation);
        scratch.origin(position);
    }
}
