package ac.motion.table.internal.figure;

import ac.motion.api.asset.Box;
import ac.motion.api.asset.Mesh;
import ac.motion.api.asset.Setup;
import ac.motion.api.space.Frame;
import ac.motion.api.space.FrameView;
import ac.motion.table.internal.figure.Posture.Side;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The figure's parts, and the frame that a posture gives each. A limb has its origin at its upper joint. */
public final class Mannequin {
    /** How many parts there are. */
    public static final int PARTS = 16;

    private static final int SETUP_ID = 0x02FF0001;

    private static final float ANKLE_HEIGHT = 0.08f;
    private static final float THIGH = 0.45f;
    private static final float SHIN = 0.44f;
    private static final float UPPER_ARM = 0.29f;
    private static final float FOREARM = 0.27f;
    private static final double HALF_HIPS = 0.095;
    private static final double HALF_SHOULDERS = 0.215;
    private static final double SHOULDER_HEIGHT = 0.48;
    private static final double NECK_HEIGHT = 0.57;

    /** A limb stops this short of straight, where the way that it bends would be lost. */
    private static final double SLACK = 0.002;

    /** The parts, in the order of {@link #pose}. It has no collision shapes. */
    public static final Setup SETUP = setup();

    private Mannequin() {}

    private static Setup setup() {
        Setup.Builder setup = Setup.builder(SETUP_ID).height(1.8f).radius(0.5f);
        setup.addPart(box(0.165f, -0.115f, 0.105f, -0.1f, 0.16f)); // hips
        setup.addPart(box(0.185f, -0.11f, 0.13f, 0.1f, 0.56f)); // chest
        setup.addPart(box(0.105f, -0.11f, 0.125f, 0.01f, 0.28f)); // head
        setup.addPart(box(0.088f, 0.04f, 0.15f, 0.125f, 0.205f)); // visor
        for (int side = 0; side < 2; side++) {
            setup.addPart(limb(0.058f, UPPER_ARM)).addPart(limb(0.048f, FOREARM));
            setup.addPart(box(0.05f, -0.058f, 0.058f, -0.115f, 0.01f)); // hand
            setup.addPart(limb(0.083f, THIGH)).addPart(limb(0.063f, SHIN));
            setup.addPart(box(0.06f, -0.075f, 0.2f, -ANKLE_HEIGHT, 0.025f)); // foot
        }
        return setup.placement(0, pose(Posture.STANDING)).build();
    }

    private static Mesh limb(float halfWidth, float length) {
        return box(halfWidth, -halfWidth, halfWidth, -length - 0.6f * halfWidth, 0.8f * halfWidth);
    }

    private static Mesh box(float halfWidth, float back, float front, float bottom, float top) {
        return Mesh.of(null, Box.of(-halfWidth, back, bottom, halfWidth, front, top), null);
    }

    /** The poses of an animation with these steps of root motion, as {@code Animation.Builder.partFrames} takes them. */
    public static float[] animate(List<? extends FrameView> steps, Choreography choreography) {
        FloatBuffer out = FloatBuffer.allocate(7 * PARTS * steps.size());
        Vector3d travelled = new Vector3d();
        Vector3d remaining = new Vector3d();
        steps.forEach(step -> remaining.add(step.x(), step.y(), 0));
        for (int frame = 0; frame < steps.size(); frame++) {
            for (Frame part : pose(choreography.at((double) frame / steps.size(), travelled, remaining))) {
                out.put(new float[] {part.x(), part.y(), part.z(), part.qw(), part.qx(), part.qy(), part.qz()});
            }
            FrameView step = steps.get(frame);
            travelled.add(step.x(), step.y(), 0);
            remaining.sub(step.x(), step.y(), 0);
        }
        return out.array();
    }

