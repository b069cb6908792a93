package ac.motion.api.internal.physics;

import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.internal.body.Body;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.plugin.Guard;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.query.Queries;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.spi.CollisionScene;
import java.util.BitSet;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Asks the collision scene how far a body gets, and where that has no answer applies the setting for missing geometry. */
public final class Geometry {
    /** A body that a server has up to this many metres above the ground is put on it. */
    private static final float DEEPEST_SETTLING = 0.4f;

    private final @Nullable Opened<CollisionScene> scene;
    private final boolean expectsFiles;
    private final MissingGeometry missing;
    private final Warnings warnings;
    private final BitSet warnedBlocks = new BitSet();

    public Geometry(
            @Nullable Opened<CollisionScene> scene, boolean expectsFiles, MissingGeometry missing, Warnings warnings) {
        this.scene = scene;
        this.expectsFiles = expectsFiles;
        this.missing = scene == null ? MissingGeometry.FALLBACK_GROUND : missing;
        this.warnings = warnings;
    }

    /** The scene's queries, which do not check their arguments. */
    public Queries queries() {
        return scene == null ? Queries.none() : scene.instance().queries();
    }

    /** Puts a question to the queries, so that a fault of the scene costs only the answer. */
    public void ask(Consumer<Queries> question) {
        if (scene != null) {
            scene.guard().run(scene.instance(), question, (asked, it) -> it.accept(asked.queries()));
        }
    }

    /** Sweeps through real geometry. If the move is over the fallback ground afterwards, that has yet to answer. */
    void sweep(Body body, Move move) {
        if (scene == null) {
            move.setOverFallback(true);
            return;
        }
        if (!scene.guard().run(scene.instance(), body, move, Geometry::sweepThrough)) {
            move.result().clear();
        }
        judge(body, move, scene.guard());
    }

    /**
     * Looks for room at the wanted position, or with {@code slide} near it. The body does not change.
     *
     * <p>A position that names a known room may lie outside every room. From a server, that shows that its files are
     * not ours, and counts as missing geometry. If it is {@code chosenHere}, it is solid rock.
     */
    public void findRoom(Body body, Move move, boolean slide, boolean chosenHere) {
        findRoom(body, move, slide ? Geometry::placeNear : Geometry::placeAt, chosenHere);
    }

    /**
     * Looks for room at or near a place where a server has a body standing, as if no other entity were there. If
     * nothing bears it there, it is on an entity that this world has elsewhere, and is given a floor.
     */
    public void findRoomAmongOthers(Body body, Move move) {
        findRoom(body, move, Geometry::placeAmongOthers, false);
        SweepResult found = move.result();
        float height = move.wanted().z();
        if (found.status() == SweepResult.Status.DONE
                && !move.isOverFallback()
                && (!found.footing().hasPlane() || height - found.pose().z() > DEEPEST_SETTLING)) {
            Pose held = new Pose().set(found.pose());
            held.setOrigin(held.x(), held.y(), height);
            move.standAt(held);
        }
    }

    private void findRoom(Body body, Move move, Guard.Call<CollisionScene, Body, Move> placing, boolean chosenHere) {
        if (scene == null) {
            move.setOverFallback(true);
        } else {
            Guard guard = scene.guard();
            boolean answered = guard.run(scene.instance(), body, move, placing)
                    && (!chosenHere || guard.run(scene.instance(), move, Geometry::refuseRock));
            if (!answered) {
                move.result().clear();
            }
            judge(body, move, guard);
        }
        if (move.isOverFallback()) {
            FallbackGround.place(body, move);
        }
    }

    private static void sweepThrough(CollisionScene scene, Body body, Move move) {
        if (move.support() != Support.NONE && isBackOnLand(body, scene)) {
            // The fallback ground may have ended far above the real one, where no step would find it.
            placeNear(scene, body, move);
        } else {
            scene.sweep(
                    body.obstacle(),
                    body.position(),
                    move.wantedView(),
                    move.startFooting(),
                    move.support(),
                    move.result());
        }
    }

    private static void placeNear(CollisionScene scene, Body body, Move move) {
        scene.place(body.obstacle(), move.wantedView(), true, move.result());
    }

    private static void placeAt(CollisionScene scene, Body body, Move move) {
        scene.place(body.obstacle(), move.wantedView(), false, move.result());
    }

    private static void placeAmongOthers(CollisionScene scene, Body body, Move move) {
        scene.place(new EtherealMover(body.obstacle()), move.wantedView(), true, move.result());
    }

    private static void refuseRock(CollisionScene scene, Move move) {
        if (move.status() == SweepResult.Status.NO_GEOMETRY
                && CellId.isInterior(move.result().pose().cell())
                && scene.hasGeometry(move.wanted().cell())) {
            move.result().clear();
        }
    }

    private static boolean isBackOnLand(Body body, CollisionScene scene) {
        int cell = body.position().cell();
        return body.location().isOnFallback() && !CellId.isInterior(cell) && scene.hasGeometry(cell);
    }

    private void judge(Body body, Move move, Guard guard) {
        SweepResult result = move.result();
        boolean noGeometry = result.status() == SweepResult.Status.NO_GEOMETRY;
        move.setOverFallback(noGeometry && missing == MissingGeometry.FALLBACK_GROUND);
        if (noGeometry) {
            warnOfMissing(body, (CellId.isValid(result.pose().cell()) ? result.pose() : move.wanted()).cell());
            if (missing == MissingGeometry.REFUSE) {
                result.clear();
            }
        }
        if (!move.isOverFallback() && result.status() != SweepResult.Status.FAILED && !isSound(result)) {
            result.clear();
            guard.rejectOutput();
        }
    }

    private static boolean isSound(SweepResult result) {
        Footing footing = result.footing();
        Vector3fc normal = result.collisionNormal();
        double sum = footing.normalX() + footing.normalY() + footing.normalZ() + footing.slideX() + footing.slideY();
        return result.pose().isValid()
                && CellId.isValid(result.pose().cell())
                && Double.isFinite(sum + footing.distance())
                && (normal == null || normal.isFinite());
    }

    private void warnOfMissing(Body body, int cell) {
        int block = cell >>> 16;
        if (expectsFiles && !body.location().isOnFallback() && !warnedBlocks.get(block)) {
            warnedBlocks.set(block);
            warnings.warnOfMissing("geometry in or next to landblock", CellId.landblock(cell));
        }
    }
}
