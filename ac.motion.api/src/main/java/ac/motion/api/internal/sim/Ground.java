package ac.motion.api.internal.sim;

import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Support;
import ac.motion.api.collision.SweepResult;
import ac.motion.api.internal.notice.Warnings;
import ac.motion.api.internal.plugin.Opened;
import ac.motion.api.internal.plugin.Plugins;
import ac.motion.api.profile.MissingGeometry;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Pose;
import ac.motion.api.space.PositionView;
import ac.motion.api.spi.CollisionScene;
import java.util.BitSet;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Asks the collision scene, and where that has no answer applies the world's setting for missing geometry. Every call
 * of the pipeline into the scene goes through here, so that a faulty one costs only that call.
 */
final class Ground {
    private final @Nullable CollisionScene scene;
    private final String provider;
    private final boolean expectsFiles;
    private final MissingGeometry policy;
    private final Warnings warnings;
    private final BitSet warnedBlocks = new BitSet();
    private boolean fellBack;

    Ground(Plugins plugins, MissingGeometry policy, Warnings warnings) {
        Opened<CollisionScene> opened = plugins.scene();
        scene = opened == null ? null : opened.instance();
        provider = opened == null ? "" : opened.id();
        expectsFiles = plugins.expectsFiles();
        this.policy = opened == null ? MissingGeometry.FALLBACK_GROUND : policy;
        this.warnings = warnings;
    }

    @Nullable
    CollisionScene scene() {
        return scene;
    }

    /** Whether the latest answer is to come, or came, from the fallback ground. */
    boolean fellBack() {
        return fellBack;
    }

    /** Sweeps through real geometry. If {@link #fellBack()} afterwards, the fallback ground has yet to answer. */
    void sweep(Body body, Pose to, Support support, SweepResult result) {
        begin(to, result);
        try {
            if (scene != null && support != Support.NONE && isBackOnLand(body, scene)) {
                // The fallback ground may have ended far above the real one, where no step would find it.
                scene.place(body, to, true, result);
            } else if (scene != null) {
                scene.sweep(body, body.pose, to, body.motion.footing, support, result);
            }
        } catch (RuntimeException e) {
            result.clear();
            warnings.pluginFailed(provider, e);
        }
        judge(body, to, result);
    }

    /**
     * Tries a placement. A position that names a known room may lie outside every room. From a server, that shows that
     * its files are not ours, and counts as missing geometry. If it is {@code chosenHere}, it is solid rock.
     */
    void place(Body body, PositionView at, boolean slide, boolean chosenHere, SweepResult result) {
        begin(at, result);
        try {
            if (scene != null) {
                scene.place(body, at, slide, result);
                if (chosenHere && isInRock(at, result, scene)) {
                    result.clear();
                }
            }
        } catch (RuntimeException e) {
            result.clear();
            warnings.pluginFailed(provider, e);
        }
        judge(body, at, result);
        if (fellBack) {
            FallbackGround.place(body, at, result);
        }
    }

    void add(Body body) {
        tell(body, (to, added) -> added.handle = to.add(added));
    }

    void list(Body body) {
        // Every substep comes here, and a direct call can be inlined.
        try {
            if (scene != null) {
                scene.list(body.handle);
            }
        } catch (RuntimeException e) {
            warnings.pluginFailed(provider, e);
        }
    }

    void listUnswept(Body body) {
        tell(body, (to, listed) -> to.listUnswept(listed.handle));
    }

    void tilted(Body body) {
        tell(body, (to, turned) -> to.tilted(turned.handle));
    }

    void unlist(Body body) {
        tell(body, (to, listed) -> to.unlist(listed.handle));
    }

    void remove(Body body) {
        tell(body, (to, removed) -> to.remove(removed.handle));
    }

    boolean isOccupied(Body body) {
        try {
            return scene != null && scene.isOccupied(body.handle);
        } catch (RuntimeException e) {
            warnings.pluginFailed(provider, e);
            return false;
        }
    }

    void tick(double now) {
        try {
            if (scene != null) {
                scene.tick(now);
            }
        } catch (RuntimeException e) {
            warnings.pluginFailed(provider, e);
        }
    }

    private static boolean isBackOnLand(Body body, CollisionScene scene) {
        return body.onFallback && !CellId.isInterior(body.pose.cell()) && scene.hasGeometry(body.pose.cell());
    }

    private static boolean isInRock(PositionView at, SweepResult result, CollisionScene scene) {
        return result.status() == SweepResult.Status.NO_GEOMETRY
                && CellId.isInterior(result.pose().cell())
                && scene.hasGeometry(at.cell());
    }

    private void begin(PositionView wanted, SweepResult result) {
        if (scene == null) {
            result.clear();
            result.pose().set(wanted);
            result.setStatus(SweepResult.Status.NO_GEOMETRY);
        }
    }

    private void judge(Body body, PositionView wanted, SweepResult result) {
        fellBack = false;
        if (result.status() == SweepResult.Status.NO_GEOMETRY) {
            warnOfMissing(body, CellId.isValid(result.pose().cell()) ? result.pose() : wanted);
            fellBack = policy == MissingGeometry.FALLBACK_GROUND;
            if (policy == MissingGeometry.REFUSE) {
                result.clear();
            }
        }
        if (!fellBack && result.status() != SweepResult.Status.FAILED && !isSound(result)) {
            result.clear();
            warnings.pluginWroteNonsense(provider);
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

    private void warnOfMissing(Body body, PositionView where) {
        int block = where.cell() >>> 16;
        if (scene != null && expectsFiles && !body.onFallback && !warnedBlocks.get(block)) {
            warnedBlocks.set(block);
            warnings.warnOfMissing("geometry in or next to landblock", CellId.landblock(where.cell()));
        }
    }

    private void tell(Body body, Call call) {
        try {
            if (scene != null) {
                call.make(scene, body);
            }
        } catch (RuntimeException e) {
            warnings.pluginFailed(provider, e);
        }
    }

    private interface Call {
        void make(CollisionScene scene, Body body);
    }
}
