package ac.motion.api.space;

import java.util.Objects;

/**
 * A live view of a pose, through which the pose cannot be reached or changed. Plugins and hosts are shown every body's
 * position through one.
 *
 * @since 0.2.0
 */
public final class ReadOnlyPose implements PositionView {
    private final Pose pose;

    /** A view that follows this pose. */
    public ReadOnlyPose(Pose pose) {
        this.pose = Objects.requireNonNull(pose, "pose");
    }

    @Override
    public int cell() {
        return pose.cell();
    }

    @Override
    public float x() {
        return pose.x();
    }

    @Override
    public float y() {
        return pose.y();
    }

    @Override
    public float z() {
        return pose.z();
    }

    @Override
    public float qw() {
        return pose.qw();
    }

    @Override
    public float qx() {
        return pose.qx();
    }

    @Override
    public float qy() {
        return pose.qy();
    }

    @Override
    public float qz() {
        return pose.qz();
    }

    @Override
    public String toString() {
        return pose.toString();
    }
}
