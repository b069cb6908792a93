package ac.motion.cli.viewer;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Finding;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.space.Position;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the runs of a scene share: who appears in it, where they go, and the positions that the server sent. */
final class Cast {
    private static final int MARK_COLUMNS = 6;
    private static final int PLAYER_ID_PREFIX = 5;

    private record Member(String name, String kind, float radius, int figure, float scale) {}

    private record Accusation(double time, Finding finding) {}

    private final Map<Integer, Member> members = new LinkedHashMap<>();
    private final Map<Integer, Series> marks = new HashMap<>();
    private final Map<Integer, List<Accusation>> findings = new HashMap<>();
    private final Set<Integer> cells = new HashSet<>();
    private int focus;

    /** Notes an entity that is in the world. An id that is used twice keeps its last name. */
    void saw(Entity entity, boolean isOwnPlayer) {
        Member known = members.get(entity.id());
        // A missile loses its flag when it hits.
        String kind = known != null && known.kind().equals("missile") ? known.kind() : kindOf(entity, isOwnPlayer);
        members.put(
                entity.id(),
                new Member(entity.name(), kind, entity.radius(), entity.figure().id(), entity.scale()));
        cells.add(entity.position().cell());
        if (isOwnPlayer && focus == 0) {
            focus = entity.id();
        }
    }

    private static String kindOf(Entity entity, boolean isOwnPlayer) {
        // A capture that starts in mid-play never describes its own player, but players have ids of their own.
        boolean undescribed = entity.name().isEmpty() && entity.id() >>> 28 == PLAYER_ID_PREFIX;
        if (isOwnPlayer || undescribed || entity.has(Trait.PLAYER)) {
            return "player";
        }
        if ((entity.physicsState() & PhysicsState.MISSILE) != 0) {
            return "missile";
        }
        return entity.has(Trait.CREATURE) ? "creature" : "object";
    }

    void focusOn(int id) {
        focus = id;
    }

    void mark(double time, PositionUpdate update) {
        Position at = update.position();
        marks.computeIfAbsent(update.id(), id -> new Series(MARK_COLUMNS))
                .add(
                        Series.milli(time),
                        Series.milli(at.worldX()),
                        Series.milli(at.worldY()),
                        Series.milli(at.z()),
                        Math.round(at.heading() * 10),
                        update.grounded() ? 1 : 0);
    }

    void found(double time, int player, Finding finding) {
        findings.computeIfAbsent(player, id -> new ArrayList<>()).add(new Accusation(time, finding));
    }

    /** Every cell that anybody has been in. */
    Set<Integer> cells() {
        return cells;
    }

    void writeFields(List<MessageLog> logs, JsonGenerator json) throws IOException {
        json.writeNumberField("focus", focus);
        json.writeArrayFieldStart("entities");
        for (Map.Entry<Integer, Member> member : members.entrySet()) {
            json.writeStartObject();
            json.writeNumberField("id", member.getKey());
            json.writeStringField("name", member.getValue().name());
            json.writeStringField("kind", member.getValue().kind());
            json.writeNumberField("radius", member.getValue().radius());
            json.writeNumberField("figure", member.getValue().figure());
            json.writeNumberField("scale", member.getValue().scale());
            marks.getOrDefault(member.getKey(), new Series(MARK_COLUMNS)).write("marks", json);
            json.writeArrayFieldStart("messages");
            MessageLog.write(member.getKey(), logs, json);
            for (Accusation made : findings.getOrDefault(member.getKey(), List.of())) {
                write(made, json);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** A finding is a row among the messages, with no target, stamps or outcomes. */
    private static void write(Accusation made, JsonGenerator json) throws IOException {
        json.writeStartArray();
        json.writeNumber(Series.milli(made.time()));
        json.writeString("Finding: " + made.finding().kind().label());
        json.writeNumber(0);
        json.writeString(made.finding().detail());
        json.writeString("");
        json.writeEndArray();
    }
}
