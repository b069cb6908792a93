package ac.motion.api.internal.engine;

import ac.motion.api.internal.physics.AttributeChanges;
import ac.motion.api.internal.physics.Carrying;
import ac.motion.api.internal.physics.Collisions;
import ac.motion.api.internal.physics.Commits;
import ac.motion.api.internal.physics.Flight;
import ac.motion.api.internal.physics.Geometry;
import ac.motion.api.internal.physics.Obstacles;
import ac.motion.api.internal.plugin.Plugins;

/** Puts the physics together. Sweeps are left to {@link StepLayer}, because they ask the interpolator a question. */
record PhysicsLayer(
        Geometry geometry,
        Obstacles obstacles,
        Collisions collisions,
        Flight flight,
        Commits commits,
        AttributeChanges attributes,
        Carrying carrying) {
    static PhysicsLayer build(Foundation base) {
        Plugins plugins = base.plugins();
        Obstacles obstacles = new Obstacles(plugins.scene());
        Collisions collisions = new Collisions(base.notices());
        Flight flight = new Flight(base.clock());
        return new PhysicsLayer(
                new Geometry(
                        plugins.scene(), plugins.expectsFiles(), base.settings().missingGeometry(), base.warnings()),
                obstacles,
                collisions,
                flight,
                new Commits(base.roster(), obstacles, collisions, flight),
                new AttributeChanges(obstacles, collisions, base.clock()),
                new Carrying());
    }
}
