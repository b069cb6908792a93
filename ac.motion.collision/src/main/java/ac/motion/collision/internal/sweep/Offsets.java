package ac.motion.collision.internal.sweep;

import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;

/** Where a figure's spheres are from its origin, in world axes, at some share of a turn. */
final class Offsets {
    final Vec foot = new Vec();
    final Vec head = new Vec();

    /** The point of the foot that is lowest in the body's own axes. */
    final Vec sole = new Vec();

    private final Figure figure;
    private final SweepTurn turn;
    private final Frame rotation = new Frame();
    private final Space axes = new Space();
    private boolean steady;
    private double share;

    Offsets(Figure figure, SweepTurn turn) {
        this.figure = figure;
        this.turn = turn;
    }

    void begin(boolean isSteady) {
        steady = isSteady;
        share = Double.NaN;
        unturn();
    }

    Offsets at(double newShare) {
        if (!steady && newShare != share) {
            share = newShare;
            unturn();
            axes.set(CellId.NOWHERE, turn.at(share, rotation));
            axes.directionOut(foot);
            axes.directionOut(head);
            axes.directionOut(sole);
        }
        return this;
    }

    private void unturn() {
        foot.set(figure.foot);
        head.set(figure.head);
        sole.set(figure.foot).add(0, 0, -figure.radius());
    }
}
