package ac.motion.cli.viewer;

import ac.motion.api.asset.Landblock;
import ac.motion.api.space.CellId;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;

/** What a map shows under its entities. */
record Scenery(List<Landblock> blocks, List<FloorPlan> structures) {
    static final Scenery NONE = new Scenery(List.of(), List.of());

    private static final int ACROSS = Landblock.VERTICES_ACROSS;

    void write(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeArrayFieldStart("blocks");
        for (Landblock block : blocks) {
            write(block, json);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("structures");
        for (FloorPlan structure : structures) {
            structure.write(json);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void write(Landblock block, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("x", CellId.blockX(block.id()));
        json.writeNumberField("y", CellId.blockY(block.id()));
        json.writeArrayFieldStart("heights");
        for (int vertex = 0; vertex < ACROSS * ACROSS; vertex++) {
            json.writeNumber(block.height(vertex / ACROSS, vertex % ACROSS));
        }
        json.writeEndArray();
        json.writeArrayFieldStart("terrain");
        for (int vertex = 0; vertex < ACROSS * ACROSS; vertex++) {
            json.writeNumber(block.terrain(vertex / ACROSS, vertex % ACROSS));
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
