package ac.motion.api.internal.sim;

import ac.motion.api.command.HoldKey;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.MotionResult;
import ac.motion.api.internal.check.Require;
import ac.motion.api.query.Queries;
import ac.motion.api.space.CellId;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.CollisionScene;
import ac.motion.api.spi.SteeringContext;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A body as a plugin sees it. Each request goes to the part of the pipeline that owns what it changes. */
final class PluginAccess extends BodyReader implements AdjustContext, SteeringContext {
    PluginAccess(Simulation sim, Body body) {
        super(sim, body);
    }

    @Override
    public double now() {
        return sim.now;
    }

    @Override
    public Queries queries() {
        CollisionScene scene = sim.scene();
        return scene == null ? Queries.none() : scene.queries();
    }

    @Override
    public void setHeading(float degrees) {
        sim.mover.turnTo(body, Require.finite("the heading", degrees));
    }

    @Override
    public void watch(int target, float radius, float lead) {
        sim.targets.watch(body, target, radius, Require.finite("the lead", lead));
    }

    @Override
    public void stopWatching() {
        sim.targets.stopWatching(body);
    }

    @Override
    public boolean blipTo(PositionView position) {
        sim.chain.requireEndOfSubstep();
        return sim.mover.blip(body, position);
    }

    @Override
    public @Nullable PositionView positionOf(int id) {
        Body other = sim.roster.find(id);
        return other == null || other.pose.cell() == CellId.NOWHERE ? null : other.pose;
    }

    @Override
    public boolean isStuck() {
        return sim.chain.isStuck(body);
    }

    @Override
    public float lag() {
        // A body that rests far from the viewer never makes up for the time.
        return body.active ? (float) (sim.now - body.updateTime) : 0;
    }

    @Override
    public Vector3f ballisticVelocity(Vector3f dest) {
        return dest.set(body.motion.velocity);
    }

    @Override
    public void stopSliding() {
        body.motion.setVelocity(0, 0, body.motion.velocity.z);
    }

    @Override
    public float fallbackGroundHeight() {
        return body.onFallback && Float.isFinite(body.groundZ) ? body.groundZ : Float.NaN;
    }

    @Override
    public void cancelOrder() {
        sim.orders.cancel(body, MotionResult.INTERRUPTED);
    }

    @Override
    public MotionResult issue(MotionCommand command, float speed, HoldKey pace) {
        return body.interpreter.issue(command, Require.speed("the speed", speed), pace);
    }

    @Override
    public void release(MotionCommand command, HoldKey pace) {
        body.interpreter.release(command, pace);
    }

    @Override
    public void stopMotions() {
        body.interpreter.stopCompletely();
        body.interpreter.requests().finishIdle();
    }

    @Override
    public boolean motionsPending() {
        return body.interpreter.requests().anyPending();
    }

    @Override
    public float lead() {
        return body.watch == null ? 0 : body.watch.lead;
    }

    @Override
    public void setLead(float lead) {
        sim.targets.setLead(body, Require.finite("the lead", lead));
    }

    @Override
    public void stickTo(int target, float targetRadius) {
        sim.chain.stick(body, target, targetRadius);
    }

    @Override
    public void finished(MotionResult result) {
        sim.notices.orderFinished(body.entity, result);
    }
}
