package ac.motion.api.internal.plugin;

import ac.motion.api.collision.CollisionRules;
import ac.motion.api.spi.Animator;
import ac.motion.api.spi.CollisionResolver;
import ac.motion.api.spi.CollisionScene;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.spi.MoveToDriver;
import ac.motion.api.spi.OffsetAdjuster;
import ac.motion.api.spi.PerEntity;
import ac.motion.api.spi.Playbacks;
import ac.motion.api.spi.PlayerJudge;
import ac.motion.api.spi.Provider;
import ac.motion.api.spi.ReportJudge;
import ac.motion.api.spi.RouteContext;
import ac.motion.api.spi.RouteFinder;
import ac.motion.api.spi.RoutePlanner;
import ac.motion.api.spi.Steering;
import ac.motion.api.spi.TransportDecoder;
import ac.motion.api.spi.WorldContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A world's opened providers. Those that only one can serve are null where there is none. The route finder is opened last, by a call, since it needs to know the world's bodies. */
public record Plugins(
        Assets assets,
        List<Opened<PerEntity<OffsetAdjuster>>> contributors,
        @Nullable Opened<Playbacks> animator,
        @Nullable Opened<PerEntity<Steering>> driver,
        @Nullable Opened<CollisionScene> scene,
        Function<RouteContext, @Nullable Opened<RoutePlanner>> routeFinder,
        @Nullable Opened<PerEntity<PlayerJudge>> referee,
        Map<String, TransportDecoder> transports,
        List<Provider> providers,
        boolean expectsFiles) {

    public @Nullable CollisionScene sceneIfAny() {
        return scene == null ? null : scene.instance();
    }

    public static Plugins open(Selection selection, Resources resources, CollisionRules rules, boolean refereed) {
        WorldContext world = resources.context();
        boolean offered = world.gameFiles().isPresent() || selection.isGiven(GeometryProvider.class);
        boolean readable = !selection.ranked(GeometryProvider.class).isEmpty();
        if (offered && !readable) {
            world.warnOnce("The game files are not read, because ac.motion.dat is absent.");
        }
        Assets assets = new Assets(
                selection.ranked(GeometryProvider.class).stream()
                        .map(p -> resources.keep(p.id(), p.open(world)))
                        .toList(),
                selection.ranked(MotionTableProvider.class).stream()
                        .map(p -> resources.keep(p.id(), p.open(world)))
                        .toList());
        Map<String, TransportDecoder> transports = new HashMap<>();
        selection.ranked(TransportDecoder.class).stream()
                .collect(Collectors.groupingBy(Provider::id))
                .forEach((id, same) -> transports.put(id, selection.best(same).orElseThrow()));
        Optional<RouteFinder> finder = selection.best(selection.ranked(RouteFinder.class));
        return new Plugins(
                assets,
                selection.contributors().stream()
                        .map(p -> resources.keep(p.id(), p.open(world)))
                        .toList(),
                selection
                        .best(selection.ranked(Animator.class))
                        .map(p -> resources.keep(p.id(), p.open(world)))
                        .orElse(null),
                selection
                        .best(selection.ranked(MoveToDriver.class))
                        .map(p -> resources.keep(p.id(), p.open(world)))
                        .orElse(null),
                selection
                        .best(selection.ranked(CollisionResolver.class))
                        .map(p -> resources.keep(p.id(), p.open(world, assets, rules)))
                        .orElse(null),
                surroundings -> finder.map(p -> resources.keep(p.id(), p.open(world, surroundings)))
                        .orElse(null),
                refereed ? openReferee(selection, resources) : null,
                Map.copyOf(transports),
                selection.all(),
                offered && readable);
    }

    private static @Nullable Opened<PerEntity<PlayerJudge>> openReferee(Selection selection, Resources resources) {
        ReportJudge judge = selection.best(selection.ranked(ReportJudge.class)).orElse(null);
        if (judge == null) {
            resources.context().warnOnce("No report is judged, because ac.motion.referee is absent.");
            return null;
        }
        return resources.keep(judge.id(), judge.open(resources.context()));
    }
}
