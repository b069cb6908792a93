package ac.motion.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.MotionWorld;
import ac.motion.api.asset.Animation;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.collision.CollisionRules;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.event.Spawn;
import ac.motion.api.query.Queries;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Position;
import ac.motion.api.space.ReadOnlyPose;
import ac.motion.api.spi.AdjustOffsetContributor;
import ac.motion.api.spi.Animator;
import ac.motion.api.spi.CollisionResolver;
import ac.motion.api.spi.Contributes;
import ac.motion.api.spi.MoveToDriver;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Provider;
import ac.motion.api.spi.Stage;
import ac.motion.api.spi.TransportDecoder;
import ac.motion.api.spi.WorldContext;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Looks at every view that a world hands to each kind of plugin, and at the views that those lead to. */
class PluginViewsTest {
    /** What a host or another plugin has made, and not the world. */
    private static final Set<Class<?>> NOT_THE_WORLDS =
            Set.of(CollisionRules.class, GeometrySource.class, Queries.class);

    private final Set<String> seen = new TreeSet<>();
    private final Set<String> castable = new TreeSet<>();

    @Test
    void noViewCanBeCastToMoreThanItIs() throws ReflectiveOperationException {
        AdjustOffsetContributor sticky = Ours.provider(AdjustOffsetContributor.class, "sticky");
        ((ContributorContract) () -> new Wrapped(watched(sticky))).staysFinite();
        ((AnimatorContract) () -> watched(Ours.provider(Animator.class, "table"))).staysFinite();
        ((MoveToDriverContract) () -> watched(Ours.provider(MoveToDriver.class, "moveto"))).staysFinite();
        ((CollisionResolverContract) () -> watched(Ours.provider(CollisionResolver.class, "collision"))).staysFinite();
        try (MotionWorld world = MotionWorld.builder().build()) {
            world.transport(watched(Ours.provider(TransportDecoder.class, "net")));
            inspect(Obstacle.class, world.spawn(Spawn.builder(1).build()).mover());
        }

        assertThat(seen)
                .contains(
                        "AdjustContext",
                        "SteeringContext",
                        "TargetReport",
                        "PlaybackListener",
                        "Obstacle",
                        "Mover",
                        "PositionView",
                        "FrameView",
                        "WorldContext",
                        "EventSink");
        assertThat(castable).isEmpty();
    }

    @Test
    void theFramesOfTheGameFilesCannotBeCastEither() {
        Animation animation = Animation.builder(1, 2)
                .rootMotion(0, new Frame().setOrigin(0, 1, 0))
                .build();

        assertThat(Stream.of(animation.rootMotion(0), animation.rootMotion(1))).noneMatch(Frame.class::isInstance);
    }

    @SuppressWarnings("unchecked") // The proxy has every interface that the plugin has.
    private <P> P watched(P plugin) {
        return (P) Proxy.newProxyInstance(
                Provider.class.getClassLoader(), spisOf(plugin.getClass()), (proxy, method, arguments) -> {
                    for (int i = 0; i < method.getParameterCount(); i++) {
                        inspect(method.getParameterTypes()[i], arguments[i]);
                    }
                    if (method.getName().equals("equals")) {
                        return proxy == arguments[0];
                    }
                    Object result = method.invoke(plugin, arguments);
                    return Set.of("open", "create").contains(method.getName()) ? watched(result) : result;
                });
    }

    private static Class<?>[] spisOf(Class<?> type) {
        return Stream.of(type.getInterfaces())
                .filter(spi -> spi.getPackage().equals(Provider.class.getPackage()))
                .toArray(Class<?>[]::new);
    }

    private void inspect(Class<?> declared, Object view) throws ReflectiveOperationException {
        if (view == null
                || !declared.isInterface()
                || !declared.getName().startsWith("ac.motion.")
                || NOT_THE_WORLDS.contains(declared)) {
            return;
        }
        seen.add(declared.getSimpleName());
        if (view instanceof ReadOnlyPose || view instanceof Position) {
            return;
        }
        Class<?> widest = declared == Mover.class ? Obstacle.class : declared;
        if (Modifier.isPublic(view.getClass().getModifiers())
                || !Stream.of(view.getClass().getInterfaces()).allMatch(type -> type.isAssignableFrom(widest))) {
            castable.add(view.getClass().getName() + " as " + declared.getSimpleName());
        }
        for (Method getter : declared.getMethods()) {
            if (getter.getParameterCount() == 0 && getter.getReturnType().isInterface()) {
                inspect(getter.getReturnType(), getter.invoke(view));
            }
        }
    }

    @Contributes(stage = Stage.STICKY)
    private record Wrapped(AdjustOffsetContributor contributor) implements AdjustOffsetContributor {
        @Override
        public String id() {
            return "wrapped";
        }

        @Override
        public PerEntity<OffsetAdjuster> open(WorldContext world) {
            return contributor.open(world);
        }
    }
}