    /** Hips, chest, head and visor; then upper arm, forearm, hand, thigh, shin and foot, first on the left. */
    private static List<Frame> pose(Posture posture) {
        Vector3d hips = hipsWithinReach(posture);
        Vector3d angles = posture.trunk();
        Quaterniond trunk = turn(angles.x, angles.y, angles.z);
        // The head keeps looking ahead, unless the figure is on its back.
        Frame head = frame(
                trunk.transform(new Vector3d(0, 0, NECK_HEIGHT)).add(hips),
                turn(Math.min(angles.x, 0.3 * angles.x), 0.5 * angles.y, 0.2 * angles.z));
        List<Frame> parts = new ArrayList<>(List.of(frame(hips, turn(angles.x, 0, 0)), frame(hips, trunk), head, head));
        for (Side side : Side.values()) {
            addArm(posture.hand(side), side, hips, trunk, parts);
            Vector3d hip = new Vector3d(hips).add(side.sign * HALF_HIPS, 0, 0);
            Vector3d leg = posture.foot(side).add(0, 0, ANKLE_HEIGHT).sub(hip);
            Vector3d ankle = addLimb(hip, leg, new Vector3d(0, -leg.z, leg.y), THIGH, SHIN, parts);
            Vector3d foot = posture.footAngles(side);
            parts.add(frame(ankle, turn(foot.x, 0, foot.z)));
        }
        return parts;
    }

    /** The hips sink until the legs reach every foot that is on the ground, which gives a walk its bob. */
    private static Vector3d hipsWithinReach(Posture posture) {
        Vector3d hips = posture.hips();
        double leg = THIGH + SHIN - SLACK;
        for (Side side : Side.values()) {
            Vector3d foot = posture.foot(side);
            double across = foot.x - hips.x - side.sign * HALF_HIPS;
            double along = foot.y - hips.y;
            double drop = Math.sqrt(Math.max(leg * leg / 2, leg * leg - across * across - along * along));
            // A lifted foot soon ceases to hold them down.
            hips.z = Math.min(hips.z, 3 * foot.z + ANKLE_HEIGHT + drop);
        }
        return hips;
    }

    private static void addArm(Vector3d hand, Side side, Vector3d hips, Quaterniond trunk, List<Frame> parts) {
        Vector3d shoulder = trunk.transform(new Vector3d(side.sign * HALF_SHOULDERS, 0, SHOULDER_HEIGHT))
                .add(hips);
        // The elbow is behind a hanging arm, below one that reaches forward, and outside a raised one.
        Vector3d way = new Vector3d(hand).normalize();
        Vector3d bend =
                new Vector3d(0, way.z, -way.y).mul(1 - Math.max(0, way.z)).add(0.25 * side.sign, 0, -0.15);
        Vector3d wrist = addLimb(shoulder, trunk.transform(hand), trunk.transform(bend), UPPER_ARM, FOREARM, parts);
        parts.add(frame(wrist, new Quaterniond()).setRotation(parts.get(parts.size() - 1)));
    }

    /** Adds two bones that span {@code reach} as nearly as they can, bent one way, and gives the end of the second. */
    private static Vector3d addLimb(
            Vector3d root, Vector3d reach, Vector3d bend, double upper, double lower, List<Frame> parts) {
        double span = Math.min(reach.length(), upper + lower - SLACK);
        Vector3d along = new Vector3d(reach).normalize();
        Vector3d hinge = new Vector3d(along).cross(bend).normalize();
        double toJoint = (span * span + upper * upper - lower * lower) / (2 * span);
        Vector3d joint = new Vector3d(hinge)
                .cross(along)
                .mul(Math.sqrt(upper * upper - toJoint * toJoint))
                .add(new Vector3d(along).mul(toJoint))
                .add(root);
        Vector3d end = along.mul(span).add(root);
        parts.add(bone(root, joint, hinge));
        parts.add(bone(joint, end, hinge));
        return end;
    }

    private static Frame bone(Vector3d from, Vector3d to, Vector3d hinge) {
        Vector3d up = new Vector3d(from).sub(to).normalize();
        return frame(from, new Quaterniond().setFromNormalized(new Matrix3d(hinge, new Vector3d(up).cross(hinge), up)));
    }

    /** A twist to the left, then a tilt to the right, then a lean forward. */
    private static Quaterniond turn(double lean, double tilt, double twist) {
        return about(-1, 0, 0, lean).mul(about(0, 1, 0, tilt)).mul(about(0, 0, 1, twist));
    }

    private static Quaterniond about(double x, double y, double z, double angle) {
        double sine = StrictMath.sin(angle / 2);
        return new Quaterniond(x * sine, y * sine, z * sine, StrictMath.cos(angle / 2));
    }

    private static Frame frame(Vector3d origin, Quaterniond rotation) {
        return new Frame()
                .setOrigin((float) origin.x, (float) origin.y, (float) origin.z)
                .setRotation(rotation.w, rotation.x, rotation.y, rotation.z);
    }
}
