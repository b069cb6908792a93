package ac.motion.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Plane;
import ac.motion.api.space.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The rooms are in landblock (1, 0), whose corner is at x = 192. */
class SharedFaceTest {
    private static final InteriorCell HALL = box(10, 10, 0, 0, 5, 5, 6);
    private static final Plane EAST = Plane.of(1, 0, 0, -5);

    @Test
    void aDoorwayIsWhereATurnedCorridorMeetsTheWall() {
        SharedFace face = new SharedFace(HALL, EAST);

        face.trimTo(box(20, 13, 2, 90, 1, 5, 3));

        Doorway doorway = face.toDoorway(1);
        assertThat(new double[] {
                    doorway.x(), doorway.y(), doorway.low(), doorway.high(), doorway.onwardX(), doorway.onwardY()
                })
                .containsExactly(new double[] {192 + 15, 13, 2, 5, 1, 0}, within(0.03));
    }

    @Test
    void aHoleInTheFloorLeadsNoWayOnTheLevel() {
        SharedFace face = new SharedFace(HALL, Plane.of(0, 0, -1, 0));

        face.trimTo(box(12, 8, -3, 0, 1, 1, 3));

        Doorway doorway = face.toDoorway(1);
        assertThat(new double[] {doorway.xAt(5), doorway.yAt(5)})
                .containsExactly(new double[] {192 + 12, 8}, within(0.03));
    }

    @Test
    void roomsThatDoNotMeetShareNothing() {
        SharedFace face = new SharedFace(HALL, EAST);

        face.trimTo(box(30, 10, 0, 0, 5, 5, 6));

        assertThat(face.isEmpty()).isTrue();
    }

    private static InteriorCell box(
            float x, float y, float z, float heading, float halfWidth, float halfDepth, float height) {
        return InteriorCell.builder(0x01000100)
                .frame(Position.of(0x01000100, x, y, z, heading))
                .volume(List.of(
                        Plane.of(1, 0, 0, halfWidth),
                        Plane.of(-1, 0, 0, halfWidth),
                        Plane.of(0, 1, 0, halfDepth),
                        Plane.of(0, -1, 0, halfDepth),
                        Plane.of(0, 0, 1, 0),
                        Plane.of(0, 0, -1, height)))
                .build();
    }
}
