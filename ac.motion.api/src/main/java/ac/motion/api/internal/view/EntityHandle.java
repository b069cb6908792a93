package ac.motion.api.internal.view;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.Setup;
import ac.motion.api.body.Presence;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.BodyReader;
import ac.motion.api.internal.body.Pilot;
import ac.motion.api.internal.navigate.Navigation;
import ac.motion.api.navigation.Route;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.spi.Playback;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A body as the host sees it. */
final class EntityHandle extends BodyReader implements Entity {
    private final Entities entities;
    private @Nullable Object userData;
    private boolean drawnBlended;

    EntityHandle(Body body, Entities entities) {
        super(body);
        this.entities = entities;
    }

    @Override
    public String name() {
        return body().description().name();
    }

    @Override
    public Spawn description() {
        return body().description();
    }

    @Override
    public Presence presence() {
        return body().presence();
    }

    @Override
    public boolean isInWorld() {
        return body().root().isPlaced();
    }

    @Override
    public @Nullable Entity parent() {
        Body holder = body().holder();
        return holder == null ? null : holder.entity();
    }

    @Override
    public @Nullable Object userData() {
        return userData;
    }

    @Override
    public void setUserData(@Nullable Object userData) {
        entities.requireOwner();
        this.userData = userData;
    }

    @Override
    public Pose renderPose(Pose dest) {
        return entities.rendering().pose(body(), dest);
    }

    @Override
    public void renderPose(Vector3d position, Quaternionf rotation) {
        entities.rendering().inWorld(body(), position, rotation);
    }

    @Override
    public void renderPose(int landblock, Vector3f position, Quaternionf rotation) {
        entities.rendering().inLandblock(body(), landblock, position, rotation);
    }

    @Override
    public MotionCommand playingStyle() {
        Playback table = body().interpreter().requests().table();
        return table == null ? style() : table.style();
    }

    @Override
    public MotionCommand playingSubstate() {
        Playback table = body().interpreter().requests().table();
        return table == null ? forward() : table.substate();
    }

    @Override
    public int animation() {
        Playback playback = body().interpreter().requests().playback();
        return playback == null ? 0 : playback.animation();
    }

    @Override
    public double animationFrame() {
        Playback playback = body().interpreter().requests().playback();
        return playback == null ? 0 : playback.frame();
    }

    @Override
    public float animationRate() {
        return body().interpreter().requests().frameRate();
    }

    @Override
    public int partCount() {
        return body().shape().partCount();
    }

    @Override
    public Frame partPose(int part, Frame dest) {
        return body().partFrame(Objects.checkIndex(part, partCount()), dest).scaleOrigin(body().scale());
    }

    @Override
    public Setup figure() {
        return entities.rendering().parts().figure(body());
    }

    @Override
    public Frame renderPartPose(int part, Frame dest) {
        entities.rendering().partPose(body(), part, dest);
        drawnBlended = true;
        return dest;
    }

    /** Whether the host has ever asked for a blended pose of one of its parts. */
    boolean isDrawnBlended() {
        return drawnBlended;
    }

    @Override
    public @Nullable Animation figureAnimation() {
        return entities.rendering().parts().animation(body());
    }

    @Override
    public @Nullable Movement order() {
        return body().order();
    }

    @Override
    public @Nullable Route route() {
        return Navigation.routeOf(body());
    }

    @Override
    public float orderDistanceLeft() {
        Pilot pilot = body().pilot();
        return pilot == null || !hasOrder() ? 0 : pilot.steering().distanceLeft();
    }

    @Override
    public double orderStalledSeconds() {
        Pilot pilot = body().pilot();
        return pilot == null || !hasOrder() ? 0 : pilot.steering().stalledSeconds(entities.now());
    }

    @Override
    public boolean isStuck() {
        return entities.isStuck(body());
    }

    @Override
    public Vector3f steadyVelocity(Vector3f dest) {
        return entities.steadyVelocity(body(), dest);
    }

    @Override
    public int stamp(Stamp stamp) {
        return body().latestStamp(stamp);
    }

    @Override
    public String toString() {
        return "entity " + CellId.format(id());
    }
}
