package ac.motion.api;

import ac.motion.api.combat.Combat;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Counters;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Finding;
import ac.motion.api.entity.InputObserver;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.Saves;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.entity.Transport;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.Key;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Place;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.engine.Directory;
import ac.motion.api.internal.engine.HostAccess;
import ac.motion.api.navigation.Route;
import ac.motion.api.navigation.RouteRequest;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.profile.Profile;
import ac.motion.api.query.Queries;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.Provider;
import ac.motion.api.spi.TransportDecoder;
import ac.motion.api.view.ClientViews;
import ac.motion.api.view.ViewSettings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Entities that move as they do in Asheron's Call. Events go in, {@link #advance} runs the clock, and poses and
 * animation are read from {@link #entities()}.
 *
 * <p><b>Units.</b> Metres, seconds and radians, with headings in degrees clockwise from north. +X is east, +Y north and
 * +Z up.
 *
 * <p><b>Threads.</b> The thread that builds a world owns it. Only {@link #submit} and a {@link Transport} are safe on
 * others; any other call there throws {@link IllegalStateException}. Worlds share no state, so each may have a thread.
 *
 * <p><b>Time</b> comes only from {@code advance}. The same calls give the same bits on every run and every JVM.
 *
 * <p><b>Mistakes.</b> A call on a removed entity, or with a value that is not finite, throws and changes nothing.
 */
public final class MotionWorld implements AutoCloseable {
    private final HostAccess access;

    MotionWorld(HostAccess access) {
        this.access = access;
    }

    /** Starts from the smooth profile, every provider that can be found, and no game files. */
    public static WorldBuilder builder() {
        return new WorldBuilder();
    }

    /**
     * Takes in what other threads have handed over, and lets so many seconds pass. Call it once a frame. Nothing moves
     * in a frame of over 30 s, or of over 2 s with retail's faults and its variable step; a warning tells of that.
     */
    public void advance(double seconds) {
        access.idle("advance").advance(seconds);
    }

    /** As {@link #advance}, up to a time in seconds, so that no rounding builds up. */
    public void advanceTo(double time) {
        access.idle("advance").engine().advanceTo(time);
    }

    /** The seconds that have passed since the world was built. */
    public double time() {
        return access.readable().engine().time();
    }

    /** Queues an event for the next {@link #advance}. It is safe on any thread, and keeps each thread's order. */
    public void submit(MotionEvent event) {
        access.engine().submit(event);
    }

    /** Applies an event at once. From a listener, it is applied after that round of listeners. */
    public Outcome apply(MotionEvent event) {
        return access.readable().engine().apply(event);
    }

    /** The transport of the decoder with this id, such as {@code ac-udp}. Asking again gives the same one. */
    public Transport transport(String id) {
        return access.readable().transports().get(id);
    }

    /** A new transport with a decoder of the caller's own, such as one for each client. Close it when that has gone. */
    public Transport transport(TransportDecoder decoder) {
        return access.readable().transports().open(decoder);
    }

    /**
     * Creates an entity at once, even for a listener. One that finds no room, as in rock, is out of the world: its
     * {@link Entity#presence()} tells that, and so does a warning.
     *
     * @throws IllegalStateException if it was not created, because it is stale, its holder is unknown or the world is full
     */
    public Entity spawn(Spawn spawn) {
        return access.readable().spawn(spawn);
    }

    /**
     * Teleports an entity, nudging it aside if the spot is taken. A {@link Place} event can also be exact or scatter.
     * It advances the teleport stamp as a server would, so on a client the real server's positions are stale afterwards.
     */
    public Outcome place(Entity entity, Position position) {
        return apply(Place.builder(idOf(entity), position).build());
    }

    /**
     * Gives an entity a state or an order. {@link WorldListener#orderFinished} tells how an order ends. It is called
     * before this returns for the order that this one interrupts, and for this one if it ends at once.
     */
    public Outcome order(Entity entity, Movement movement) {
        return access.readable().order(entity, movement);
    }

    /** Presses one of a player's keys, such as {@code WalkForward}, {@code TurnLeft} or {@code HoldRun}. */
    public Outcome press(Entity player, MotionCommand key) {
        return apply(Key.builder(idOf(player), Key.Kind.PRESS).command(key).build());
    }

    /** Releases one of a player's keys. */
    public Outcome release(Entity player, MotionCommand key) {
        return apply(Key.builder(idOf(player), Key.Kind.RELEASE).command(key).build());
    }

    /** How far a player's jump has been charged, from 0 to 1. */
    public float jumpCharge(Entity player) {
        return access.readable().jumpCharge(player);
    }

    /** Deletes an entity. */
    public Outcome remove(Entity entity) {
        return apply(Remove.of(idOf(entity)));
    }

    /** Every entity, in the order of creation. The list is live and read-only, and a loop may remove and create. */
    public List<Entity> entities() {
        return directory().entities();
    }

    /** The entity with this id, if there is one. */
    public @Nullable Entity entity(int id) {
        return directory().entity(id);
    }

    /** This client's own player, once it has been named and created. */
    public @Nullable Entity localPlayer() {
        return directory().localPlayer();
    }

    /** The entity from which near and far are measured, if there is one. */
    public @Nullable Entity viewer() {
        return directory().viewer();
    }

    /**
     * Replaces a list's contents by the placed entities within so many metres of a point, in the order of creation. A
     * dungeon is apart from every other landblock, though their coordinates overlap.
     */
    public List<Entity> neighbours(PositionView centre, float radius, List<Entity> dest) {
        return directory().neighbours(centre, radius, dest);
    }

    /**
     * Its shots and blows.
     *
     * @since 0.2.0
     */
    public Combat combat() {
        return access.readable().combat();
    }

    /** Rays, sphere sweeps and other questions about its geometry. With no collision module they find no geometry. */
    public Queries queries() {
        return access.readable().queries();
    }

    /**
     * Finds a way for an entity from where it is to a place.
     *
     * @throws IllegalArgumentException if the entity is in no cell
     * @since 0.2.0
     */
    public Route findRoute(Entity walker, PositionView to) {
        return findRoute(RouteRequest.of(directory().bodyOf(walker).obstacle(), walker.position(), to));
    }

    /**
     * Finds a way at once, however long the search takes, and changes nothing. To have the work spread over ticks, give an
     * order that {@linkplain Movement#navigates() navigates}. With no route finder, only the straight line is tried.
     *
     * @since 0.2.0
     */
    public Route findRoute(RouteRequest request) {
        return access.findRoute(request);
    }

    /**
     * Loads a cell's landblock now, so that no later frame waits for the disk, and returns whether it has geometry. It
     * is unloaded again if nothing comes to need it.
     */
    public boolean preload(int cell) {
        return access.queries().preload(cell);
    }

    /** As {@link #preload}, and keeps the landblock until it has been unpinned as often. Snapshots leave pins alone. */
    public boolean pin(int cell) {
        return access.queries().pin(cell);
    }

    /** Takes back one pin of a cell's landblock, if it has any. */
    public void unpin(int cell) {
        access.queries().unpin(cell);
    }

    /**
     * Opens a feed of this world's changes, for a host that is a server. Its first changes are every entity's creation.
     *
     * @param positionInterval the seconds between the positions of an entity that moves; retail servers use about 1
     */
    public StateFeed openFeed(double positionInterval) {
        Require.within("the position interval", (float) positionInterval, 0, Float.MAX_VALUE);
        return access.readable().feeds().openFeed(positionInterval);
    }

    /**
     * Opens a feed that gives each client only what its player can see.
     *
     * @throws IllegalStateException if this world has views that have not been closed
     * @since 0.2.0
     */
    public ClientViews openViews(ViewSettings settings) {
        return access.readable().feeds().openViews(settings);
    }

    /** The profile that the world was built with. */
    public Profile profile() {
        return access.readable().settings().profile();
    }

    /** The length of its fixed step in seconds, or 0 if it has retail's variable step. */
    public double fixedStep() {
        return access.readable().settings().fixedStep();
    }

    /** What it does where there is no geometry. */
    public MissingGeometry missingGeometry() {
        return access.readable().settings().missingGeometry();
    }

    /** Whether it drops entities that are out of view. */
    public boolean dropsOutOfView() {
        return access.readable().settings().dropsOutOfView();
    }

    /**
     * Whether what walls hide counts as out of view.
     *
     * @since 0.2.0
     */
    public boolean dropsBehindWalls() {
        return access.readable().settings().dropsBehindWalls();
    }

    /** How many entities it may hold at once. */
    public int maxEntities() {
        return access.readable().settings().maxEntities();
    }

    /**
     * The kinds of finding for which it refuses a report, if it was built with a {@linkplain WorldBuilder#referee referee}.
     *
     * @since 0.2.0
     */
    public Optional<Set<Finding.Kind>> refusedFindings() {
        return Optional.ofNullable(access.readable().settings().refusedFindings());
    }

    /** Whether it was given a folder of game files, or a provider of geometry. */
    public boolean hasGameFiles() {
        return access.readable().plugins().expectsFiles();
    }

    /** The providers that it chose from; see {@link WorldBuilder#providers()}. */
    public List<Provider> providers() {
        return access.readable().plugins().providers();
    }

    /** Its counters. */
    public Counters counters() {
        return access.readable().tally();
    }

    /** Adds a listener. One that throws is logged, and the others are still called. */
    public void addListener(WorldListener listener) {
        access.readable().notices().addListener(listener);
    }

    /** Removes a listener. */
    public void removeListener(WorldListener listener) {
        access.readable().notices().removeListener(listener);
    }

    /** Shows all input from now on to an observer, such as a recorder. */
    public void addInputObserver(InputObserver observer) {
        access.readable().engine().observers().add(observer);
    }

    /** Removes an input observer. */
    public void removeInputObserver(InputObserver observer) {
        access.readable().engine().observers().remove(observer);
    }

    /** A hash of the simulation's state. Two worlds that have had the same calls have the same one. */
    public long stateHash() {
        return access.readable().engine().stateHash();
    }

    /** Keeps the present state. It leaves out what waits for the next {@link #advance}, and the state of transports. */
    public Snapshot snapshot() {
        return new Snapshot(access.idle("snapshot").engine());
    }

    /** Goes back to a snapshot of this world. Entities that were removed since come back as the same objects. */
    public void restore(Snapshot snapshot) {
        snapshot.restoreInto(access.idle("restore").engine());
    }

    /**
     * Saves its entities, loads them, and hands them to other worlds.
     *
     * @since 0.2.0
     */
    public Saves saves() {
        return access.readable().saves();
    }

    /**
     * Leaves the world with no owner, until some thread {@linkplain #claim() claims} it. This is for thread pools.
     *
     * @since 0.2.0
     */
    public void release() {
        access.idle("release").turns().release();
    }

    /**
     * Makes the calling thread the owner, which then sees all that the last one did.
     *
     * @throws IllegalStateException if another thread owns the world
     * @since 0.2.0
     */
    public void claim() {
        access.turns().claim();
    }

    /** Makes another thread the owner. The calling thread may not use the world afterwards. */
    public void handTo(Thread thread) {
        access.idle("handTo").turns().handTo(thread);
    }

    /** Closes every provider that the world has opened. Closing it again does nothing. */
    @Override
    public void close() {
        access.close();
    }

    private Directory directory() {
        return access.readable().directory();
    }

    private int idOf(Entity entity) {
        return directory().bodyOf(entity).id();
    }
}
