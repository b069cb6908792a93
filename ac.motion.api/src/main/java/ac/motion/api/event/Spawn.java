package ac.motion.api.event;

import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.command.Movement;
import ac.motion.api.internal.check.Require;
import ac.motion.api.space.Position;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Creates an entity. If one of that id exists, a newer instance stamp or none at all replaces it, the same one
 * refreshes it part by part, and an older one is stale. Retail: CreateObject.
 */
public final class Spawn extends MotionEvent {
    private final String name;
    private final @Nullable Position position;
    private final int setup;
    private final int table;
    private final float scale;
    private final int physicsState;
    private final Set<Trait> traits;
    private final Controller controller;
    private final float runRate;
    private final SpawnDetails details;

    private Spawn(Builder builder) {
        super(builder.id, builder.stamps);
        name = builder.name;
        position = builder.position;
        setup = builder.setup;
        table = builder.table;
        scale = builder.scale;
        physicsState = builder.physicsState;
        traits = builder.traits;
        controller = builder.controller;
        runRate = builder.runRate;
        details = new SpawnDetails(
                        builder.friction,
                        builder.elasticity,
                        builder.velocity,
                        builder.omega,
                        builder.movement == null ? null : builder.movement.withDefaultRunRate(builder.runRate),
                        builder.autonomous,
                        builder.placement,
                        builder.parent,
                        builder.parentSlot,
                        builder.children,
                        builder.replaces)
                .shared();
    }

    /** Starts from the defaults. */
    public static Builder builder(int id) {
        return new Builder(id);
    }

    /** Starts from these values. */
    public Builder toBuilder() {
        return builder(id())
                .stamps(stamps())
                .name(name)
                .position(position)
                .setup(setup)
                .table(table)
                .scale(scale)
                .physicsState(physicsState)
                .traits(traits)
                .controller(controller)
                .runRate(runRate)
                .friction(friction())
                .elasticity(elasticity())
                .velocity(velocity())
                .omega(omega())
                .movement(movement())
                .autonomous(autonomous())
                .placement(placement())
                .parent(parent())
                .parentSlot(parentSlot())
                .children(children())
                .replaces(replaces());
    }

    /** Its name. It may be any text, so escape it before you show it. */
    public String name() {
        return name;
    }

    /** Where it enters the world, or null if it is in a pack. */
    public @Nullable Position position() {
        return position;
    }

    /** The id of its body in the game files, or 0 for none. */
    public int setup() {
        return setup;
    }

    /** The id of its motion table, or 0 for its setup's default. */
    public int table() {
        return table;
    }

    /** Its size, from 0.001 to 1000; 1 is as modelled. */
    public float scale() {
        return scale;
    }

    /** Its {@link PhysicsState} bits. */
    public int physicsState() {
        return physicsState;
    }

    /** Facts about its game object. By default it is a creature and nothing else. */
    public Set<Trait> traits() {
        return traits;
    }

    /** Who moves it. */
    public Controller controller() {
        return controller;
    }

    /** Its first run rate; 1 runs at 4 m/s. */
    public float runRate() {
        return runRate;
    }

    /** The share of its speed that it loses in a second on the ground. A value outside 0 to 1 is ignored. */
    public float friction() {
        return details.friction();
    }

    /** How much it bounces. It is limited to 0 to 0.1. */
    public float elasticity() {
        return details.elasticity();
    }

    /** Its velocity in world axes, in m/s. */
    public Vector3fc velocity() {
        return details.velocity();
    }

    /** Its spin in world axes, in rad/s. */
    public Vector3fc omega() {
        return details.omega();
    }

    /** What it is doing already, if anything. */
    public @Nullable Movement movement() {
        return details.movement();
    }

    /** Whether the movement relays its own player's input. */
    public boolean autonomous() {
        return details.autonomous();
    }

    /** The key of the setup's still pose, shown while no animation plays. */
    public int placement() {
        return details.placement();
    }

    /** The entity that holds it, or 0. A held entity takes no notice of its own position. */
    public int parent() {
        return details.parent();
    }

    /** The key of the holding location in the parent's setup. */
    public int parentSlot() {
        return details.parentSlot();
    }

    /** The entities that it holds, which are attached if they are known. */
    public List<Attach> children() {
        return details.children();
    }

    /** Whether it replaces an entity of the same id whatever the stamps say. Retail: UpdateObject. */
    public boolean replaces() {
        return details.replaces();
    }

    @Override
    List<?> values() {
        return Arrays.asList(
                name,
                position,
                setup,
                table,
                scale,
                physicsState,
                traits,
                controller,
                runRate,
                friction(),
                elasticity(),
                velocity(),
                omega(),
                movement(),
                autonomous(),
                placement(),
                parent(),
                parentSlot(),
                children(),
                replaces());
    }

