package ac.motion.api.internal.sim;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import ac.motion.api.body.PhysicsState;

/** Changes to a body's physics state and size, by the server or by an animation's hooks. */
public final class States {
    private static final float LEAST_SCALE = 0.001f;
    private static final float GREATEST_SCALE = 1000;

    private final Simulation sim;

    States(Simulation sim) {
        this.sim = sim;
    }

    /** Replaces every bit. A new gravity bit takes effect at the next commit, so a body that hangs still stays. */
    public void setPhysicsState(Body body, int state) {
        boolean wasHidden = body.is(PhysicsState.HIDDEN);
        if (!wasHidden && (state & PhysicsState.HIDDEN) != 0) {
            sim.contacts.endAll(body);
        }
        body.physicsState = state;
        if (wasHidden != body.is(PhysicsState.HIDDEN)) {
            showOrHide(body, !wasHidden);
        }
        if (FallbackGround.isSpentMissile(body)) {
            body.motion.velocity.zero();
            body.motion.omega.zero();
            body.motion.accelerating = false;
        }
    }

    void applyHook(Body body, AnimationHook hook) {
        if (hook.type() == HookType.ETHEREAL) {
            body.physicsState |= PhysicsState.ETHEREAL;
            body.wantsSolid = hook.intValue(0) == 0;
            continueHooks(body, 0);
        } else if (hook.type() == HookType.SCALE) {
            body.scaleGoal = Math.max(LEAST_SCALE, Math.min(GREATEST_SCALE, hook.floatValue(0)));
            body.scaleSeconds = Math.max(Float.MIN_NORMAL, hook.floatValue(1));
            continueHooks(body, Float.MIN_NORMAL);
        } else if (hook.type() == HookType.SET_OMEGA) {
            body.motion.omega.set(hook.floatValue(0), hook.floatValue(1), hook.floatValue(2));
        }
    }

    /** Goes on with what hooks have begun: turning solid once nobody is inside, and growing or shrinking. */
    void continueHooks(Body body, float dt) {
        if (body.wantsSolid) {
            body.physicsState &= ~PhysicsState.ETHEREAL;
            body.wantsSolid = body.isPlaced() && sim.ground.isOccupied(body);
            body.physicsState |= body.wantsSolid ? PhysicsState.ETHEREAL : 0;
        }
        if (body.scaleSeconds > 0 && dt > 0) {
            body.scale = dt >= body.scaleSeconds
                    ? body.scaleGoal
                    : body.scale + (body.scaleGoal - body.scale) * dt / body.scaleSeconds;
            body.scaleSeconds = Math.max(0, body.scaleSeconds - dt);
            if (body.isPlaced() && !body.onFallback) {
                sim.ground.listUnswept(body);
            }
        }
    }

    private static void showOrHide(Body body, boolean hidden) {
        body.physicsState &= ~(PhysicsState.REPORT_COLLISIONS | PhysicsState.IGNORE_COLLISIONS);
        body.physicsState |= hidden ? PhysicsState.IGNORE_COLLISIONS : PhysicsState.REPORT_COLLISIONS;
        for (Body child : body.children) {
            child.physicsState =
                    hidden ? child.physicsState | PhysicsState.NO_DRAW : child.physicsState & ~PhysicsState.NO_DRAW;
        }
        body.interpreter.requests().flush();
    }
}
