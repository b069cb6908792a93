package ac.motion.cli.viewer;

import ac.motion.api.MotionWorld;
import ac.motion.api.asset.Animation;
import ac.motion.api.body.Presence;
import ac.motion.api.command.Action;
import ac.motion.api.command.InterpretedState;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.navigation.Route;
import ac.motion.api.space.Pose;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Records what one world shows of a {@link PageScene}: the render poses, as a client would draw them. */
public final class Run {
    /** Ticks that come sooner than this after the last sample are passed over, in milliseconds. */
    private static final long SHORTEST_GAP = 16;

    /** The render pose trails the simulation by the shortest tick, in seconds, or by a longer fixed step. */
    private static final double RENDER_DELAY = 1.0 / 30;

    private static final int NO_STAMP = -1;

    private record Deed(int entity, MotionCommand action) {}

    private record Request(long time, int stamp) {}

    private final String name;
    private final MotionWorld world;
    private final double delay;
    private final Cast cast;
    private final Map<Integer, Track> tracks = new LinkedHashMap<>();
    private final Map<Deed, Request> requests = new HashMap<>();
    private final Map<String, String> figures = new LinkedHashMap<>();
    private final Map<String, String> worldFigures = new LinkedHashMap<>();
    private final MessageLog messages;
    private final Wardrobe wardrobe = new Wardrobe();
    private final MotionNames motions = new MotionNames();
    private final Pose pose = new Pose();
    private long sampledAt = -SHORTEST_GAP;
    private long shortestTick = Long.MAX_VALUE;

    Run(String name, MotionWorld world, double delay, Cast cast) {
        this.name = name;
        this.world = world;
        this.delay = delay;
        this.cast = cast;
        messages = new MessageLog(world.counters());
        world.addInputObserver(messages);
        world.addListener(messages);
        world.addListener(new Listener());
    }

    /** Notes where everything is. Call it after each tick. */
    public void sample() {
        long now = now();
        if (now - sampledAt < SHORTEST_GAP) {
            return;
        }
        if (sampledAt >= 0) {
            shortestTick = Math.min(shortestTick, now - sampledAt);
        }
        sampledAt = now;
        for (Entity entity : world.entities()) {
            if (entity.presence() == Presence.PLACED) {
                sample(now, entity, tracks.computeIfAbsent(entity.id(), id -> new Track()));
                cast.saw(entity, entity.equals(world.viewer()) || entity.equals(world.localPlayer()));
            }
        }
        tracks.values().forEach(track -> track.leaveUnlessSeen(now));
    }

    private void sample(long now, Entity entity, Track track) {
        // The render pose is still in the air in the tick that lands.
        boolean grounded = entity.inContact()
                && Math.abs(entity.renderPose(pose).z() - entity.position().z()) < 0.15f;
        track.sample(now, entity.renderPose(pose), grounded, motions.numberOf(entity));
        Route route = entity.route();
        track.sampleRoute(
                now,
                route == null ? List.of() : route.waypoints().stream().skip(1).toList());
        Animation animation = entity.figureAnimation();
        long shownAt = now + Series.milli(Math.max(RENDER_DELAY, world.fixedStep()));
        track.frames().sample(shownAt, animation, entity.animationFrame(), entity.animationRate());
        wardrobe.add(entity);
        if (animation != null) {
            wardrobe.add(animation);
        }
    }

    /** Adds a figure of the whole world, which the page keeps apart from those of an entity. */
    void addWorldFigure(String label, String value) {
        worldFigures.put(label, value);
    }

    MessageLog messages() {
        return messages;
    }

    /** Adds a figure of the entity in focus to this run's card. The matrix of cases shows the number that the first one starts with. */
    public void addFigure(String label, String value) {
        figures.put(label, value);
    }

    /** A world tells only of an action's end, so its start is taken from the message that asks for it. */
    void heard(double time, MotionEvent event) {
        if (event instanceof MovementUpdate update) {
            InterpretedState state = update.movement().state();
            for (Action action : state.actions()) {
                // Messages repeat an action's stamp, even after it has ended. Only a new stamp is a new request.
                requests.merge(
                        new Deed(event.id(), action.command()),
                        new Request(Series.milli(time), action.stamp()),
                        (known, latest) -> known.stamp() == latest.stamp() ? known : latest);
            }
            if (state.forward().isAction()) {
                requests.put(new Deed(event.id(), state.forward()), new Request(Series.milli(time), NO_STAMP));
            }
        }
    }

    /** The time of the last sample, in milliseconds. */
    long end() {
        return Math.max(0, sampledAt);
    }

    /** The least time between two samples, in milliseconds. */
    long tick() {
        return shortestTick == Long.MAX_VALUE ? SHORTEST_GAP : shortestTick;
    }

    private long now() {
        return Series.milli(world.time() + delay);
    }

    /** Writes the run, and adds the figures and animations that it refers to to the page's. */
    void write(JsonGenerator json, Wardrobe ofPage) throws IOException {
        ofPage.addAll(wardrobe);
        json.writeStartObject();
        json.writeStringField("name", name);
        write("figures", figures, json);
        write("worldFigures", worldFigures, json);
        motions.write("motions", json);
        json.writeArrayFieldStart("tracks");
        for (Map.Entry<Integer, Track> track : tracks.entrySet()) {
            json.writeStartObject();
            json.writeNumberField("id", track.getKey());
            track.getValue().writeFields(json);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void write(String field, Map<String, String> figures, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(field);
        for (Map.Entry<String, String> figure : figures.entrySet()) {
            json.writeStartObject();
            json.writeStringField("label", figure.getKey());
            json.writeStringField("value", figure.getValue());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private final class Listener implements WorldListener {
        @Override
        public void created(Entity entity) {
            cut(entity);
        }

        @Override
        public void teleported(Entity entity) {
            cut(entity);
        }

        @Override
        public void motionFinished(Entity entity, MotionCommand command, boolean played) {
            Request asked = requests.remove(new Deed(entity.id(), command));
            Track track = tracks.get(entity.id());
            if (asked != null && track != null) {
                track.acted(asked.time(), now(), motions.numberOf(command.toString()));
            }
        }

        private void cut(Entity entity) {
            Track track = tracks.get(entity.id());
            if (track != null) {
                track.cut();
            }
        }
    }
}
