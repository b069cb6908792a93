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

/** Follows a carried target. Most entities never get a position or walk, so it has no other state until one does. */
final class SmoothFollower implements Interpolator {
    private final Profile profile;
    private @Nullable Pursuit pursuit;

    SmoothFollower(Profile profile) {
        this.profile = profile;
    }

    @Override
    public void interpolateTo(AdjustContext body, PositionView position, boolean keepHeading) {
        pursuit().mailbox.addPosition(position, body.lag(), true, keepHeading);
    }

    @Override
    public void airborneAt(AdjustContext body, PositionView position, @Nullable Vector3fc velocity) {
        pursuit().mailbox.addPosition(position, body.lag(), false, false);
    }

    @Override
    public void movementChanged(AdjustContext body) {
        if (pursuit != null || (body.controller() == Controller.SERVER && Pace.goesForward(body))) {
            pursuit().movementChanged(body);
        }
    }

    @Override
    public void stopInterpolating() {
        if (pursuit != null) {
            pursuit.mailbox.clear();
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
        return pursuit == null;
    }

    @Override
    public SmoothFollower copy() {
        SmoothFollower copy = new SmoothFollower(profile);
        if (pursuit != null) {
            copy.pursuit().set(pursuit);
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

    private Pursuit pursuit() {
        if (pursuit == null) {
            pursuit = new Pursuit(profile);
        }
        return pursuit;
    }
}
