package ac.motion.cli.viewer;

import ac.motion.api.asset.Animation;
import ac.motion.api.asset.AssetException;
import ac.motion.api.asset.Box;
import ac.motion.api.asset.Mesh;
import ac.motion.api.asset.Polygon;
import ac.motion.api.asset.Setup;
import ac.motion.api.entity.Entity;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3fc;

/** The figures that a page draws, and the animations that pose them, each once. Lengths are millimetres. */
public final class Wardrobe {
    /** How many numbers a part's pose has: x, y, z, and in thousandths qx, qy, qz and qw. */
    private static final int POSE_SIZE = 7;

    private final Map<Integer, Setup> figures = new LinkedHashMap<>();
    private final Map<Integer, Animation> animations = new LinkedHashMap<>();

    /** Adds an entity's figure. */
    public void add(Entity entity) {
        figures.putIfAbsent(entity.figure().id(), entity.figure());
    }

    void add(Animation animation) {
        animations.putIfAbsent(animation.id(), animation);
    }

    void addAll(Wardrobe other) {
        figures.putAll(other.figures);
        animations.putAll(other.animations);
    }

    /** A part's pose as the page takes it. */
    public static long[] numbers(FrameView pose) {
        float[] values = {pose.x(), pose.y(), pose.z(), pose.qx(), pose.qy(), pose.qz(), pose.qw()};
        long[] numbers = new long[POSE_SIZE];
        for (int i = 0; i < POSE_SIZE; i++) {
            numbers[i] = Series.milli(values[i]);
        }
        return numbers;
    }

    public void write(String field, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(field);
        json.writeArrayFieldStart("figures");
        for (Setup figure : figures.values()) {
            json.writeStartObject();
            json.writeNumberField("id", figure.id());
            json.writeArrayFieldStart("parts");
            for (int part = 0; part < figure.partCount(); part++) {
                writePart(figure, part, json);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("animations");
        for (Animation animation : animations.values()) {
            write(animation, json);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    /** A part with no faces of its own is drawn as its box. */
    private static void writePart(Setup figure, int part, JsonGenerator json) throws IOException {
        Mesh mesh = figure.part(part);
        Vector3fc scale = figure.partScale(part);
        FrameView rest = Objects.requireNonNullElse(figure.placementFrame(Setup.RESTING, part), new Frame());
        json.writeStartObject();
        json.writeFieldName("rest");
        json.writeArray(numbers(rest), 0, POSE_SIZE);
        json.writeArrayFieldStart("box");
        Box box = mesh.box();
        if (box != null) {
            writePoint(box.minX(), box.minY(), box.minZ(), scale, json);
            writePoint(box.maxX(), box.maxY(), box.maxZ(), scale, json);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("faces");
        for (Polygon face : loadableFaces(mesh)) {
            json.writeStartArray();
            for (int corner = 0; corner < face.cornerCount(); corner++) {
                writePoint(face.x(corner), face.y(corner), face.z(corner), scale, json);
            }
            json.writeEndArray();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static List<Polygon> loadableFaces(Mesh mesh) {
        try {
            return mesh.faces();
        } catch (AssetException damaged) {
            return List.of();
        }
    }

    private static void writePoint(float x, float y, float z, Vector3fc scale, JsonGenerator json) throws IOException {
        json.writeNumber(Series.milli(x * scale.x()));
        json.writeNumber(Series.milli(y * scale.y()));
        json.writeNumber(Series.milli(z * scale.z()));
    }

    /** Each part is a series of its poses. */
    private static void write(Animation animation, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("id", animation.id());
        json.writeNumberField("frames", animation.frameCount());
        json.writeArrayFieldStart("parts");
        Frame pose = new Frame();
        for (int part = 0; part < loadableParts(animation); part++) {
            Series poses = new Series(POSE_SIZE);
            for (int frame = 0; frame < animation.frameCount(); frame++) {
                poses.add(numbers(animation.partFrame(frame, part, pose)));
            }
            poses.write(json);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    /** Damaged poses leave the figure at rest, as they do in a world. */
    private static int loadableParts(Animation animation) {
        try {
            if (animation.partCount() > 0) {
                animation.partFrame(0, 0, new Frame());
            }
            return animation.partCount();
        } catch (AssetException damaged) {
            return 0;
        }
    }
}
