package ac.motion.api.internal.physics;

import ac.motion.api.asset.HoldingLocation;
import ac.motion.api.internal.body.Body;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import java.util.List;

/** Works out the pose of a held body from its holder's. */
public final class Carrying {
    private final Pose pose = new Pose();
    private final Frame part = new Frame();

    /** Brings whatever a body holds along with it. */
    public void carry(Body holder) {
        List<Body> held = holder.held();
        for (int i = 0; i < held.size(); i++) {
            Body thing = held.get(i);
            thing.location().moveTo(applyGrip(thing, holder, pose.set(holder.position())));
            carry(thing);
        }
    }

    /** Goes from a pose of the holder to that of what it holds. A holder with no setup holds things at its origin. */
    public Pose applyGrip(Body thing, Body holder, Pose dest) {
        HoldingLocation location = holder.shape().holdingLocation(thing.holderSlot());
        if (location != null) {
            if (location.part() >= 0 && location.part() < holder.shape().partCount()) {
                dest.combine(holder.partFrame(location.part(), part).scaleOrigin(holder.scale()));
            }
            dest.combine(location.frame());
        }
        return dest;
    }
}
