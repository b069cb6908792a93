package ac.motion.collision.internal.land;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Scene;
import ac.motion.api.asset.SceneObject;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.Sphere;
import ac.motion.api.space.Angles;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.collision.internal.geometry.Space;
import ac.motion.collision.internal.geometry.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Derives a landblock's trees and rocks from its terrain, as every client does. Retail: {@code get_land_scenes}. */
final class SceneryLayout {
    // Each choice has its own throw of the dice.
    private static final int WHETHER = 23399;
    private static final int ALONG_X = 45773;
    private static final int ALONG_Y = 72719;
    private static final int HEADING = 63127;
    private static final int SIZE = 32593;

    private final Block block;
    private final Landblock record;
    private final GeometrySource source;
    private final int i;
    private final int j;
    private final int worldI;
    private final int worldJ;

    record Piece(Setup setup, LandCell cell, FrameView frame, double scale) {}

    /** The scenery around one vertex. */
    private SceneryLayout(Block block, Landblock record, GeometrySource source, int i, int j) {
        this.block = block;
        this.record = record;
        this.source = source;
        this.i = i;
        this.j = j;
        worldI = Block.CELLS_ACROSS * CellId.blockX(record.id()) + i;
        worldJ = Block.CELLS_ACROSS * CellId.blockY(record.id()) + j;
    }

    static List<Piece> of(Block block, Landblock record, GeometrySource source) {
        List<Piece> pieces = new ArrayList<>();
        for (int i = 0; i < Landblock.VERTICES_ACROSS; i++) {
            for (int j = 0; j < Landblock.VERTICES_ACROSS; j++) {
                List<Scene> scenes = source.scenes(record.terrain(i, j));
                if (!scenes.isEmpty()) {
                    new SceneryLayout(block, record, source, i, j).scatter(scenes, pieces);
                }
            }
        }
        return pieces;
    }

    private void scatter(List<Scene> scenes, List<Piece> pieces) {
        int choice = (int) (scenes.size()
                * fraction(worldJ * (712977289 * worldI + 1813693831) - 1109124029 * worldI + 2139937281));
        List<SceneObject> rules =
                scenes.get(choice < scenes.size() ? choice : 0).objects();
        for (int entry = 0; entry < rules.size(); entry++) {
            SceneObject rule = rules.get(entry);
            Piece piece = !rule.serverSpawned() && roll(entry, WHETHER) < rule.frequency() ? piece(rule, entry) : null;
            if (piece != null) {
                pieces.add(piece);
            }
        }
    }

    private @Nullable Piece piece(SceneObject rule, int entry) {
        Frame frame = spot(rule, entry);
        LandCell cell = block.landAt(frame.x(), frame.y());
        if (cell == null || cell.building() != null || Roads.cover(record, frame.x(), frame.y())) {
            return null;
        }
        Facet ground = cell.facetAt(frame.x(), frame.y());
        if (ground.z() < rule.minSlope() || ground.z() > rule.maxSlope()) {
            return null;
        }
        frame.setOrigin(frame.x(), frame.y(), (float) ground.heightAt(frame.x(), frame.y()));
        if (rule.aligned()) {
            frame.setHeading(Angles.heading(-ground.x(), -ground.y()));
        } else if (rule.maxRotation() > 0) {
            frame.setHeading(roll(entry, HEADING) * rule.maxRotation());
        }
        Setup setup = source.setup(rule.setupId());
        double scale = rule.minScale() * StrictMath.pow((double) rule.maxScale() / rule.minScale(), roll(entry, SIZE));
        boolean fits = setup != null && scale > 0 && liesInBlock(setup, new Space().set(cell.id(), frame));
        return setup != null && fits ? new Piece(setup, cell, frame, scale) : null;
    }

    private Frame spot(SceneObject rule, int entry) {
        double a = rule.baseFrame().x() + roll(entry, ALONG_X) * Math.max(0, rule.displaceX());
        double b = rule.baseFrame().y() + roll(entry, ALONG_Y) * Math.max(0, rule.displaceY());
        int quarterTurns =
                (int) (4 * fraction(1813693831 * worldJ - worldI * (1870387557 * worldJ + 1109124029) - 402451965));
        for (int turn = 0; turn < quarterTurns; turn++) {
            double turned = -b;
            b = a;
            a = turned;
        }
        return new Frame()
                .setRotation(rule.baseFrame())
                .setOrigin((float) (LandCell.SIDE * i + a), (float) (LandCell.SIDE * j + b), 0);
    }

    private boolean liesInBlock(Setup setup, Space pose) {
        if (!setup.hasPhysicsTree() && !setup.cylinders().isEmpty()) {
            return setup.cylinders().stream().allMatch(c -> liesInBlock(pose, c.x(), c.y(), c.z(), c.radius()));
        }
        Sphere all = setup.sortingSphere();
        return !Prop.isTangible(setup) || liesInBlock(pose, all.x(), all.y(), all.z(), all.radius());
    }

    private boolean liesInBlock(Space pose, double x, double y, double z, double radius) {
        Vec centre = pose.pointOut(record.id(), new Vec().set(x, y, z));
        return Math.min(centre.x, centre.y) >= radius && Math.max(centre.x, centre.y) < CellId.BLOCK_SIZE - radius;
    }

    private double roll(int entry, int salt) {
        return fraction(1813693831 * worldJ
                - 1109124029 * worldI
                - (entry + salt) * (1360117743 * worldI * worldJ + 1888038839));
    }

    private static double fraction(int hash) {
        return Integer.toUnsignedLong(hash) * 2.3283064e-10;
    }
}
