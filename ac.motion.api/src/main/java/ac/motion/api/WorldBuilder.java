package ac.motion.api;

import ac.motion.api.asset.AssetException;
import ac.motion.api.collision.CollisionRules;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Input;
import ac.motion.api.event.Jump;
import ac.motion.api.event.LoginComplete;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PositionReport;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.engine.Assembly;
import ac.motion.api.internal.engine.Settings;
import ac.motion.api.internal.plugin.Selection;
import ac.motion.api.internal.step.Substeps;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import ac.motion.api.spi.Provider;
import ac.motion.api.spi.ReportJudge;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link MotionWorld}. One builder may build many worlds. */
public final class WorldBuilder {
    private static final int DEFAULT_MAX_ENTITIES = 100_000;

    private final Selection selection = new Selection();
    private final List<WorldListener> listeners = new ArrayList<>();
    private Profile profile = Profile.SMOOTH;
    private MissingGeometry missingGeometry = MissingGeometry.FALLBACK_GROUND;
    private CollisionRules rules = new CollisionRules() {};
    private @Nullable Path gameFiles;
    private @Nullable Consumer<MotionEvent> outgoing;
    private @Nullable Set<Finding.Kind> refusedFindings;
    private double fixedStep;
    private boolean dropsOutOfView;
    private boolean dropsBehindWalls;
    private boolean sendsLoginComplete;
    private int maxEntities = DEFAULT_MAX_ENTITIES;

    WorldBuilder() {}

    /** Sets the profile; {@link Profile#SMOOTH} by default. */
    public WorldBuilder profile(Profile profile) {
        this.profile = Objects.requireNonNull(profile, "profile");
        return this;
    }

    /** Names the folder of the game's DAT files. Without one, bodies move over the fallback ground. */
    public WorldBuilder gameFiles(Path folder) {
        gameFiles = Objects.requireNonNull(folder, "folder");
        return this;
    }

    /** Hands in a provider. It goes before those that are found, and takes the place of one with the same id. */
    public WorldBuilder with(Provider provider) {
        selection.give(provider);
        return this;
    }

    /**
     * Leaves out the provider with this id, or all of those of the module {@code ac.motion.<name>}. None need match.
     */
    public WorldBuilder without(String name) {
        selection.exclude(name);
        return this;
    }

    /** Uses only the providers that are handed in. */
    public WorldBuilder withoutDiscovery() {
        selection.setDiscovery(false);
        return this;
    }

    /** Looks for providers in a module layer, and not through the thread's context class loader. */
    public WorldBuilder layer(ModuleLayer layer) {
        selection.setLayer(layer);
        return this;
    }

    /**
     * Ticks every so many seconds, from 1/30 to 1, and carries the rest over, so that results do not depend on the
     * frame rate. By default a tick runs on every frame that ends at least 1/30 s after the last tick, as in retail.
     */
    public WorldBuilder fixedStep(double seconds) {
        Require.within("the fixed step", (float) seconds, (float) Substeps.MIN_QUANTUM, 1);
        fixedStep = seconds;
        return this;
    }

    /** Says what becomes of a body where there is no geometry; the fallback ground by default. */
    public WorldBuilder missingGeometry(MissingGeometry policy) {
        missingGeometry = Objects.requireNonNull(policy, "policy");
        return this;
    }

    /** Sets the host's say in house barriers and in which players collide. */
    public WorldBuilder collisionRules(CollisionRules rules) {
        this.rules = Objects.requireNonNull(rules, "rules");
        return this;
    }

    /**
     * Removes entities that have been more than one landblock from the viewer's for 25 s, because servers do not always
     * delete them. It is off by default.
     */
    public WorldBuilder dropOutOfView(boolean drop) {
        dropsOutOfView = drop;
        return this;
    }

    /**
     * Has {@link #dropOutOfView} go by the game files' lists of visible cells too, as a server's {@linkplain
     * MotionWorld#openViews views} do. It is off by default.
     *
     * @since 0.2.0
     */
    public WorldBuilder dropBehindWalls(boolean drop) {
        dropsBehindWalls = drop;
        return this;
    }

    /** Sets how many entities there may be at once; 100,000 by default. */
    public WorldBuilder maxEntities(int most) {
        maxEntities = Require.count("the most entities", most, 1, 1 << 24);
        return this;
    }

    /**
     * Has a referee judge each report of a client before it takes effect; by default there is none. {@link
     * WorldListener#found} tells of every finding. One of a kind that is named here also refuses the report: the player
     * stops at its last good place, and feeds and views pull its client back there. It needs {@code ac.motion.referee},
     * or another {@link ReportJudge}.
     *
     * @since 0.2.0
     */
    public WorldBuilder referee(Finding.Kind... refused) {
        Set<Finding.Kind> kinds = EnumSet.noneOf(Finding.Kind.class);
        Collections.addAll(kinds, refused);
        refusedFindings = Collections.unmodifiableSet(kinds);
        return this;
    }

    /** Adds a listener from the start. */
    public WorldBuilder listener(WorldListener listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /**
     * Takes what the players at this host have to tell the server: {@link Input}, {@link Jump} and {@link
     * PositionReport} events, for the host to encode and send. It is called as a listener is.
     */
    public WorldBuilder outgoing(Consumer<MotionEvent> sender) {
        outgoing = Objects.requireNonNull(sender, "sender");
        return this;
    }

    /**
     * Also hands {@link #outgoing} a {@link LoginComplete} when the server has named and created the local player, and
     * each time that player leaves portal space. A client of an ACE server must send one then. It is off by default,
     * for hosts that send their own, for instance once their graphics have loaded.
     *
     * @since 0.2.0
     */
    public WorldBuilder sendLoginComplete(boolean send) {
        sendsLoginComplete = send;
        return this;
    }

    /** The providers that a world would choose from, kind by kind, and contributors in the order in which they run. */
    public List<Provider> providers() {
        return selection.all();
    }

    /**
     * Opens the providers, and makes a world that the calling thread owns.
     *
     * @throws IllegalStateException if two providers tie for a job that only one can do
     * @throws AssetException if the game files cannot be opened
     */
    public MotionWorld build() {
        Settings settings = new Settings(
                profile,
                missingGeometry,
                fixedStep,
                dropsOutOfView,
                dropsBehindWalls,
                maxEntities,
                refusedFindings,
                sendsLoginComplete);
        return new MotionWorld(Assembly.build(settings, selection, gameFiles, rules, outgoing, listeners));
    }
}
