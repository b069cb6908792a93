package ac.motion.api.internal.managers;

import ac.motion.api.command.Movement;
import ac.motion.api.internal.body.Activity;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Location;
import ac.motion.api.internal.body.Pilot;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.AdjustContext;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A body as its adjusters see it. */
final class AdjusterView extends PluginView implements AdjustContext {
    AdjusterView(Body body, PluginRequests requests) {
        super(body, requests);
    }

    @Override
    public boolean blipTo(PositionView position) {
        return requests().blip(body(), position, false);
    }

    @Override
    public boolean blipAmongRemotes(PositionView position) {
        return requests().blip(body(), position, true);
    }

    @Override
    public @Nullable PositionView positionOf(int id) {
        return requests().positionOf(id);
    }

    @Override
    public boolean isStuck() {
        return requests().isStuck(body());
    }

    @Override
    public float lag() {
        // A body that is not ticked, because it is far from the viewer, never makes up for the time.
        Activity activity = body().activity();
        return activity.isActive() ? (float) (now() - activity.updateTime()) : 0;
    }

    @Override
    public Vector3f ballisticVelocity(Vector3f dest) {
        return dest.set(body().ballisticVelocity());
    }

    @Override
    public void stopSliding() {
        Flight.stopSliding(body());
    }

    @Override
    public void stopFalling() {
        Flight.stopFalling(body());
    }

    @Override
    public float fallbackGroundHeight() {
        Location location = body().location();
        return location.isOnFallback() && location.hasGround() ? location.groundHeight() : Float.NaN;
    }

    @Override
    public void cancelOrder() {
        requests().cancelOrder(body());
    }

    @Override
    public boolean isAutonomous() {
        return body().interpreter().isAutonomous();
    }

    @Override
    public int setupId() {
        return body().description().setup();
    }

    @Override
    public boolean hasOwnTable() {
        return body().hasOwnTable();
    }

    @Override
    public Vector3f linkTravel(Vector3f dest) {
        return requests().previewLinks(body()).origin(dest).mul(scale());
    }

    @Override
    public float metresToArrival() {
        Pilot pilot = body().pilot();
        Movement order = body().order();
        return pilot == null || order == null
                ? 0
                : Math.max(
                        0, pilot.steering().distanceLeft() - order.parameters().distanceToObject());
    }
}
