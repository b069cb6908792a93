package ac.motion.api.internal.sim;

import ac.motion.api.internal.check.OwnerThread;
import ac.motion.api.internal.notice.Notices;
import ac.motion.api.internal.notice.Tally;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.plugin.Plugins;
import ac.motion.api.profile.Profile;
import ac.motion.api.spi.CollisionScene;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The parts of one world's simulation, and the little state that belongs to no body: the clocks and the viewer. */
public final class Simulation {
    /** Beyond this many metres from the viewer, bodies rest and positions snap. */
    public static final float ACTIVITY_RADIUS = 96;

    final Settings settings;
    final Profile profile;
    final Plugins plugins;
    final Notices notices;
    final Warnings warnings;
    final Tally tally;
    final OwnerThread owner = new OwnerThread();
    final Roster roster = new Roster();
    final Ground ground;
    final Relocation mover = new Relocation(this);
    final Flight flight = new Flight(this);
    final Chain chain;
    final Orders orders = new Orders(this);
    final Targets targets = new Targets(this);
    final Contacts contacts = new Contacts(this);
    final States states = new States(this);
    final Holding holding = new Holding(this);
    final LifeCycle lifeCycle = new LifeCycle(this);
    final Rendering rendering = new Rendering(this);
    /** The landblocks that are asleep, by the high half of their cell ids. */
    final BitSet asleep = new BitSet(0);

    /** The time of the present tick, or between ticks the time at which events take effect. */
    double now;
    /** The time at which the present substep ends. */
    double physicsClock;

    int viewerId;

    private final Pipeline pipeline;
    private final ReadAhead readAhead = new ReadAhead();

    public Simulation(Settings settings, Plugins plugins, Notices notices, Warnings warnings, Tally tally) {
        this.settings = settings;
        this.profile = settings.profile();
        this.plugins = plugins;
        this.notices = notices;
        this.warnings = warnings;
        this.tally = tally;
        ground = new Ground(plugins, settings.missingGeometry(), warnings);
        chain = new Chain(this, plugins.contributors().size());
        pipeline = new Pipeline(this);
    }

    /** Brings every body up to the present time. */
    public void tick() {
        Body viewer = viewer();
        for (int i = 0; i < roster.size(); i++) {
            if (i % ReadAhead.BATCH == 0 && roster.size() >= ReadAhead.WORTHWHILE_FROM) {
                readAhead.read(roster, i);
            }
            pipeline.update(roster.get(i), viewer);
        }
        if (settings.dropsOutOfView()) {
            lifeCycle.dropOutOfView(viewer);
        }
        ground.tick(now);
    }

    public double now() {
        return now;
    }

    public void setNow(double now) {
        this.now = now;
        physicsClock = now;
    }

    public @Nullable Body viewer() {
        return viewerId == 0 ? null : roster.find(viewerId);
    }

    public void setViewer(int id) {
        viewerId = id;
    }

    public void setAsleep(int landblock, boolean sleeping) {
        asleep.set(landblock >>> 16, sleeping);
    }

    public boolean isAsleep(Body body) {
        return asleep.get(body.pose.cell() >>> 16);
    }

    public OwnerThread owner() {
        return owner;
    }

    public @Nullable CollisionScene scene() {
        return ground.scene();
    }

    public Plugins plugins() {
        return plugins;
    }

    public Settings settings() {
        return settings;
    }

    public Notices notices() {
        return notices;
    }

    public Profile profile() {
        return profile;
    }

    public Warnings warnings() {
        return warnings;
    }

    public Tally tally() {
        return tally;
    }

    public Roster roster() {
        return roster;
    }

    public Relocation mover() {
        return mover;
    }

    public Flight flight() {
        return flight;
    }

    public Chain chain() {
        return chain;
    }

    public Orders orders() {
        return orders;
    }

    public States states() {
        return states;
    }

    public Holding holding() {
        return holding;
    }

    public LifeCycle lifeCycle() {
        return lifeCycle;
    }

    public Rendering rendering() {
        return rendering;
    }
}
