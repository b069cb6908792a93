package ac.motion.cli.score;

import ac.motion.api.space.PositionView;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * A position seen from above.
 *
 * @param place in metres from the world's corner
 * @param facing the direction straight ahead
 */
record LevelPose(Vector2dc place, Vector2dc facing) {
    static LevelPose of(PositionView position) {
        double heading = Math.toRadians(position.heading());
        return new LevelPose(
                new Vector2d(position.worldX(), position.worldY()), new Vector2d(Math.sin(heading), Math.cos(heading)));
    }

    /** The pose a share of the way to another. */
    LevelPose toward(LevelPose other, double share) {
        return new LevelPose(
                place.lerp(other.place, share, new Vector2d()), facing.lerp(other.facing, share, new Vector2d()));
    }
}
