package ac.motion.api.internal.body;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.state.Restorable;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The bodies that one body is touching, with the time of the last touch of each. */
public final class Touches implements Restorable<Touches> {
    private final List<Body> others = new ArrayList<>(8);
    private double[] times = new double[8];
    private boolean[] ethereal = new boolean[8];

    /** No touch ends before this time. */
    private double safeUntil = Double.POSITIVE_INFINITY;

    public int size() {
        return others.size();
    }

    /**
     * Writes each touch's index at its body's slot, so that a crowd of touches is renewed without a search. Returns the
     * table, or a longer one.
     */
    public int[] index(int[] bySlot) {
        int[] table = bySlot;
        for (int i = 0; i < others.size(); i++) {
            Body other = others.get(i);
            if (other.presence() != Presence.REMOVED) {
                table = other.slot() < table.length ? table : Arrays.copyOf(table, 2 * other.slot() + 1);
                table[other.slot()] = i;
            }
        }
        return table;
    }

    /** Notes a touch of a body that was not noted since {@link #index}, and tells whether it begins a collision. */
    public boolean renew(Body other, double time, int[] bySlot) {
        int index = other.slot() < bySlot.length ? bySlot[other.slot()] : others.size();
        boolean begins = index >= others.size() || !others.get(index).equals(other);
        if (begins) {
            index = others.size();
            others.add(other);
        }
        if (index == times.length) {
            times = Arrays.copyOf(times, 2 * index);
            ethereal = Arrays.copyOf(ethereal, 2 * index);
        }
        times[index] = time;
        ethereal[index] = other.is(PhysicsState.ETHEREAL);
        safeUntil = Math.min(safeUntil, lastsUntil(index));
        return begins;
    }

    /** Whether any touch may have ended by a time. Most ticks can tell that none has without looking at each. */
    public boolean mayHaveEnded(double time) {
        if (time < safeUntil) {
            return false;
        }
        safeUntil = Double.POSITIVE_INFINITY;
        for (int i = 0; i < others.size(); i++) {
            safeUntil = hasEnded(i, time) ? safeUntil : Math.min(safeUntil, lastsUntil(i));
        }
        return true;
    }

    /** A touch lasts a second, but that of an ethereal body only for as long as it is renewed. */
    public boolean hasEnded(int index, double time) {
        return time - times[index] > (ethereal[index] ? 0 : 1);
    }

    /** Whether a body that was solid when it was last touched has turned ethereal since, as a door does. */
    public boolean hasOpened() {
        for (int i = 0; i < others.size(); i++) {
            if (!ethereal[i] && others.get(i).is(PhysicsState.ETHEREAL)) {
                return true;
            }
        }
        return false;
    }

    public Body get(int index) {
        return others.get(index);
    }

    public Body remove(int index) {
        int after = others.size() - index - 1;
        System.arraycopy(times, index + 1, times, index, after);
        System.arraycopy(ethereal, index + 1, ethereal, index, after);
        return others.remove(index);
    }

    @Override
    public Touches copy() {
        Touches copy = new Touches();
        copy.others.addAll(others);
        copy.safeUntil = safeUntil;
        copy.times = times.clone();
        copy.ethereal = ethereal.clone();
        return copy;
    }

    @Override
    public void hash(StateHash hash) {
        for (int i = 0; i < others.size(); i++) {
            hash.add(others.get(i).id()).add(times[i]).add(ethereal[i]);
        }
    }

    /** A little before a touch ends, so that rounding cannot hide its end. */
    private double lastsUntil(int index) {
        return times[index] + (ethereal[index] ? 0 : 0.999);
    }
}
