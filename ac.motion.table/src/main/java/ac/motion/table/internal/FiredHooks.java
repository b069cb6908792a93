package ac.motion.table.internal;

import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import ac.motion.api.state.StateHash;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hooks that have fired and are not yet delivered, oldest first. */
final class FiredHooks {
    /** Only an absurd speed fires more in one substep. The rest are dropped, but for the ends of animations. */
    static final int CAPACITY = 256;

    private static final AnimationHook ANIMATION_DONE = AnimationHook.of(HookType.ANIMATION_DONE, AnimationHook.BOTH);
    private static final AnimationHook[] NONE = {};

    private AnimationHook[] hooks = NONE;
    private short next;
    private short size;

    /** Ends of animations that found no room. A request would wait for ever if one were lost. */
    private short lateEnds;

    void addAll(List<AnimationHook> candidates, boolean playingForward) {
        for (int i = 0; i < candidates.size(); i++) {
            if (candidates.get(i).firesWhen(playingForward)) {
                add(candidates.get(i));
            }
        }
    }

    void addAnimationDone() {
        add(ANIMATION_DONE);
    }

    /** Takes the oldest, or gives null if there is none. */
    @Nullable
    AnimationHook poll() {
        if (next < size) {
            return hooks[next++];
        }
        next = 0;
        size = 0;
        if (lateEnds > 0) {
            lateEnds--;
            return ANIMATION_DONE;
        }
        return null;
    }

    void set(FiredHooks other) {
        hooks = other.hooks.clone();
        next = other.next;
        size = other.size;
        lateEnds = other.lateEnds;
    }

    void hash(StateHash hash) {
        hash.add(size - next).add(lateEnds);
        for (int i = next; i < size; i++) {
            hash.add(hooks[i].type());
            for (int value = 0; value < hooks[i].valueCount(); value++) {
                hash.add(hooks[i].intValue(value)).add(hooks[i].floatValue(value));
            }
        }
    }

    private void add(AnimationHook hook) {
        if (size < CAPACITY) {
            if (size == hooks.length) {
                hooks = Arrays.copyOf(hooks, Math.max(2, 2 * size));
            }
            hooks[size++] = hook;
        } else if (hook.type() == HookType.ANIMATION_DONE) {
            lateEnds = (short) Math.min(lateEnds + 1, Sequence.MAX_CLIPS);
        }
    }
}
