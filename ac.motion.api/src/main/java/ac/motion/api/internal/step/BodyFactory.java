package ac.motion.api.internal.step;

import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.Setup;
import ac.motion.api.collision.Obstacle;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.BodyWiring;
import ac.motion.api.internal.control.Policies;
import ac.motion.api.internal.interpreter.Interpreter;
import ac.motion.api.internal.managers.ContributorChain;
import ac.motion.api.internal.managers.Interpreters;
import ac.motion.api.internal.managers.PluginRequests;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.physics.Obstacles;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.internal.plugin.Plugins;
import ac.motion.api.space.CellId;
import ac.motion.api.spi.AdjustContext;
import ac.motion.api.spi.Playback;
import ac.motion.api.spi.Playbacks;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a body from its description: finds its setup and its table, and gives it its plugins' state and its views. */
public final class BodyFactory {
    private final Plugins plugins;
    private final Warnings warnings;
    private final Policies policies;
    private final Interpreters interpreters;
    private final ContributorChain chain;
    private final PluginRequests requests;
    private final Function<Body, Entity> entities;
    private final BodyWiring wiring = new NewBodyWiring();
    private long made;

    /** The function makes the view through which the host reads a body. */
    public BodyFactory(
            Plugins plugins,
            Warnings warnings,
            Policies policies,
            Interpreters interpreters,
            ContributorChain chain,
            PluginRequests requests,
            Function<Body, Entity> entities) {
        this.plugins = plugins;
        this.warnings = warnings;
        this.policies = policies;
        this.interpreters = interpreters;
        this.chain = chain;
        this.requests = requests;
        this.entities = entities;
    }

    /** Makes a body that no roster or scene knows of yet. */
    public Body make(Spawn spawn) {
        Setup setup = spawn.setup() == 0 ? null : plugins.assets().setup(spawn.setup());
        if (setup == null && spawn.setup() != 0) {
            warnOfMissing("setup", spawn.setup());
        }
        Body body = new Body(spawn, ++made, setup, policies.of(spawn.controller()), wiring);
        chain.equip(body);
        return body;
    }

    private @Nullable MotionTable tableFor(Body body) {
        Setup setup = body.setup();
        int named = body.description().table();
        int id = named != 0 || setup == null ? named : setup.defaultTable();
        MotionTable table = id == 0 ? null : plugins.assets().table(id);
        if (table != null) {
            body.noteOwnTable(table);
        } else if (id != 0) {
            warnOfMissing("motion table", id);
        } else if (body.isCreature() && plugins.expectsFiles() && !lacksItsSetup(body)) {
            warnings.warnOnce(
                    "stand-in table",
                    "The creature " + CellId.format(body.id()) + " has no motion table, in its spawn or its setup."
                            + " It and any others like it move by the built-in humanoid table.");
        }
        return table == null && body.isCreature() ? plugins.assets().standIn() : table;
    }

    /** That has had a warning of its own. */
    private static boolean lacksItsSetup(Body body) {
        return body.setup() == null && body.description().setup() != 0;
    }

    private void warnOfMissing(String what, int id) {
        if (plugins.expectsFiles()) {
            warnings.warnOfMissing(what, id);
        }
    }

    private final class NewBodyWiring implements BodyWiring {
        @Override
        public Obstacle obstacleFor(Body body) {
            return Obstacles.viewOf(body);
        }

        @Override
        public Interpreter interpreterFor(Body body) {
            Opened<Playbacks> animator = plugins.animator();
            MotionTable table = animator == null ? null : tableFor(body);
            Setup setup = body.setup();
            Playback playback = null;
            if (animator != null && (table != null || (setup != null && setup.defaultAnimation() != null))) {
                playback = animator.guard().create(() -> animator.instance().create(table, setup));
            }
            return interpreters.create(body, playback, table != null && playback != null);
        }

        @Override
        public Entity entityFor(Body body) {
            return entities.apply(body);
        }

        @Override
        public AdjustContext adjustContextFor(Body body) {
            return requests.adjustContextFor(body);
        }
    }
}
