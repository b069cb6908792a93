package ac.motion.log;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Entity;
import ac.motion.api.space.PositionView;
import ac.motion.log.internal.AsciiBuffer;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.joml.Vector3f;

/** Writes a trace: a header, then one CSV row for each entity after each tick. Writing rows allocates nothing. */
public final class TraceWriter implements Closeable, Flushable {
    private static final String HEADER = "t,id,cell,x,y,z,heading,vx,vy,vz,contact,walkable,style,substate,anim,frame";
    private static final int BATCH_BYTES = 1 << 16;

    private final OutputStream out;
    private final AsciiBuffer buffer = new AsciiBuffer(2 * BATCH_BYTES);
    private final Vector3f velocity = new Vector3f();
    private long rows;

    /** Starts a trace. The stream needs no buffer of its own, and is closed with the writer. */
    public TraceWriter(OutputStream out) {
        this.out = out;
        buffer.put(HEADER).put('\n');
    }

    /** Adds a row for every entity that is in a cell, at the world's time and in the order of their creation. */
    public void write(MotionWorld world) throws IOException {
        double time = world.time();
        List<Entity> entities = world.entities();
        for (int i = 0; i < entities.size(); i++) {
            Entity entity = entities.get(i);
            if (entity.isInWorld()) {
                writeRow(time, entity);
            }
        }
    }

    private void writeRow(double time, Entity entity) throws IOException {
        if (buffer.length() > BATCH_BYTES) {
            buffer.drainTo(out);
        }
        PositionView position = entity.position();
        entity.velocity(velocity);
        real(time);
        hex(entity.id());
        hex(position.cell());
        real(position.x());
        real(position.y());
        real(position.z());
        real(position.heading());
        real(velocity.x);
        real(velocity.y);
        real(velocity.z);
        flag(entity.inContact());
        flag(entity.onWalkable());
        hex(entity.playingStyle().value());
        hex(entity.playingSubstate().value());
        hex(entity.animation());
        buffer.fiveDecimals(entity.animationFrame()).put('\n');
        rows++;
    }

    private void real(double value) {
        buffer.fiveDecimals(value).put(',');
    }

    private void hex(int value) {
        buffer.bits(value).put(',');
    }

    private void flag(boolean value) {
        buffer.put(value ? '1' : '0').put(',');
    }

    /** How many rows have been written, the header apart. */
    public long rows() {
        return rows;
    }

    @Override
    public void flush() throws IOException {
        buffer.drainTo(out);
        out.flush();
    }

    @Override
    public void close() throws IOException {
        try (out) {
            buffer.drainTo(out);
        }
    }
}
