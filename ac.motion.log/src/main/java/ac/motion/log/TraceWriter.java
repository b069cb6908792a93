package ac.motion.log;

import ac.motion.api.MotionWorld;
import ac.motion.api.entity.Entity;
import ac.motion.api.space.PositionView;
import ac.motion.log.internal.RowBuffer;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.joml.Vector3f;

/** Writes a trace: a header, then one CSV row for each entity after each tick. Writing rows allocates nothing. */
public final class TraceWriter implements Closeable, Flushable {
    private static final String HEADER = "t,id,cell,x,y,z,heading,vx,vy,vz,contact,walkable,style,substate,anim,frame";

    private final OutputStream out;
    private final RowBuffer row = new RowBuffer();
    private final Vector3f velocity = new Vector3f();
    private long rows;

    /** Starts a trace. The stream needs no buffer of its own, and is closed with the writer. */
    public TraceWriter(OutputStream out) {
        this.out = out;
        row.text(HEADER);
        row.endRow();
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
        if (row.isNearlyFull()) {
            row.drainTo(out);
        }
        PositionView position = entity.position();
        entity.velocity(velocity);
        row.real(time);
        row.hex(entity.id());
        row.hex(position.cell());
        row.real(position.x());
        row.real(position.y());
        row.real(position.z());
        row.real(position.heading());
        row.real(velocity.x);
        row.real(velocity.y);
        row.real(velocity.z);
        row.flag(entity.inContact());
        row.flag(entity.onWalkable());
        row.hex(entity.playingStyle().value());
        row.hex(entity.playingSubstate().value());
        row.hex(entity.animation());
        row.real(entity.animationFrame());
        row.endRow();
        rows++;
    }

    /** How many rows have been written, the header apart. */
    public long rows() {
        return rows;
    }

    @Override
    public void flush() throws IOException {
        row.drainTo(out);
        out.flush();
    }

    @Override
    public void close() throws IOException {
        try (out) {
            row.drainTo(out);
        }
    }
}
