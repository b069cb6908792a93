package ac.motion.ffi;

import ac.motion.api.entity.Entity;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Lists a world's entities as {@code acm_body}, and their parts as {@code acm_part}. */
final class BodyLister {
    static final int BODY_BYTES = 104;
    static final int PART_BYTES = 36;

    private static final int IN_WORLD = 1;
    private static final int CONTACT = 2;
    private static final int WALKABLE = 4;
    private static final int HAS_ORDER = 8;

    private final List<Entity> entities;
    private final Pose renderPose = new Pose();
    private final Frame partPose = new Frame();
    private final Vector3f velocity = new Vector3f();
    private final byte[] latest = new byte[BODY_BYTES];
    private final ByteBuffer intoLatest = ByteBuffer.wrap(latest).order(ByteOrder.nativeOrder());

    BodyLister(List<Entity> entities) {
        this.entities = entities;
    }

    void listAll(ForeignCall call) {
        ResultList list = call.growingList(BODY_BYTES);
        for (int i = 0; i < entities.size(); i++) {
            putBody(list.add(), entities.get(i));
        }
        list.finish();
    }

    /** Each entity's user data is the {@code acm_body} that was last given here. */
    void listChanged(ForeignCall call) {
        ResultList list = call.growingList(BODY_BYTES);
        for (int i = 0; i < entities.size(); i++) {
            Entity entity = entities.get(i);
            byte[] given = (byte[]) entity.userData();
            if (given == null) {
                given = new byte[BODY_BYTES];
                entity.setUserData(given);
            }
            putBody(intoLatest.clear(), entity);
            if (!Arrays.equals(given, latest)) {
                if (list.hasRoom()) {
                    System.arraycopy(latest, 0, given, 0, BODY_BYTES);
                }
                list.add().put(latest);
            }
        }
        list.finish();
    }

    /** Lists the parts of one entity, or with null of all that are in the world. */
    void listParts(@Nullable Entity only, ForeignCall call) {
        ResultList list = call.growingList(PART_BYTES);
        if (only != null) {
            addParts(list, only);
        } else {
            for (int i = 0; i < entities.size(); i++) {
                if (entities.get(i).isInWorld()) {
                    addParts(list, entities.get(i));
                }
            }
        }
        list.finish();
    }

    private void putBody(ByteBuffer out, Entity entity) {
        int flags = (entity.isInWorld() ? IN_WORLD : 0)
                | (entity.inContact() ? CONTACT : 0)
                | (entity.onWalkable() ? WALKABLE : 0)
                | (entity.hasOrder() ? HAS_ORDER : 0);
        out.putInt(entity.id()).putInt(flags);
        PositionView position = entity.position();
        ValueStructs.putPoint(out, position);
        ValueStructs.putRotation(out, position);
        entity.renderPose(renderPose);
        ValueStructs.putPoint(out, renderPose);
        ValueStructs.putRotation(out, renderPose);
        ValueStructs.putVector(out, entity.velocity(velocity));
        out.putInt(entity.playingStyle().value())
                .putInt(entity.playingSubstate().value())
                .putInt(entity.animation())
                .putDouble(entity.animationFrame());
    }

    private void addParts(ResultList list, Entity entity) {
        int count = entity.figure().partCount();
        for (int part = 0; part < count; part++) {
            entity.renderPartPose(part, partPose);
            ByteBuffer out = list.add().putInt(entity.id()).putInt(part);
            out.putFloat(partPose.x()).putFloat(partPose.y()).putFloat(partPose.z());
            ValueStructs.putRotation(out, partPose);
        }
    }
}
