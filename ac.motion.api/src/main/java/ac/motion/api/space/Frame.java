package ac.motion.api.space;

/**
 * An origin and a unit rotation that change in place. Every operation returns this frame, allocates nothing and gives
 * the same bits on every JVM. An operation whose rotation comes out as zero or not a number keeps the old rotation.
 */
public sealed class Frame implements FrameView permits Pose {
    /** Lengths and angles below this count as nothing, in metres or radians. */
    public static final float EPSILON = 0.0002f;

    /** More than the error of a rotation's component that comes from {@link Angles}. */
    private static final double ROTATION_ERROR = 1e-11;

    private float x;
    private float y;
    private float z;
    private float qw = 1;
    private float qx;
    private float qy;
    private float qz;

    /** The identity frame. */
    public Frame() {}

    @Override
    public final float x() {
        return x;
    }

    @Override
    public final float y() {
        return y;
    }

    @Override
    public final float z() {
        return z;
    }

    @Override
    public final float qw() {
        return qw;
    }

    @Override
    public final float qx() {
        return qx;
    }

    @Override
    public final float qy() {
        return qy;
    }

    @Override
    public final float qz() {
        return qz;
    }

    /** Takes back every move and turn. */
    public final Frame setIdentity() {
        qw = 1;
        qx = 0;
        qy = 0;
        qz = 0;
        return setOrigin(0, 0, 0);
    }

    /** Copies another frame's origin and rotation. */
    public final Frame setFrame(FrameView other) {
        if (other instanceof Frame frame) {
            return setOrigin(frame.x, frame.y, frame.z).setRotation(frame);
        }
        return setOrigin(other.x(), other.y(), other.z()).setRotation(other);
    }

