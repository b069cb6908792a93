package ac.motion.api.internal.sim;

import ac.motion.api.asset.HoldingLocation;
import ac.motion.api.asset.Setup;
import ac.motion.api.body.Presence;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import java.util.stream.Stream;

/** Bodies that others carry. A held body is never ticked: its pose follows from its holder's. */
public final class Holding {
    /** The longest chain of holders. Real ones have two links: a player, a bow and an arrow. */
    private static final int MAX_DEPTH = 8;

    /** The most things that one body holds. Real ones hold two or three. */
    private static final int MAX_HELD = 64;

    private final Simulation sim;
    private final Frame part = new Frame();

    Holding(Simulation sim) {
        this.sim = sim;
    }

    /** Returns false, with nothing changed, if the holder has no such slot, is full, or would come to hold itself. */
    public boolean attach(Body child, Body holder, int slot) {
        Setup setup = holder.setup();
        if ((setup != null && setup.holdingLocation(slot) == null)
                || (holder.children.size() == MAX_HELD && !holder.equals(child.holder))
                || isWithin(holder, child)
                || depthOf(holder) + heightOf(child) >= MAX_DEPTH) {
            return false;
        }
        takeOut(child);
        child.holder = holder;
        child.holderSlot = slot;
        holder.children =
                Stream.concat(holder.children.stream(), Stream.of(child)).toList();
        sim.lifeCycle.setPresence(child, Presence.HELD);
        carry(holder);
        return true;
    }

    /** Takes a body out of the world and out of its holder's hands. */
    public void putAway(Body body) {
        takeOut(body);
        sim.lifeCycle.setPresence(body, Presence.OUT_OF_WORLD);
        carry(body);
    }

    void detach(Body child) {
        if (child.holder != null) {
            child.holder.children = child.holder.children.stream()
                    .filter(other -> !other.equals(child))
                    .toList();
            child.holder = null;
        }
    }

    /** Brings whatever a body holds along with it. */
    void carry(Body holder) {
        for (int i = 0; i < holder.children.size(); i++) {
            Body child = holder.children.get(i);
            applyGrip(child, holder, child.pose.set(holder.pose));
            carry(child);
        }
    }

    /** Goes from a pose of the holder to that of what it holds. A holder with no setup holds things at its origin. */
    Pose applyGrip(Body child, Body holder, Pose pose) {
        HoldingLocation location = holder.shape().holdingLocation(child.holderSlot);
        if (location != null) {
            if (location.part() >= 0 && location.part() < holder.shape().partCount()) {
                pose.combine(holder.partFrame(location.part(), part).scaleOrigin(holder.scale));
            }
            pose.combine(location.frame());
        }
        return pose;
    }

    private void takeOut(Body body) {
        detach(body);
        sim.mover.leave(body);
    }

    private static boolean isWithin(Body body, Body outer) {
        return body.equals(outer) || (body.holder != null && isWithin(body.holder, outer));
    }

    private static int depthOf(Body body) {
        return body.holder == null ? 0 : 1 + depthOf(body.holder);
    }

    private static int heightOf(Body body) {
        return 1 + body.children.stream().mapToInt(Holding::heightOf).max().orElse(0);
    }
}
