package ac.motion.interp;

import ac.motion.api.body.Controller;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Frame;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.Interpolator;
import ac.motion.api.state.StateHash;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Follows one entity's sender. Most entities never get a position or a movement, so it has no other state until then. */
final class SmoothFollower implements Interpolator {
    private final Profile profile;
    private final SetupPaces kin;
    private @Nullable Pursuit pursuit;

    SmoothFollower(Profile profile, SetupPaces kin) {
        this.kin = kin;
        this.profile = profile;
    }

    @Override
    public void interpolateTo(AdjustContext body, PositionView position, boolean keepHeading) {
        pursuit(body).observe(body, position, true, keepHeading);
    }

    @Override
    public void airborneAt(AdjustContext body, PositionView position, @Nullable Vector3fc velocity) {
        pursuit(body).observe(body, position, false, false);
    }

    @Override
    public void movementChanged(AdjustContext body) {
        if (pursuit != null || body.controller() == Controller.SERVER) {
            pursuit(body).movementChanged(body);
        }
    }

    @Override
    public void stopInterpolating() {
        if (pursuit != null) {
            pursuit.restart();
        }
    }

    @Override
    public boolean isInterpolating() {
        return pursuit != null && pursuit.isCorrecting();
    }

    @Override
    public void adjust(AdjustContext body, Frame offset, float dt) {
        if (pursuit != null) {
            pursuit.adjust(body, offset, dt);
        }
    }

    @Override
    public void endSubstep(AdjustContext body, float dt) {
        if (pursuit != null) {
            pursuit.endSubstep(body, dt);
        }
    }

    @Override
    public boolean isIdle() {
        return pursuit == null || pursuit.isIdle();
    }

    @Override
    public SmoothFollower copy() {
        SmoothFollower copy = new SmoothFollower(profile, kin);
        if (pursuit != null) {
            copy.pursuit = new Pursuit(profile, kin);
            copy.pursuit.set(pursuit);
        }
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        hash.add(pursuit != null);
        if (pursuit != null) {
            pursuit.hash(hash);
        }
    }

    private Pursuit pursuit(AdjustContext body) {
        if (pursuit == null) {
            pursuit = new Pursuit(profile, kin);
            pursuit.begin(body);
        }
        return pursuit;
    }
}
