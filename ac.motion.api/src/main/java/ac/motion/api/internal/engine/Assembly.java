package ac.motion.api.internal.engine;

import ac.motion.api.collision.CollisionRules;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.check.OwnerThread;
import ac.motion.api.internal.feed.Feeds;
import ac.motion.api.internal.navigate.Navigation;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.plugin.Plugins;
import ac.motion.api.internal.plugin.Resources;
import ac.motion.api.internal.plugin.Selection;
import ac.motion.api.internal.report.Following;
import ac.motion.api.internal.route.Connection;
import ac.motion.api.internal.route.Launches;
import ac.motion.api.internal.route.Resumptions;
import ac.motion.api.internal.route.Router;
import ac.motion.api.internal.save.Saver;
import ac.motion.api.internal.view.Entities;
import ac.motion.api.internal.view.Neighbours;
import ac.motion.api.internal.view.Rendering;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens the providers and puts a world together, layer by layer. Each part is handed only those that it uses. */
public final class Assembly {
    private Assembly() {}

    public static HostAccess build(
            Settings settings,
            Selection selection,
            @Nullable Path gameFiles,
            CollisionRules rules,
            @Nullable Consumer<MotionEvent> outgoing,
            List<WorldListener> listeners) {
        Notices notices = new Notices();
        listeners.forEach(notices::addListener);
        Tally tally = new Tally();
        Warnings warnings = new Warnings(notices, tally);
        Resources resources = new Resources(settings.profile(), gameFiles, warnings);
        Roster roster = new Roster();
        Plugins plugins;
        Navigation navigation;
        try {
            plugins = Plugins.open(selection, resources, rules, settings.refusedFindings() != null);
            navigation = new Navigation(plugins, roster, warnings);
        } catch (RuntimeException e) {
            resources.close();
            throw e;
        }

        Foundation base = new Foundation(
                settings,
                plugins,
                navigation,
                roster,
                new Clock(),
                new ActiveArea(roster),
                new OwnerThread(),
                notices,
                warnings,
                tally);
        return buildOn(base, resources, outgoing);
    }

    private static HostAccess buildOn(Foundation base, Resources resources, @Nullable Consumer<MotionEvent> outgoing) {
        Roster roster = base.roster();
        Clock clock = base.clock();
        Notices notices = base.notices();
        Plugins plugins = base.plugins();
        double fixedStep = base.settings().fixedStep();

        PhysicsLayer physics = PhysicsLayer.build(base);
        ManagersLayer managers = ManagersLayer.build(base, physics);
        ControlLayer control = ControlLayer.build(base, physics, managers, outgoing);
        Rendering rendering = new Rendering(clock, physics.carrying(), fixedStep);
        Entities entities =
                new Entities(rendering, managers.contributors(), managers.steadyVelocity(), clock, base.owner());
        StepLayer step = StepLayer.build(base, physics, managers, control.policies(), entities);
        Connection connection = new Connection(base.tally());
        Resumptions resumptions =
                new Resumptions(step.relocation(), managers.orders(), step.newOrders(), managers.contributors(), clock);
        Following following = ReportLayer.build(base, step.relocation());
        Launches launches = new Launches(
                roster, clock, managers.steadyVelocity(), physics.geometry(), step.relocation(), physics.flight());
        Router router =
                RouteLayer.build(base, physics, managers, control, step, following, launches, connection, resumptions);

        Turns turns = new Turns(base.owner());
        WorldState state =
                new WorldState(clock, base.area(), roster, connection, plugins.sceneIfAny(), managers.chain(), notices);
        Engine engine = new Engine(
                turns,
                clock,
                router,
                step.ticker(),
                state,
                notices,
                control.reporter(),
                new LongFrames(base),
                fixedStep);
        Feeds feeds = new Feeds(roster, clock, base.area(), plugins.assets(), notices, engine);
        int most = base.settings().maxEntities();
        Directory directory = new Directory(roster, base.area(), connection, new Neighbours(roster));
        return new HostAccess(
                engine,
                turns,
                base.settings(),
                plugins,
                resources,
                notices,
                base.tally(),
                directory,
                new HostCombat(engine, directory, launches),
                new Transports(engine, turns, plugins.transports(), resources, base.warnings(), base.tally()),
                new CheckedQueries(turns, plugins.sceneIfAny()),
                control.jumps(),
                base.navigation(),
                feeds,
                new Saver(roster, base.area(), connection, resumptions, feeds, engine, most));
    }
}