    /** Collects the values. A setter throws {@link IllegalArgumentException} for one that is out of range. */
    public static final class Builder {
        private static final Set<Trait> ONLY_A_CREATURE = Set.of(Trait.CREATURE);

        private final int id;
        private Stamps stamps = Stamps.NONE;
        private String name = "";
        private @Nullable Position position;
        private int setup;
        private int table;
        private float scale = 1;
        private int physicsState = PhysicsState.DEFAULT;
        private Set<Trait> traits = ONLY_A_CREATURE;
        private Controller controller = Controller.SERVER;
        private float runRate = 1;
        private float friction = SpawnDetails.USUAL.friction();
        private float elasticity = SpawnDetails.USUAL.elasticity();
        private Vector3fc velocity = Require.ZERO;
        private Vector3fc omega = Require.ZERO;
        private @Nullable Movement movement;
        private boolean autonomous;
        private int placement;
        private int parent;
        private int parentSlot;
        private List<Attach> children = List.of();
        private boolean replaces;

        private Builder(int id) {
            this.id = id;
        }

        /** Sets {@link MotionEvent#stamps()}; none by default. */
        public Builder stamps(Stamps stamps) {
            this.stamps = stamps;
            return this;
        }

        /** Sets {@link Spawn#name()}; {@code ""} by default. */
        public Builder name(String name) {
            this.name = Objects.requireNonNull(name, "name");
            return this;
        }

        /** Sets {@link Spawn#position()}; none by default. */
        public Builder position(@Nullable Position position) {
            this.position = position;
            return this;
        }

        /** Sets {@link Spawn#setup()}; 0 by default. */
        public Builder setup(int setup) {
            this.setup = setup;
            return this;
        }

        /** Sets {@link Spawn#table()}; 0 by default. */
        public Builder table(int table) {
            this.table = table;
            return this;
        }

        /** Sets {@link Spawn#scale()}; 1 by default. */
        public Builder scale(float scale) {
            this.scale = Require.within("scale", scale, 0.001f, 1000);
            return this;
        }

        /** Sets {@link Spawn#physicsState()}; {@code DEFAULT} by default. */
        public Builder physicsState(int physicsState) {
            this.physicsState = physicsState;
            return this;
        }

        /** Sets {@link Spawn#traits()}. */
        public Builder traits(Set<Trait> traits) {
            this.traits = traits.equals(ONLY_A_CREATURE)
                    ? ONLY_A_CREATURE
                    : Collections.unmodifiableSet(
                            traits.isEmpty() ? EnumSet.noneOf(Trait.class) : EnumSet.copyOf(traits));
            return this;
        }

        /** Sets {@link Spawn#controller()}; {@code SERVER} by default. */
        public Builder controller(Controller controller) {
            this.controller = Objects.requireNonNull(controller, "controller");
            return this;
        }

        /** Sets {@link Spawn#runRate()}; 1 by default. */
        public Builder runRate(float runRate) {
            this.runRate = Require.speed("runRate", runRate);
            return this;
        }

        /** Sets {@link Spawn#friction()}; 0.95 by default. */
        public Builder friction(float friction) {
            this.friction = Require.finite("friction", friction);
            return this;
        }

        /** Sets {@link Spawn#elasticity()}; 0.05 by default. */
        public Builder elasticity(float elasticity) {
            this.elasticity = Require.finite("elasticity", elasticity);
            return this;
        }

        /** Sets {@link Spawn#velocity()}; zero by default. */
        public Builder velocity(Vector3fc velocity) {
            this.velocity = Require.vector("velocity", velocity);
            return this;
        }

        /** Sets {@link Spawn#omega()}; zero by default. */
        public Builder omega(Vector3fc omega) {
            this.omega = Require.vector("omega", omega);
            return this;
        }

        /** Sets {@link Spawn#movement()}; none by default. */
        public Builder movement(@Nullable Movement movement) {
            this.movement = movement;
            return this;
        }

        /** Sets {@link Spawn#autonomous()}; false by default. */
        public Builder autonomous(boolean autonomous) {
            this.autonomous = autonomous;
            return this;
        }

        /** Sets {@link Spawn#placement()}; 0 by default. */
        public Builder placement(int placement) {
            this.placement = placement;
            return this;
        }

        /** Sets {@link Spawn#parent()}; 0 by default. */
        public Builder parent(int parent) {
            this.parent = parent;
            return this;
        }

        /** Sets {@link Spawn#parentSlot()}; 0 by default. */
        public Builder parentSlot(int parentSlot) {
            this.parentSlot = parentSlot;
            return this;
        }

        /** Sets {@link Spawn#children()}; none by default. */
        public Builder children(List<Attach> children) {
            this.children = List.copyOf(children);
            return this;
        }

        /** Sets {@link Spawn#replaces()}; false by default. */
        public Builder replaces(boolean replaces) {
            this.replaces = replaces;
            return this;
        }

        /** The immutable result. */
        public Spawn build() {
            return new Spawn(this);
        }
    }
}
