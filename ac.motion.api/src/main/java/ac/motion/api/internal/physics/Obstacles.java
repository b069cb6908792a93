package ac.motion.api.internal.physics;

import ac.motion.api.collision.Obstacle;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.spi.CollisionScene;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps the collision scene, if there is one, told of the bodies and of where they are. */
public final class Obstacles {
    private final @Nullable Opened<CollisionScene> scene;

    public Obstacles(@Nullable Opened<CollisionScene> scene) {
        this.scene = scene;
    }

    /** Makes the view through which the scene reads a body. */
    public static Obstacle viewOf(Body body) {
        return new BodyObstacle(body);
    }

    public void add(Body body) {
        tell(body, (to, added) -> added.setSceneHandle(to.add(added.obstacle())));
    }

    public void remove(Body body) {
        tell(body, (to, removed) -> to.remove(removed.sceneHandle()));
    }

    public void afterTick(Clock clock) {
        tell(clock, (to, time) -> to.tick(time.now()));
    }

    /** Lists a body in the cells that its latest sweep or placement ended in. */
    void list(Body body) {
        tell(body, (to, listed) -> to.list(listed.sceneHandle()));
    }

    void listUnswept(Body body) {
        tell(body, (to, listed) -> to.listUnswept(listed.sceneHandle()));
    }

    void tilted(Body body) {
        tell(body, (to, turned) -> to.tilted(turned.sceneHandle()));
    }

    void unlist(Body body) {
        tell(body, (to, listed) -> to.unlist(listed.sceneHandle()));
    }

    /** Whether another body is inside this one. */
    boolean isOccupied(Body body) {
        return scene != null
                && scene.guard()
                        .test(scene.instance(), body, 0, (in, solid, unused) -> in.isOccupied(solid.sceneHandle()));
    }

    private <A> void tell(A argument, BiConsumer<CollisionScene, A> call) {
        if (scene != null) {
            scene.guard().run(scene.instance(), argument, call);
        }
    }
}
