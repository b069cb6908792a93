package ac.motion.api.internal.engine;

import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.control.Policies;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.managers.Orders;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.internal.player.Jumps;
import ac.motion.api.internal.report.Following;
import ac.motion.api.internal.route.ClientReports;
import ac.motion.api.internal.route.Connection;
import ac.motion.api.internal.route.Descriptions;
import ac.motion.api.internal.route.Drops;
import ac.motion.api.internal.route.EntityEvents;
import ac.motion.api.internal.route.HostActions;
import ac.motion.api.internal.route.Launches;
import ac.motion.api.internal.route.MovementUpdates;
import ac.motion.api.internal.route.Players;
import ac.motion.api.internal.route.PortalSpace;
import ac.motion.api.internal.route.PositionUpdates;
import ac.motion.api.internal.route.Resumptions;
import ac.motion.api.internal.route.Router;
import ac.motion.api.internal.route.Spawner;
import ac.motion.api.internal.route.StateUpdates;
import ac.motion.api.internal.route.Teleports;
import ac.motion.api.internal.route.WorldEvents;
import ac.motion.api.internal.step.Holding;
import ac.motion.api.internal.step.LifeCycle;
import ac.motion.api.internal.step.Relocation;

/** Puts together the router, and the classes that apply each kind of event. */
final class RouteLayer {
    private RouteLayer() {}

    static Router build(
            Foundation base,
            PhysicsLayer physics,
            ManagersLayer managers,
            ControlLayer control,
            StepLayer step,
            Following following,
            Launches launches,
            Connection connection,
            Resumptions resumptions) {
        Roster roster = base.roster();
        Clock clock = base.clock();
        Notices notices = base.notices();
        Tally tally = base.tally();
        Flight flight = physics.flight();
        Orders orders = managers.orders();
        Contributors contributors = managers.contributors();
        Policies policies = control.policies();
        Jumps jumps = control.jumps();
        Relocation relocation = step.relocation();
        Holding holding = step.holding();
        LifeCycle lifeCycle = step.lifeCycle();

        PortalSpace portalSpace = new PortalSpace(
                connection,
                roster,
                notices,
                base.settings().sendsLoginComplete() ? control.reporter()::sendLoginComplete : body -> {});
        Teleports teleports = new Teleports(step.ties(), relocation, portalSpace, clock, notices, tally);
        PositionUpdates positions =
                new PositionUpdates(teleports, relocation, holding, contributors, flight, notices, tally);
        MovementUpdates movements = new MovementUpdates(orders, step.newOrders(), contributors, flight);
        StateUpdates states = new StateUpdates(physics.attributes(), holding, portalSpace);
        ClientReports reports = new ClientReports(following, jumps, orders, managers.groundEdges(), flight, notices);
        Players players =
                new Players(roster, base.area(), connection, policies, control.keyboard(), jumps, reports, portalSpace);
        HostActions host = new HostActions(relocation, teleports, flight, orders, contributors, policies, clock);
        Drops drops = new Drops(roster, physics.geometry(), host);
        Descriptions descriptions =
                new Descriptions(roster, relocation, holding, teleports, positions, movements, states);

        int most = base.settings().maxEntities();
        Spawner spawner = new Spawner(
                roster, connection, lifeCycle, descriptions, players, step.ties(), contributors, base.warnings(), most);
        WorldEvents worldEvents = new WorldEvents(connection, base.area(), lifeCycle, players, portalSpace, following);
        EntityEvents entityEvents = new EntityEvents(
                positions, movements, states, players, host, launches, drops, resumptions, contributors);
        return new Router(roster, clock, tally, connection, spawner, worldEvents, entityEvents, players);
    }
}
