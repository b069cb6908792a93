package ac.motion.api.internal.step;

import ac.motion.api.asset.Setup;
import ac.motion.api.body.Presence;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.physics.Carrying;
import org.jspecify.annotations.Nullable;

/** Puts bodies into the hands of others, or away. A held body is never ticked: its pose follows from its holder's. */
public final class Holding {
    /** The longest chain of holders. Real ones have two: a player holds a bow, which holds an arrow. */
    private static final int MAX_DEPTH = 8;

    /** The most things that one body holds. Real ones hold two or three. */
    private static final int MAX_HELD = 64;

    private final Relocation relocation;
    private final Carrying carrying;

    public Holding(Relocation relocation, Carrying carrying) {
        this.relocation = relocation;
        this.carrying = carrying;
    }

    /** Returns false, with nothing changed, if the holder has no such slot, is full, or would come to hold itself. */
    public boolean attach(Body thing, Body holder, int slot) {
        Setup setup = holder.setup();
        if ((setup != null && setup.holdingLocation(slot) == null)
                || (holder.held().size() == MAX_HELD && !holder.equals(thing.holder()))
                || isWithin(holder, thing)
                || depthOf(holder) + heightOf(thing) >= MAX_DEPTH) {
            return false;
        }
        relocation.leaveWorld(thing);
        thing.attachTo(holder, slot);
        relocation.setPresence(thing, Presence.HELD);
        carrying.carry(holder);
        return true;
    }

    /** Takes a body out of the world and out of its holder's hands. */
    public void putAway(Body body) {
        body.detach();
        relocation.leaveWorld(body);
        relocation.setPresence(body, Presence.OUT_OF_WORLD);
        carrying.carry(body);
    }

    private static boolean isWithin(@Nullable Body body, Body outer) {
        return body != null && (body.equals(outer) || isWithin(body.holder(), outer));
    }

    private static int depthOf(Body body) {
        Body holder = body.holder();
        return holder == null ? 0 : 1 + depthOf(holder);
    }

    private static int heightOf(Body body) {
        return 1 + body.held().stream().mapToInt(Holding::heightOf).max().orElse(0);
    }
}