    /** Sets the origin. */
    public final Frame setOrigin(float x, float y, float z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    /** Moves the origin, in the axes that the frame is given in. */
    public final Frame translate(float dx, float dy, float dz) {
        return setOrigin(x + dx, y + dy, z + dz);
    }

    /** Moves the origin, in the frame's own axes. */
    public final Frame translateInOwnAxes(double right, double forward, double up) {
        double tx = 2 * (qy * up - qz * forward);
        double ty = 2 * (qz * right - qx * up);
        double tz = 2 * (qx * forward - qy * right);
        return setOrigin(
                (float) (x + (right + qw * tx + qy * tz - qz * ty)),
                (float) (y + (forward + qw * ty + qz * tx - qx * tz)),
                (float) (z + (up + qw * tz + qx * ty - qy * tx)));
    }

    /** Multiplies the origin. */
    public final Frame scaleOrigin(float factor) {
        return setOrigin(x * factor, y * factor, z * factor);
    }

    /** The origin's length. */
    public final float originLength() {
        return (float) Math.sqrt((double) x * x + (double) y * y + (double) z * z);
    }

    /** Copies another frame's rotation, bit for bit. */
    public final Frame setRotation(FrameView other) {
        if (other instanceof Frame frame) {
            // That leaves two kinds of view below, which is as many as a JIT compiler can call directly.
            qw = frame.qw;
            qx = frame.qx;
            qy = frame.qy;
            qz = frame.qz;
            return this;
        }
        qw = other.qw();
        qx = other.qx();
        qy = other.qy();
        qz = other.qz();
        return this;
    }

    /** Sets the rotation to this quaternion, normalised. */
    public final Frame setRotation(double w, double x, double y, double z) {
        double squared = w * w + x * x + y * y + z * z;
        if (squared > 0 && squared < Double.POSITIVE_INFINITY) {
            // Near 1 the first-order root is already exact to the last bit of a float.
            double scale = Math.abs(squared - 1) < 1e-5 ? 1.5 - 0.5 * squared : 1 / Math.sqrt(squared);
            qw = (float) (w * scale);
            qx = (float) (x * scale);
            qy = (float) (y * scale);
            qz = (float) (z * scale);
        }
        return this;
    }

    /** Turns by a quaternion given in the frame's own axes. */
    public final Frame rotateInOwnAxes(double w, double x, double y, double z) {
        return setProduct(qw, qx, qy, qz, w, x, y, z);
    }

    /** Applies a step given in this frame's own axes: its move, then its turn. Retail: {@code Frame::combine}. */
    public final Frame combine(FrameView step) {
        if (qx == 0 && qy == 0 && step.qx() == 0 && step.qy() == 0) {
            // Nearly every body is upright. These are the same sums without their zero terms.
            double w = qw;
            double tx = 2 * (-(double) qz * step.y());
            double ty = 2 * ((double) qz * step.x());
            setOrigin(
                    (float) (x + (step.x() + w * tx - qz * ty)),
                    (float) (y + (step.y() + w * ty + qz * tx)),
                    z + step.z());
            return setRotation(w * step.qw() - (double) qz * step.qz(), 0, 0, w * step.qz() + (double) qz * step.qw());
        }
        return translateInOwnAxes(step.x(), step.y(), step.z())
                .rotateInOwnAxes(step.qw(), step.qx(), step.qy(), step.qz());
    }

    /** Takes back a {@link #combine}. Retail: {@code subtract1}. */
    public final Frame undo(FrameView step) {
        return rotateInOwnAxes(step.qw(), -step.qx(), -step.qy(), -step.qz())
                .translateInOwnAxes(-step.x(), -step.y(), -step.z());
    }

    /** Becomes the step that leads from one position to another, in the first's own axes. Retail: {@code subtract2}. */
    public final Frame setRelative(PositionView from, PositionView to) {
        double east = to.worldX() - from.worldX();
        double north = to.worldY() - from.worldY();
        double up = (double) to.z() - from.z();
        setOrigin(0, 0, 0).setRotation(from.qw(), -from.qx(), -from.qy(), -from.qz());
        return translateInOwnAxes(east, north, up).rotateInOwnAxes(to.qw(), to.qx(), to.qy(), to.qz());
    }

    /** Turns by a rotation vector in radians, given in the axes that the frame is in. Retail: {@code grotate}. */
    public final Frame spin(double x, double y, double z) {
        return spin(x, y, z, false);
    }

    /** Turns by a rotation vector in radians, given in the frame's own axes. Retail: {@code rotate}. */
    public final Frame spinInOwnAxes(double x, double y, double z) {
        return spin(x, y, z, true);
    }

    /** Points the forward axis along a direction, with no roll. Retail: {@code set_vector_heading}. */
    public final Frame face(double east, double north, double up) {
        double level = Math.sqrt(east * east + north * north);
        if (level * level + up * up < EPSILON * EPSILON) {
            return this;
        }
        if (level >= EPSILON && facesWithoutAngles(east / level, north / level, level, up)) {
            return this;
        }
        double halfYaw = level < EPSILON ? 0 : StrictMath.atan2(east, north) / 2;
        return setYawAndPitch(halfYaw, StrictMath.atan2(up, level) / 2);
    }

    /** Turns to a heading in degrees, and takes out any roll. */
    public final Frame setHeading(double degrees) {
        double rise = 2 * ((double) qy * qz + (double) qw * qx);
        double halfYaw = Math.toRadians(degrees) / 2;
        return rise == 0
                ? setProduct(Angles.cos(halfYaw), 0, 0, -Angles.sin(halfYaw), 1, 0, 0, 0)
                : setYawAndPitch(halfYaw, StrictMath.atan(rise) / 2);
    }

    @Override
    public String toString() {
        return "[" + x + " " + y + " " + z + "] " + qw + " " + qx + " " + qy + " " + qz;
    }

    /**
     * Gives the same bits as the arc tangents of {@link #face} would, from the half-angle formulas, in a fraction of the time.
     * It returns false, and changes nothing, where a component might round the other way.
     */
    private boolean facesWithoutAngles(double yawSine, double yawCosine, double level, double up) {
        double larger = Math.sqrt((1 + Math.abs(yawCosine)) / 2);
        double smaller = Math.abs(yawSine) / (2 * larger);
        double cosine = yawCosine >= 0 ? larger : smaller;
        double sine = Math.copySign(yawCosine >= 0 ? smaller : larger, yawSine);
        double pitchCosine = 1;
        double pitchSine = 0;
        if (up != 0) {
            double length = Math.sqrt(level * level + up * up);
            pitchCosine = Math.sqrt((1 + level / length) / 2);
            pitchSine = up / (2 * length * pitchCosine);
        }
        boolean sure = Angles.roundsAlike(cosine * pitchCosine, ROTATION_ERROR)
                && Angles.roundsAlike(sine * pitchCosine, ROTATION_ERROR)
                && (up == 0
                        || (Angles.roundsAlike(cosine * pitchSine, ROTATION_ERROR)
                                && Angles.roundsAlike(sine * pitchSine, ROTATION_ERROR)));
        if (sure) {
            setProduct(cosine, 0, 0, -sine, pitchCosine, pitchSine, 0, 0);
        }
        return sure;
    }

    private Frame setYawAndPitch(double halfYaw, double halfPitch) {
        return setProduct(
                Angles.cos(halfYaw), 0, 0, -Angles.sin(halfYaw), Angles.cos(halfPitch), Angles.sin(halfPitch), 0, 0);
    }

    private Frame spin(double x, double y, double z, boolean ownAxes) {
        double squared = x * x + y * y + z * z;
        if (squared < EPSILON * EPSILON) {
            return this;
        }
        double angle = Math.sqrt(squared);
        double w = Angles.cos(angle / 2);
        double s = Angles.sin(angle / 2) / angle;
        return ownAxes ? rotateInOwnAxes(w, x * s, y * s, z * s) : setProduct(w, x * s, y * s, z * s, qw, qx, qy, qz);
    }

    private Frame setProduct(double aw, double ax, double ay, double az, double bw, double bx, double by, double bz) {
        return setRotation(
                aw * bw - ax * bx - ay * by - az * bz,
                aw * bx + ax * bw + ay * bz - az * by,
                aw * by - ax * bz + ay * bw + az * bx,
                aw * bz + ax * by - ay * bx + az * bw);
    }
}
