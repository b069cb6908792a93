package ac.motion.api.internal.view;

import ac.motion.api.asset.HoldingLocation;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.physics.Carrying;
import ac.motion.api.internal.step.Substeps;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Blends the last two ticks. Bodies are shown a constant time behind the host's clock, and so advance evenly however
 * ticks and frames fall against each other. The delay is the shortest tick, so the moment shown has been simulated.
 */
public final class Rendering {
    private final Clock clock;
    private final Carrying carrying;
    private final double delay;
    private final Pose scratch = new Pose();
    private final Frame grip = new Frame();
    private final DrawnParts parts = new DrawnParts();

    public Rendering(Clock clock, Carrying carrying, double fixedStep) {
        this.clock = clock;
        this.carrying = carrying;
        delay = Math.max(Substeps.MIN_QUANTUM, fixedStep);
    }

    Pose pose(Body body, Pose dest) {
        Body holder = body.holder();
        if (holder != null) {
            return heldPose(body, holder, pose(holder, dest));
        }
        PositionView from = body.location().previous();
        PositionView to = body.position();
        double behind = shareBehind(body);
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

    /** A held thing stays in the hand that the host draws, whether that is blended or not. */
    private Pose heldPose(Body thing, Body holder, Pose dest) {
        HoldingLocation location = holder.shape().holdingLocation(thing.holderSlot());
        if (location == null
                || !(holder.entity() instanceof EntityHandle handle && handle.isDrawnBlended())
                || location.part() < 0
                || location.part() >= holder.shape().partCount()) {
            return carrying.applyGrip(thing, holder, dest);
        }
        dest.combine(partPose(holder, location.part(), grip)).combine(location.frame());
        return dest;
    }

    DrawnParts parts() {
        return parts;
    }

    Frame partPose(Body body, int part, Frame dest) {
        double behind = shareBehind(body);
        double span = body.activity().updateTime() - body.activity().previousTime();
        return parts.pose(body, part, span * behind, dest).scaleOrigin(body.scale());
    }

    /** How far the moment shown lies before the end of the body's last tick, as a share of that tick from 0 to 1. */
    double shareBehind(Body body) {
        double end = body.updateTime();
        double span = end - body.activity().previousTime();
        double shown = clock.hostTime() - delay;
        return span > 0 && body.isPlaced() ? Math.max(0, Math.min(1, (end - shown) / span)) : 0;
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
