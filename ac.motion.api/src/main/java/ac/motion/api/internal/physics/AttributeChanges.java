package ac.motion.api.internal.physics;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.internal.body.Attributes;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;

/** Changes to a body's physics state and size, by the server or by an animation's hooks. */
public final class AttributeChanges {
    private static final float LEAST_SCALE = 0.001f;
    private static final float GREATEST_SCALE = 1000;

    private final Obstacles obstacles;
    private final Collisions collisions;
    private final Clock clock;

    public AttributeChanges(Obstacles obstacles, Collisions collisions, Clock clock) {
        this.clock = clock;
        this.obstacles = obstacles;
        this.collisions = collisions;
    }

    /** Replaces every bit. A new gravity bit takes effect at the next commit, so a body that hangs still stays. */
    public void setPhysicsState(Body body, int state) {
        boolean wasHidden = body.is(PhysicsState.HIDDEN);
        if (!wasHidden && (state & PhysicsState.HIDDEN) != 0) {
            collisions.endAll(body);
        }
        if ((body.physicsState() & ~state & PhysicsState.ETHEREAL) != 0) {
            body.attributes().noteChange(clock.now());
        }
        body.attributes().setPhysicsState(state);
        if (wasHidden != body.is(PhysicsState.HIDDEN)) {
            showOrHide(body, !wasHidden);
        }
        if (Flight.isSpentMissile(body)) {
            body.motion().stop();
            body.motion().setOmega(0, 0, 0);
            body.motion().suspendGravity();
        }
    }

    public void applyHook(Body body, AnimationHook hook) {
        Attributes attributes = body.attributes();
        if (hook.type() == HookType.ETHEREAL) {
            attributes.setBits(PhysicsState.ETHEREAL, true);
            attributes.setWantsSolid(hook.intValue(0) == 0);
            continueHooks(body, 0);
        } else if (hook.type() == HookType.SCALE) {
            attributes.scaleTo(
                    Math.max(LEAST_SCALE, Math.min(GREATEST_SCALE, hook.floatValue(0))),
                    Math.max(Float.MIN_NORMAL, hook.floatValue(1)));
            continueHooks(body, Float.MIN_NORMAL);
        } else if (hook.type() == HookType.SET_OMEGA) {
            body.motion().setOmega(hook.floatValue(0), hook.floatValue(1), hook.floatValue(2));
        }
    }

    /** Goes on with what hooks have begun: turning solid once nobody is inside, and growing or shrinking. */
    public void continueHooks(Body body, float dt) {
        Attributes attributes = body.attributes();
        if (attributes.wantsSolid()) {
            attributes.setBits(PhysicsState.ETHEREAL, false);
            attributes.setWantsSolid(body.isPlaced() && obstacles.isOccupied(body));
            attributes.setBits(PhysicsState.ETHEREAL, attributes.wantsSolid());
            attributes.noteChange(clock.now());
        }
        if (attributes.isScaling() && dt > 0) {
            attributes.continueScaling(dt);
            if (body.isPlaced() && !body.location().isOnFallback()) {
                obstacles.listUnswept(body);
            }
        }
    }

    private static void showOrHide(Body body, boolean hidden) {
        body.attributes().setBits(PhysicsState.REPORT_COLLISIONS, !hidden);
        body.attributes().setBits(PhysicsState.IGNORE_COLLISIONS, hidden);
        for (Body thing : body.held()) {
            thing.attributes().setBits(PhysicsState.NO_DRAW, hidden);
        }
        body.interpreter().requests().flush();
    }
}
