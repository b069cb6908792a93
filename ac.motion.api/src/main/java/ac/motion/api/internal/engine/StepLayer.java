package ac.motion.api.internal.engine;

import ac.motion.api.internal.body.Clock;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.control.Policies;
import ac.motion.api.internal.managers.ContributorChain;
import ac.motion.api.internal.managers.Contributors;
import ac.motion.api.internal.managers.GroundEdges;
import ac.motion.api.internal.managers.Interpreters;
import ac.motion.api.internal.managers.ManagersTurn;
import ac.motion.api.internal.managers.NewOrders;
import ac.motion.api.internal.managers.Orders;
import ac.motion.api.internal.managers.PluginRequests;
import ac.motion.api.internal.managers.Targets;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.physics.AttributeChanges;
import ac.motion.api.internal.physics.Carrying;
import ac.motion.api.internal.physics.Obstacles;
import ac.motion.api.internal.physics.StateLocomotion;
import ac.motion.api.internal.physics.Sweeps;
import ac.motion.api.internal.plugin.Guard;
import ac.motion.api.internal.sight.Areas;
import ac.motion.api.internal.step.BodyFactory;
import ac.motion.api.internal.step.Holding;
import ac.motion.api.internal.step.Interception;
import ac.motion.api.internal.step.LifeCycle;
import ac.motion.api.internal.step.OutOfView;
import ac.motion.api.internal.step.Pipeline;
import ac.motion.api.internal.step.Relocation;
import ac.motion.api.internal.step.Ticker;
import ac.motion.api.internal.step.Ties;
import ac.motion.api.internal.view.Entities;

/** Puts together the pipeline, and what creates, places and removes bodies. */
record StepLayer(
        Relocation relocation, Holding holding, Ties ties, LifeCycle lifeCycle, NewOrders newOrders, Ticker ticker) {
    static StepLayer build(
            Foundation base, PhysicsLayer physics, ManagersLayer managers, Policies policies, Entities entities) {
        Roster roster = base.roster();
        Clock clock = base.clock();
        Notices notices = base.notices();
        Orders orders = managers.orders();
        Targets targets = managers.targets();
        ContributorChain chain = managers.chain();
        Contributors contributors = managers.contributors();
        GroundEdges edges = managers.groundEdges();
        AttributeChanges attributes = physics.attributes();
        Carrying carrying = physics.carrying();
        Obstacles obstacles = physics.obstacles();
        Guard animator = Guard.of(base.plugins().animator(), base.warnings());

        Sweeps sweeps = new Sweeps(physics.geometry(), obstacles, contributors::isInterpolating);
        Relocation relocation = new Relocation(
                physics.geometry(), sweeps, physics.commits(), carrying, edges, clock, notices, base.tally());
        PluginRequests requests = new PluginRequests(
                clock, roster, targets, orders, contributors, managers.blipPermit(), relocation, physics.geometry());
        Interpreters interpreters = new Interpreters(animator, orders, contributors, attributes, notices);
        BodyFactory factory = new BodyFactory(
                base.plugins(), base.warnings(), policies, interpreters, chain, requests, entities::entityFor);
        Holding holding = new Holding(relocation, carrying);
        Ties ties = new Ties(orders, contributors, targets, physics.collisions());
        LifeCycle lifeCycle = new LifeCycle(factory, roster, clock, obstacles, attributes, ties, holding, notices);
        NewOrders newOrders =
                new NewOrders(base.plugins().driver(), base.navigation(), orders, requests, roster, base.warnings());

        StateLocomotion locomotion = new StateLocomotion(animator);
        ManagersTurn turn = new ManagersTurn(targets, orders, chain);
        Interception interception = new Interception(roster, managers.steadyVelocity());
        Pipeline pipeline = new Pipeline(
                attributes, edges, locomotion, chain, contributors, sweeps, interception, relocation, turn);
        Areas areas =
                base.settings().dropsBehindWalls() ? new Areas(base.plugins().assets()) : null;
        OutOfView outOfView = base.settings().dropsOutOfView() ? new OutOfView(roster, clock, lifeCycle, areas) : null;
        float longest = base.settings().profile().maxQuantum();
        Ticker ticker = new Ticker(
                roster, clock, base.area(), base.navigation(), pipeline, carrying, obstacles, outOfView, longest);
        return new StepLayer(relocation, holding, ties, lifeCycle, newOrders, ticker);
    }
}
