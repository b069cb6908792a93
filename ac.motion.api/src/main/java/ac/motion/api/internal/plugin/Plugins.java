package ac.motion.api.internal.plugin;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.TableSource;
import ac.motion.api.collision.CollisionRules;
import ac.motion.api.spi.AdjustOffsetContributor;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
        Candidates candidates = selection.candidates();
        boolean offered = world.gameFiles().isPresent() || selection.isGiven(GeometryProvider.class);
        boolean readable = !candidates.ranked(GeometryProvider.class).isEmpty();
        if (offered && !readable) {
            world.warnOnce("The game files are not read, because ac.motion.dat is absent.");
        }
        Assets assets = openAssets(candidates, resources);
        List<Opened<PerEntity<OffsetAdjuster>>> contributors = new ArrayList<>();
        for (AdjustOffsetContributor contributor : candidates.ranked(AdjustOffsetContributor.class)) {
            contributors.add(resources.keep(contributor.id(), contributor.open(world)));
        }
        Animator animator = candidates.best(Animator.class);
        MoveToDriver driver = candidates.best(MoveToDriver.class);
        CollisionResolver resolver = candidates.best(CollisionResolver.class);
        RouteFinder finder = candidates.best(RouteFinder.class);
        return new Plugins(
                assets,
                List.copyOf(contributors),
                animator == null ? null : resources.keep(animator.id(), animator.open(world)),
                driver == null ? null : resources.keep(driver.id(), driver.open(world)),
                resolver == null ? null : resources.keep(resolver.id(), resolver.open(world, assets, rules)),
                surroundings -> finder == null ? null : resources.keep(finder.id(), finder.open(world, surroundings)),
                refereed ? openReferee(candidates, resources) : null,
                candidates.bestById(TransportDecoder.class),
                candidates.all(),
                offered && readable);
    }

    private static Assets openAssets(Candidates candidates, Resources resources) {
        List<Opened<GeometrySource>> geometry = new ArrayList<>();
        for (GeometryProvider provider : candidates.ranked(GeometryProvider.class)) {
            geometry.add(resources.keep(provider.id(), provider.open(resources.context())));
        }
        List<Opened<TableSource>> tables = new ArrayList<>();
        for (MotionTableProvider provider : candidates.ranked(MotionTableProvider.class)) {
            tables.add(resources.keep(provider.id(), provider.open(resources.context())));
        }
        return new Assets(geometry, tables);
    }

    private static @Nullable Opened<PerEntity<PlayerJudge>> openReferee(Candidates candidates, Resources resources) {
        ReportJudge judge = candidates.best(ReportJudge.class);
        if (judge == null) {
            resources.context().warnOnce("No report is judged, because ac.motion.referee is absent.");
            return null;
        }
        return resources.keep(judge.id(), judge.open(resources.context()));
    }
}
