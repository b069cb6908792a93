package ac.motion.dat.internal.record;

import java.util.List;

/** The id of a setup or a bare mesh, and a frame. */
public record PlacedBody(int id, Floats frame) {
    static PlacedBody read(RecordReader in) {
        return new PlacedBody(in.i32(), in.frame());
    }

    static List<PlacedBody> readList(RecordReader in) {
        return in.list("static objects", Integer.BYTES + RecordReader.FRAME_SIZE, () -> read(in));
    }

    static List<Object> describe(List<PlacedBody> bodies) {
        return Tree.each(bodies, body -> body.describe().build());
    }

    Tree describe() {
        return new Tree().id("id", id).put("frame", frame);
    }
}
