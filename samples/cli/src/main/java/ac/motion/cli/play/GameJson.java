package ac.motion.cli.play;

import ac.motion.api.MotionWorld;
import ac.motion.api.body.Trait;
import ac.motion.api.entity.Entity;
import ac.motion.api.navigation.Route;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.cli.viewer.Scenery;
import ac.motion.cli.viewer.Wardrobe;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** What the page is told of a game: once, what there is; and for each frame, where to draw it. */
final class GameJson {
    private static final JsonFactory JSON = new JsonFactory();

    private GameJson() {}

    static void writeSetting(Game game, Scenery scenery, JsonGenerator json) throws IOException {
        Wardrobe wardrobe = new Wardrobe();
        json.writeArrayFieldStart("cast");
        for (Entity entity : game.server().entities()) {
            wardrobe.add(entity);
            json.writeStartObject();
            json.writeNumberField("id", entity.id());
            json.writeStringField(
                    "kind", entity.has(Trait.PLAYER) ? "player" : entity.has(Trait.CREATURE) ? "creature" : "object");
            json.writeNumberField("figure", entity.figure().id());
            json.writeNumberField("scale", entity.scale());
            json.writeEndObject();
        }
        json.writeEndArray();
        wardrobe.write("wardrobe", json);
        json.writeFieldName("scenery");
        scenery.write(json);
    }

    static byte[] frame(Game game) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.writeStartObject();
            json.writeNumberField("time", game.clients().get(0).time());
            json.writeNumberField("charge", game.jumpCharge());
            json.writeBooleanField("atDoor", game.server().isDoorInReach());
            json.writeArrayFieldStart("worlds");
            for (MotionWorld world : game.clients()) {
                json.writeStartArray();
                for (Entity entity : world.entities()) {
                    writeBody(entity, json);
                }
                json.writeEndArray();
            }
            json.writeEndArray();
            json.writeArrayFieldStart("routes");
            for (Entity entity : game.server().entities()) {
                writeRoute(entity, json);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        return out.toByteArray();
    }

    /** Its parts' poses are at scale 1, as the page takes them. */
    private static void writeBody(Entity entity, JsonGenerator json) throws IOException {
        if (!entity.isInWorld()) {
            return;
        }
        Pose pose = entity.renderPose(new Pose());
        json.writeStartObject();
        json.writeNumberField("id", entity.id());
        writePlace(pose, json);
        json.writeNumberField("heading", Math.toRadians(pose.heading()));
        json.writeBooleanField("grounded", entity.inContact());
        json.writeArrayFieldStart("parts");
        Frame part = new Frame();
        for (int i = 0, parts = entity.figure().partCount(); i < parts; i++) {
            for (long number : Wardrobe.numbers(entity.renderPartPose(i, part).scaleOrigin(1 / entity.scale()))) {
                json.writeNumber(number);
            }
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void writeRoute(Entity entity, JsonGenerator json) throws IOException {
        Route route = entity.route();
        if (route != null) {
            json.writeStartArray();
            for (PositionView waypoint : route.waypoints()) {
                json.writeStartObject();
                writePlace(waypoint, json);
                json.writeEndObject();
            }
            json.writeEndArray();
        }
    }

    private static void writePlace(PositionView place, JsonGenerator json) throws IOException {
        json.writeNumberField("x", place.worldX());
        json.writeNumberField("y", place.worldY());
        json.writeNumberField("z", place.z());
    }
}
