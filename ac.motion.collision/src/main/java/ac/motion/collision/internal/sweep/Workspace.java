package ac.motion.collision.internal.sweep;

import static ac.motion.collision.internal.geometry.Tolerance.EPSILON;

import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Mover;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.space.CellId;
import ac.motion.api.space.FrameView;
import ac.motion.api.space.PositionView;
import ac.motion.collision.internal.geometry.Ball;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.land.CellFinder;
import ac.motion.collision.internal.land.CellList;
import ac.motion.collision.internal.land.LandCell;
import ac.motion.collision.internal.land.Landscape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The working state of one sweep or placement, which its tests share. It is reused, and nothing in it outlasts one. */
final class Workspace {
    final Landscape landscape;
    final boolean keepsRetailFaults;
    final boolean takesShortCuts;
    final Exemptions exemptions;
    final Figure figure = new Figure();
    final TrialPosition trial = new TrialPosition(figure);
    final Contacts contacts = new Contacts();
    final Descent descent = new Descent();
    final Ledge ledge = new Ledge();
    final Pending pending = new Pending();
    final ClearSpot clearSpot = new ClearSpot();
    final CellList cells = new CellList();
    final CellFinder finder;

    Mode mode = Mode.MOVE;

    /** Is written to as reports come up: touched bodies, the environment and the order to stop. */
    SweepResult result = new SweepResult();

    private final Ball[] balls = {new Ball(), new Ball()};

    /** Where the trial was when the cells were last listed, and its home there. */
    private final Stance listedAt = new Stance();

    private int home;
    private @Nullable Mover mover;
    private int state;
    private boolean placing;

    Workspace(Landscape landscape, SweepSettings settings) {
        keepsRetailFaults = settings.keepsRetailFaults();
        takesShortCuts = settings.shortCuts();
        exemptions = new Exemptions(settings.rules());
        this.landscape = landscape;
        finder = new CellFinder(landscape, cells);
    }

    void beginSweep(Mover who, PositionView from, FrameView to, SweepResult answer) {
        begin(who, false, answer);
        trial.begin(from, to, who.shape().allowsFreeHeading());
    }

    void beginAtRest(Mover who, PositionView at, SweepResult answer) {
        begin(who, true, answer);
        trial.begin(at, at, false);
    }

    /** Forgets all that the tests have found. */
    void clearFindings() {
        result.clear();
        contacts.clear();
        ledge.forget();
        pending.clear();
        clearSpot.forget();
        cells.clear();
    }

    Mover mover() {
        return Objects.requireNonNull(mover);
    }

    boolean is(int physicsStateBit) {
        return (state & physicsStateBit) != 0;
    }

    /** Whether the mover stops at the first thing that it hits. Retail: {@code PathClipped}. */
    boolean stopsAtImpact() {
        return !placing && is(PhysicsState.MISSILE);
    }

    /** Whether the mover is let out of a sphere or a cylinder that it is already inside. */
    boolean mayLeaveShapes() {
        return !keepsRetailFaults && !placing && !is(PhysicsState.MISSILE);
    }

    boolean keepsOffEdges() {
        return !placing && is(PhysicsState.EDGE_SLIDE);
    }

    boolean ignoresCreatures() {
        return !placing && mover().ignoresCreatures();
    }

    /** Lists the cells that the trial is in, and returns its home among them, or {@link CellId#NOWHERE}. */
    int findCells() {
        Stance now = trial.now;
        // The check for room that ends each probe asks again at the very same place.
        if (cells.size() == 0 || !trial.isSteady() || !now.isAt(listedAt)) {
            listedAt.copy(now);
            clearSpot.noteNewCells();
            home = listCells(now);
        }
        return now.inCell ? home : CellId.NOWHERE;
    }

    private int listCells(Stance now) {
        if (takesShortCuts
                && trial.isSteady()
                && landscape.cell(now.cell) instanceof LandCell land
                && land.building() == null
                && land.contains(now.x, now.y, figure.widestRadius() + 2 * EPSILON)) {
            cells.setOnly(now.cell);
            return now.cell;
        }
        trial.foot(balls[0]);
        trial.head(balls[1]);
        balls[0].radius = figure.foot.radius;
        balls[1].radius = figure.head.radius;
        finder.find(now.cell, balls, figure.hasHead() ? 2 : 1);
        return finder.home(now.cell, balls[0]);
    }

    /** Reports running into the fixed world, which a mover in contact does all the time and is not told of. */
    void noteEnvironment() {
        if (!contacts.wasInContact) {
            result.setHitEnvironment();
        }
    }

    /** Has the next pass back the trial up onto whatever an airborne foot has run into. */
    Answer beginLanding(Vec normal) {
        pending.landing = true;
        pending.landingNormal.set(normal);
        trial.save();
        descent.unspent = 1;
        descent.allowance = Descent.LANDING_Z;
        return Answer.MOVED;
    }

    /** Stops the trial dead against a normal. */
    Answer block(Vec normal) {
        contacts.collide(normal);
        return Answer.BLOCKED;
    }

    /** Goes back to the saved trial, which rests on nothing. */
    void backOut() {
        trial.restore();
        contacts.ground.forget();
    }

    private void begin(Mover who, boolean isPlacement, SweepResult answer) {
        mover = who;
        state = who.physicsState();
        placing = isPlacement;
        result = answer;
        mode = Mode.MOVE;
        figure.set(who.shape(), who.scale());
        clearFindings();
    }
}
