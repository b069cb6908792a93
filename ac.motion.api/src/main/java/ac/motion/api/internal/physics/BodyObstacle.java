package ac.motion.api.internal.physics;

import ac.motion.api.asset.Setup;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Touches;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import org.jspecify.annotations.Nullable;

/** A body as the collision scene and the host's collision rules see it. */
final class BodyObstacle implements Obstacle {
    /** Two bodies that merely touch are further apart than this share of their radii. */
    private static final float OVERLAP = 0.98f;

    private final Body body;

    BodyObstacle(Body body) {
        this.body = body;
    }

    Body body() {
        return body;
    }

    @Override
    public int id() {
        return body.id();
    }

    @Override
    public PositionView position() {
        return body.position();
    }

    @Override
    public @Nullable Setup setup() {
        return body.setup();
    }

    @Override
    public Setup shape() {
        return body.shape();
    }

    @Override
    public float scale() {
        return body.scale();
    }

    @Override
    public int physicsState() {
        return body.physicsState();
    }

    @Override
    public boolean has(Trait trait) {
        return body.has(trait);
    }

    /** A missile passes every creature but its target, so one that is its own target passes them all. */
    @Override
    public int target() {
        int target = body.attributes().missileTarget();
        return target == 0 && body.rules().leavesHitsToServer() ? body.id() : target;
    }

    /** Two remotes that a server's positions have put inside each other would otherwise hold each other fast. */
    @Override
    public boolean ignoresCreatures() {
        Touches touches = body.touchesIfAny();
        if (touches == null || !isRemoteCreature(body)) {
            return false;
        }
        for (int i = 0; i < touches.size(); i++) {
            Body other = touches.get(i);
            if (isRemoteCreature(other)
                    && other.position().distanceTo(body.position()) < OVERLAP * (girth(body) + girth(other))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Frame partFrame(int part, Frame dest) {
        return body.partFrame(part, dest);
    }

    private static boolean isRemoteCreature(Body body) {
        return body.isCreature() && body.isSweepable() && body.rules().leavesHitsToServer();
    }

    /** The radius of the sphere that it is swept with. */
    private static float girth(Body body) {
        return body.shape().spheres().get(0).radius() * body.scale();
    }
}
