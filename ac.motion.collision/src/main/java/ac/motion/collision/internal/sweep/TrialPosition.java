package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.space.FrameView;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.collision.internal.geometry.Shift;
import ac.motion.collision.internal.geometry.Vec;

/** The position that is being tested, the last one that was accepted, and one saved copy. Retail: {@code SPHEREPATH}. */
final class TrialPosition {
    final Stance now = new Stance();
    final Stance accepted = new Stance();

    private final Stance saved = new Stance();
    private final Figure figure;
    private final SweepTurn turn = new SweepTurn();
    private final Offsets offsets;
    private final Offsets freshOffsets;
    private final Offsets acceptedOffsets;
    private boolean steady;
    private double reach;

    TrialPosition(Figure figure) {
        this.figure = figure;
        offsets = new Offsets(figure, turn);
        freshOffsets = new Offsets(figure, turn);
        acceptedOffsets = new Offsets(figure, turn);
    }

    void begin(PositionView from, FrameView to, boolean turnAtOnce) {
        turn.set(from, to);
        steady = figure.isSteady(from, to);
        reach = steady ? figure.widestRadius() : figure.fullReach();
        offsets.begin(steady);
        if (!steady) {
            freshOffsets.begin(false);
            acceptedOffsets.begin(false);
        }
        now.set(from.x(), from.y(), from.z());
        now.cell = from.cell();
        now.inCell = true;
        now.turned = turnAtOnce ? 1 : 0;
        accept();
        save();
    }

    void accept() {
        accepted.copy(now);
        if (!steady) {
            acceptedOffsets.at(now.turned);
            offsets.at(now.turned);
        }
    }

    /** Goes back to the accepted position. */
    void reset() {
        moveTo(accepted);
    }

    void save() {
        saved.copy(now);
    }

    /** How far the trial is below its saved copy. */
    double dropSinceSaved() {
        return saved.z - now.z;
    }

    void restore() {
        moveTo(saved);
    }

    /** As in retail, it is only here that the spheres catch up with a new rotation. */
    void moveTo(Stance stance) {
        now.copy(stance);
        offsets.at(now.turned);
    }

    Vec foot(Vec dest) {
        return dest.set(now.x + offsets.foot.x, now.y + offsets.foot.y, now.z + offsets.foot.z);
    }

    Vec head(Vec dest) {
        return dest.set(now).addScaled(offsets.head, 1);
    }

    Vec sole(Vec dest) {
        return dest.set(now).addScaled(offsets.sole, 1);
    }

    /** The foot's centre under the trial's own rotation, which is how trees see it. */
    Vec freshFoot(Vec dest) {
        return dest.set(now).addScaled(fresh().foot, 1);
    }

    Vec freshHead(Vec dest) {
        return dest.set(now).addScaled(fresh().head, 1);
    }

    /** The accepted foot centre, in the accepted landblock. */
    Vec acceptedFoot(Vec dest) {
        return dest.set(accepted).addScaled(whenAccepted().foot, 1);
    }

    Vec acceptedHead(Vec dest) {
        return dest.set(accepted).addScaled(whenAccepted().head, 1);
    }

    /** From the accepted foot centre to the trial's. */
    Vec travel(Vec dest) {
        return sinceAccepted(foot(dest), whenAccepted().foot);
    }

    Vec headTravel(Vec dest) {
        return sinceAccepted(head(dest), whenAccepted().head);
    }

    boolean hasLeftAccepted() {
        return now.cell != accepted.cell
                || Math.abs(now.x - accepted.x) >= EPSILON
                || Math.abs(now.y - accepted.y) >= EPSILON
                || Math.abs(now.z - accepted.z) >= EPSILON
                || turn.differs(now.turned, accepted.turned);
    }

    /** Whether this sweep's turn leaves the spheres where they are. */
    boolean isSteady() {
        return steady;
    }

    double worldX() {
        return now.x + Shift.x(now.cell, 0);
    }

    double worldY() {
        return now.y + Shift.y(now.cell, 0);
    }

    /** How far from its origin, on the level, the mover can touch anything during this sweep. */
    double reach() {
        return reach;
    }

    void writeAccepted(Pose dest) {
        turn.at(accepted.turned, dest.setCell(accepted.cell))
                .setOrigin((float) accepted.x, (float) accepted.y, (float) accepted.z);
    }

    /** One set of offsets serves for all, if the turn leaves the spheres where they are. */
    private Offsets fresh() {
        return steady ? offsets : freshOffsets.at(now.turned);
    }

    private Offsets whenAccepted() {
        return steady ? offsets : acceptedOffsets;
    }

    private Vec sinceAccepted(Vec centre, Vec offset) {
        return centre.add(
                Shift.x(now.cell, accepted.cell) - (accepted.x + offset.x),
                Shift.y(now.cell, accepted.cell) - (accepted.y + offset.y),
                -(accepted.z + offset.z));
    }
}
