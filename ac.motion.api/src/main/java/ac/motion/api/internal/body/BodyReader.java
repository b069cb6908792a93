package ac.motion.api.internal.body;

import ac.motion.api.body.BodyView;
import ac.motion.api.body.Controller;
import ac.motion.api.body.Trait;
import ac.motion.api.collision.Mover;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.PositionView;
import org.joml.Vector3f;

/** What hosts and plugins alike may read of a body. Nothing that it returns can be cast to a part of the body. */
public abstract class BodyReader implements BodyView {
    private final Body body;

    protected BodyReader(Body body) {
        this.body = body;
    }

    protected final Body body() {
        return body;
    }

    @Override
    public final int id() {
        return body.id();
    }

    @Override
    public final PositionView position() {
        return body.position();
    }

    public final Mover mover() {
        return body.obstacle();
    }

    @Override
    public final Controller controller() {
        return body.controller();
    }

    @Override
    public final boolean has(Trait trait) {
        return body.has(trait);
    }

    @Override
    public final int physicsState() {
        return body.physicsState();
    }

    @Override
    public final float scale() {
        return body.scale();
    }

    @Override
    public final float radius() {
        return body.radius();
    }

    @Override
    public final float height() {
        return body.height();
    }

    @Override
    public final boolean inContact() {
        return body.motion().inContact();
    }

    @Override
    public final boolean onWalkable() {
        return body.motion().onWalkable();
    }

    @Override
    public final Vector3f velocity(Vector3f dest) {
        return body.position()
                .fromOwnAxes(body.propulsion().right(), body.propulsion().forward(), 0, dest)
                .add(body.motion().velocity());
    }

    @Override
    public final Vector3f measuredVelocity(Vector3f dest) {
        return body.motion().measured(dest);
    }

    @Override
    public final Vector3f omega(Vector3f dest) {
        return dest.set(body.motion().omega()).add(0, 0, body.propulsion().spin());
    }

    @Override
    public final MotionCommand style() {
        return body.interpreter().played().style();
    }

    @Override
    public final MotionCommand forward() {
        return body.interpreter().played().forward();
    }

    @Override
    public final float forwardSpeed() {
        return body.interpreter().played().forwardSpeed();
    }

    @Override
    public final float sidestepSpeed() {
        return body.interpreter().played().sidestepSpeed();
    }

    @Override
    public final float turnSpeed() {
        return body.interpreter().played().turnSpeed();
    }

    @Override
    public final float runRate() {
        return body.interpreter().runRate();
    }

    @Override
    public final Vector3f stateVelocity(Vector3f dest) {
        return body.interpreter().stateVelocity(dest);
    }

    @Override
    public final boolean hasOrder() {
        return body.order() != null;
    }
}
