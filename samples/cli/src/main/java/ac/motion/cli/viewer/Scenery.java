package ac.motion.cli.viewer;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.Landblock;
import ac.motion.api.space.CellId;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** What a page shows around its entities. */
public final class Scenery {
    static final Scenery NONE = new Scenery(List.of(), List.of());

    private static final int ACROSS = Landblock.VERTICES_ACROSS;

    private final List<Landblock> blocks;
    private final List<Structure> structures;

    Scenery(List<Landblock> blocks, List<Structure> structures) {
        this.blocks = blocks;
        this.structures = structures;
    }

    /** The scenery around some cells. A damaged record is left out, with a warning. */
    public static Scenery around(Set<Integer> cells, GeometrySource geometry, Consumer<String> warnings) {
        return new Survey(geometry, warnings).around(cells);
    }

    public void write(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeArrayFieldStart("blocks");
        for (Landblock block : blocks) {
            write(block, json);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("structures");
        for (Structure structure : structures) {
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
