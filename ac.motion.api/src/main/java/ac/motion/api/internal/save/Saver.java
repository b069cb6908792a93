package ac.motion.api.internal.save;

import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.SavedEntities;
import ac.motion.api.entity.Saves;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Resume;
import ac.motion.api.event.Sleep;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Viewer;
import ac.motion.api.internal.body.ActiveArea;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.body.Roster;
import ac.motion.api.internal.check.Require;
import ac.motion.api.internal.feed.FeedTurn;
import ac.motion.api.internal.feed.Feeds;
import ac.motion.api.internal.interpreter.Paces;
import ac.motion.api.internal.route.Connection;
import ac.motion.api.internal.route.Resumptions;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Saves and loads entities, and hands them over. Loading is all events, so a recording keeps it. */
public final class Saver implements Saves {
    private final Roster roster;
    private final ActiveArea area;
    private final Connection connection;
    private final Resumptions resumptions;
    private final Feeds feeds;
    private final FeedTurn turn;
    private final int maxEntities;

    public Saver(
            Roster roster,
            ActiveArea area,
            Connection connection,
            Resumptions resumptions,
            Feeds feeds,
            FeedTurn turn,
            int maxEntities) {
        this.roster = roster;
        this.area = area;
        this.connection = connection;
        this.resumptions = resumptions;
        this.feeds = feeds;
        this.turn = turn;
        this.maxEntities = maxEntities;
    }

    @Override
    public SavedEntities save() {
        List<MotionEvent> events = new ArrayList<>(save(roster.entities()).events());
        area.sleepingLandblocks().forEach(landblock -> events.add(Sleep.of(landblock, true)));
        if (connection.localPlayer() != 0) {
            events.add(LocalPlayer.of(connection.localPlayer()));
        }
        Body viewer = area.viewer();
        if (viewer != null) {
            events.add(Viewer.of(viewer.id()));
        }
        return SavedEntities.of(events);
    }

    @Override
    public SavedEntities save(Collection<Entity> entities) {
        turn.requireReadable();
        return SavedEntities.of(
                SaveEvents.of(entities.stream().map(roster::bodyOf).toList(), resumptions));
    }

    @Override
    public List<Entity> load(SavedEntities saved) {
        turn.requireIdle("load");
        List<Integer> ids = saved.ids();
        for (int id : ids) {
            if (roster.find(id) != null) {
                throw new IllegalStateException(
                        "Nothing was loaded, because this world has an entity " + CellId.format(id) + " already.");
            }
        }
        if (roster.size() + ids.size() > maxEntities) {
            throw new IllegalStateException("Nothing was loaded, because " + ids.size()
                    + " more entities would pass this world's limit of " + maxEntities + ".");
        }
        applyAtOnce(saved.events());
        return ids.stream()
                .map(roster::find)
                .filter(Objects::nonNull)
                .map(Body::entity)
                .toList();
    }

    @Override
    public SavedEntities takeOut(Entity entity) {
        turn.requireIdle("takeOut");
        feeds.departing(roster.bodyOf(entity));
        SavedEntities saved = save(List.of(entity));
        List<MotionEvent> removals = new ArrayList<>();
        saved.ids().forEach(id -> removals.add(0, Remove.of(id)));
        applyAtOnce(removals);
        return saved;
    }

    @Override
    public Entity takeIn(SavedEntities saved, Position position) {
        turn.requireIdle("takeIn");
        Objects.requireNonNull(position, "position");
        List<Spawn> outermost = saved.events().stream()
                .filter(event -> event instanceof Spawn spawn && spawn.parent() == 0)
                .map(Spawn.class::cast)
                .toList();
        if (outermost.size() != 1) {
            throw new IllegalArgumentException(
                    "One entity can be taken in, with what it holds, but these are " + outermost.size() + ".");
        }
        Spawn traveller = outermost.get(0);
        Set<Integer> resumed = new HashSet<>();
        List<MotionEvent> events = new ArrayList<>();
        for (MotionEvent event : saved.events()) {
            if (event.equals(traveller)) {
                events.add(teleported(traveller, position, hasOrder(saved)));
            } else if (!(event instanceof Resume resume)) {
                events.add(event);
            } else if (resume.movement() == null && resumed.add(resume.id())) {
                // Of the first of these, only what does not depend on the place is kept. The second is work under way.
                events.add(Resume.of(resume.id(), null, null, resume.savedValues()));
            }
        }
        return load(SavedEntities.of(events)).stream()
                .filter(entity -> entity.id() == traveller.id())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("A listener has removed the entity that was taken in."));
    }

    /** Listeners hear of them all together, and so never of a world half loaded. */
    private void applyAtOnce(List<MotionEvent> events) {
        turn.withEventsDeferred(all -> all.forEach(turn::apply), events);
    }

    private static boolean hasOrder(SavedEntities saved) {
        return saved.events().stream().anyMatch(event -> event instanceof Resume resume && resume.movement() != null);
    }

    /** A teleport ends an order, with its motions, and takes the velocity away. */
    private static Spawn teleported(Spawn spawn, Position position, boolean hadOrder) {
        Spawn.Builder arrival = spawn.toBuilder()
                .position(position)
                .velocity(Require.ZERO)
                .omega(Require.ZERO)
                .stamps(spawn.stamps().with(Stamp.TELEPORT, (spawn.stamps().get(Stamp.TELEPORT) + 1) & 0xFFFF));
        Movement motions = spawn.movement();
        if (hadOrder && motions != null) {
            arrival.movement(Movement.of(atRest(motions.state())));
        }
        return arrival.build();
    }

    private static InterpretedState atRest(InterpretedState state) {
        return InterpretedState.builder()
                .style(state.style())
                .forward(Paces.isGait(state.forward()) ? MotionCommand.READY : state.forward())
                .build();
    }
}
