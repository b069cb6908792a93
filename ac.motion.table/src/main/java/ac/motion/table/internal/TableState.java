package ac.motion.table.internal;

import ac.motion.api.asset.AnimationRange;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.Frame;
import ac.motion.api.state.StateHash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entity's place in its motion table, which picks the animations for each request and puts them in the sequence.
 * Retail: {@code MotionState}, and {@code CMotionTable::GetObjectSequence}.
 *
 * <p>A request gives the number of animations that must end before it is finished, or {@link #REFUSED}.
 */
final class TableState {
    static final int REFUSED = -1;

    /** A table that lets two modifiers displace each other as substates would have them do so for ever. */
    private static final int MAX_NESTED_RESTORES = 3;

    private final MotionTable table;
    private final Sequence sequence;
    private final boolean keepsRetailFaults;
    private final Modifiers modifiers = new Modifiers();
    private MotionCommand style = MotionCommand.INVALID;
    private MotionCommand substate = MotionCommand.INVALID;
    private float substateSpeed = 1;

    /** The style's default substate. */
    private MotionCommand rest = MotionCommand.INVALID;

    /** How many restorings of the modifiers are under way; 0 between requests. */
    private int restoring;

    /** Whether the modifier that is being started anew has become the substate, and so has restored the others. */
    private boolean restoredWithin;

    TableState(MotionTable table, Sequence sequence, boolean keepsRetailFaults) {
        this.keepsRetailFaults = keepsRetailFaults;
        this.table = table;
        this.sequence = sequence;
    }

    MotionTable table() {
        return table;
    }

    int tableId() {
        return table.id();
    }

    MotionCommand style() {
        return style;
    }

    MotionCommand substate() {
        return substate;
    }

    Modifiers modifiers() {
        return modifiers;
    }

    /** The data of the present substate's cycle, or null if there is no state. */
    @Nullable
    MotionData cycle() {
        return cycleOf(substate);
    }

    /** Takes the first state. If the table has no cycle for it, there is no state and every request is refused. */
    int enterDefault() {
        MotionCommand first = table.defaultSubstate(table.defaultStyle());
        MotionData cycle = first == null ? null : table.cycle(table.defaultStyle(), first);
        if (first == null || cycle == null) {
            return REFUSED;
        }
        style = table.defaultStyle();
        rest = first;
        return finishIn(beginRebuild(), cycle, first, 1);
    }

    int start(MotionCommand command, float speed) {
        if (style.isNone()) {
            return REFUSED;
        }
        // Only a stop ends a turn or a sidestep.
        return command.equals(rest) && substate.isModifier() ? 0 : dispatch(command, speed);
    }

    int stop(MotionCommand command) {
        if (command.isSubstate() && command.equals(substate)) {
            return Math.max(0, dispatch(rest, 1));
        }
        return stopModifier(command) ? 0 : REFUSED;
    }

    int stopAll() {
        while (modifiers.size() > 0) {
            int front = modifiers.size() - 1;
            if (!stopModifier(modifiers.command(front))) {
                modifiers.remove(front);
            }
        }
        return Math.max(0, stop(substate));
    }

    TableState copyFor(Sequence copiedSequence) {
        TableState copy = new TableState(table, copiedSequence, keepsRetailFaults);
        copy.modifiers.set(modifiers);
        copy.style = style;
        copy.substate = substate;
        copy.substateSpeed = substateSpeed;
        copy.rest = rest;
        return copy;
    }

    void hash(StateHash hash) {
        hash.add(table.id()).add(style).add(substate).add(substateSpeed);
        modifiers.hash(hash);
    }

    /** Tries each class that the command belongs to. */
    private int dispatch(MotionCommand command, float speed) {
        int count = command.isStyle() ? startStyle(command, speed) : REFUSED;
        if (count == REFUSED && command.isSubstate()) {
            count = startSubstate(command, speed);
        }
        if (count == REFUSED && command.isAction()) {
            count = startAction(command, speed);
        }
        if (count == REFUSED && command.isModifier()) {
            count = startModifier(command, speed);
        }
        return count;
    }

    private int startStyle(MotionCommand next, float speed) {
        if (next.equals(style)) {
            return 0;
        }
        MotionCommand nextRest = table.defaultSubstate(next);
        MotionData cycle = nextRest == null ? null : table.cycle(next, nextRest);
        if (nextRest == null || cycle == null) {
            return REFUSED;
        }
        if (cycle.clearsModifiers()) {
            modifiers.clear();
        }
        int kept = beginRebuild();
        if (!substate.equals(rest)) {
            append(link(substate, substateSpeed, rest, speed), speed);
        }
        MotionData direct = link(rest, substateSpeed, next, speed);
        if (direct != null) {
            append(direct, speed);
        } else {
            MotionCommand hub = table.defaultStyle();
            MotionCommand hubRest = table.defaultSubstate(hub);
            append(forwardLink(style, rest, hub), speed);
            append(hubRest == null ? null : forwardLink(hub, hubRest, next), speed);
        }
        style = next;
        rest = nextRest;
        return finishIn(kept, cycle, nextRest, speed);
    }

    private int startSubstate(MotionCommand next, float speed) {
        MotionData cycle = cycleOf(next);
        boolean same = next.equals(substate);
        if (cycle == null || (cycle.onlyFromDefault() && !same && !substate.equals(rest))) {
            return REFUSED;
        }
        boolean reverses = (speed < 0) != (substateSpeed < 0);
        if (same && !reverses && sequence.size() > 0) {
            changeSpeed(cycle, speed);
            return 0;
        }
        if (cycle.clearsModifiers()) {
            modifiers.clear();
        }
        int kept = beginRebuild();
        appendLinksTo(next, speed, reverses);
        if (substate.isModifier() && !same && !next.equals(rest)) {
            modifiers.push(substate, substateSpeed);
        }
        return finishIn(kept, cycle, next, speed);
    }

    private void appendLinksTo(MotionCommand next, float speed, boolean reverses) {
        MotionData first = link(substate, substateSpeed, next, speed);
        MotionData second = null;
        if (first == null || reverses) {
            first = link(substate, substateSpeed, rest, 1);
            second = link(rest, 1, next, speed);
        }
        if (second != null) {
            append(first, substateSpeed);
            append(second, speed);
        } else {
            append(first, substateSpeed < 0 && speed > 0 ? -speed : speed);
        }
    }

    /** As in retail, a cycle that was slowed to nothing stays frozen until it is rebuilt. */
    private void changeSpeed(MotionData cycle, float speed) {
        if (Math.abs(substateSpeed) > Frame.EPSILON) {
            sequence.scaleCycle(speed / substateSpeed);
        } else if (Math.abs(speed) < Frame.EPSILON) {
            sequence.scaleCycle(0);
        }
        sequence.drift().subtract(cycle, substateSpeed);
        sequence.drift().add(cycle, speed);
        substateSpeed = speed;
    }

    private int startAction(MotionCommand action, float speed) {
        MotionData cycle = table.cycle(style, substate);
        MotionData direct = link(substate, substateSpeed, action, speed);
        MotionData toRest = link(substate, substateSpeed, rest, 1);
        MotionData fromRest = link(rest, 1, action, speed);
        if (cycle == null || (direct == null && (toRest == null || fromRest == null))) {
            return REFUSED;
        }
        int kept = beginRebuild();
        if (direct != null) {
            append(direct, speed);
        } else {
            append(toRest, 1);
            append(fromRest, speed);
            append(link(rest, 1, substate, substateSpeed), 1);
        }
        int links = sequence.size() - kept;
        return Math.min(links, finishIn(kept, cycle, substate, substateSpeed));
    }

    private int startModifier(MotionCommand modifier, float speed) {
        MotionData cycle = table.cycle(style, substate);
        MotionData data = table.modifier(style, modifier);
        if (cycle == null || cycle.clearsModifiers() || data == null) {
            return REFUSED;
        }
        stopModifier(modifier);
        if (modifiers.indexOf(modifier) >= 0 || !modifiers.push(modifier, speed)) {
            return REFUSED;
        }
        sequence.drift().add(data, speed);
        return 0;
    }

    private boolean stopModifier(MotionCommand modifier) {
        int index = modifiers.indexOf(modifier);
        MotionData data = index < 0 ? null : table.modifier(style, modifier);
        if (data == null) {
            return false;
        }
        sequence.drift().subtract(data, modifiers.speed(index));
        modifiers.remove(index);
        return true;
    }

    /** Cuts the cycle short, and gives the number of links that are still to play. */
    private int beginRebuild() {
        sequence.dropCycle();
        return sequence.size();
    }

    private void append(@Nullable MotionData data, float speed) {
        if (data != null) {
            List<AnimationRange> ranges = data.animations();
            for (int i = 0; i < ranges.size(); i++) {
                sequence.append(ranges.get(i), speed);
            }
        }
    }

    /** Ends a rebuild. The cycle alone sets the drift, which already applies while the links play. */
    private int finishIn(int kept, MotionData cycle, MotionCommand next, float speed) {
        append(cycle, speed);
        sequence.drift().clear();
        sequence.drift().add(cycle, speed);
        substate = next;
        substateSpeed = speed;
        int count = Math.max(0, sequence.size() - kept - 1);
        restoreModifiers();
        return count;
    }

    /**
     * Starts each modifier anew, which brings it to the front. Retail takes the front one every time, so of two, one is
     * applied twice and the other not at all. Retail: {@code re_modify}.
     */
    private void restoreModifiers() {
        restoring++;
        for (int left = modifiers.size(); left > 0 && modifiers.size() > 0; left--) {
            int next = keepsRetailFaults ? modifiers.size() - 1 : 0;
            MotionCommand modifier = modifiers.command(next);
            float speed = modifiers.speed(next);
            modifiers.remove(next);
            restoredWithin = false;
            if (restoring <= MAX_NESTED_RESTORES) {
                start(modifier, speed);
            } else {
                startModifier(modifier, speed);
            }
            if (restoredWithin && !keepsRetailFaults) {
                break;
            }
        }
        restoring--;
        restoredWithin = true;
    }

    private @Nullable MotionData cycleOf(MotionCommand command) {
        MotionData own = table.cycle(style, command);
        return own != null ? own : table.cycle(table.defaultStyle(), command);
    }

    /** What plays between two motions in the present style. If either is in reverse, it is the opposite link. */
    private @Nullable MotionData link(MotionCommand from, float fromSpeed, MotionCommand to, float toSpeed) {
        if (fromSpeed >= 0 && toSpeed >= 0) {
            return forwardLink(style, from, to);
        }
        MotionData opposite = table.link(style, to, from);
        return opposite != null ? opposite : table.link(style, from, rest);
    }

    private @Nullable MotionData forwardLink(MotionCommand within, MotionCommand from, MotionCommand to) {
        MotionData own = table.link(within, from, to);
        return own != null ? own : table.link(within, MotionCommand.INVALID, to);
    }
}
