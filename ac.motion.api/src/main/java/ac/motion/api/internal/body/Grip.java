package ac.motion.api.internal.body;

import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who holds a body and by which slot, and what it holds itself. */
final class Grip implements Restorable<Grip> {
    private @Nullable Body holder;
    private int slot;

    /** Is replaced and never changed, so that a caller may let go of things while it goes through them. */
    private List<Body> held = List.of();

    @Nullable
    Body holder() {
        return holder;
    }

    int slot() {
        return slot;
    }

    List<Body> held() {
        return held;
    }

    void setHolder(@Nullable Body holder, int slot) {
        this.holder = holder;
        this.slot = slot;
    }

    void take(Body thing) {
        held = Stream.concat(held.stream(), Stream.of(thing)).toList();
    }

    void letGo(Body thing) {
        held = held.stream().filter(other -> !other.equals(thing)).toList();
    }

    @Override
    public Grip copy() {
        Grip copy = new Grip();
        copy.setHolder(holder, slot);
        copy.held = held;
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        hash.add(holder == null ? 0 : holder.id()).add(slot);
    }
}
