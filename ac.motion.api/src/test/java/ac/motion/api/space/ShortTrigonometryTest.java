package ac.motion.api.space;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

/** The short cuts past {@link StrictMath}'s arc tangent give its very bits. */
class ShortTrigonometryTest {
    private static final int TRIES = Integer.getInteger("tries", 300_000);
    private static final double[] EDGES = {0, -0.0, 1, -1, 0.2, 0.67, 1e-7, -1e-7, 3e-4, 1e5};

    private final Random random = new Random(19);

    @Test
    void aHeadingIsThatOfTheArcTangent() {
        for (int i = 0; i < TRIES; i++) {
            double east = number();
            double north = number();
            double degrees = Math.toDegrees(StrictMath.atan2(east, north));
            float wrapped = (float) (degrees - 360 * Math.floor(degrees / 360));
            boolean tooShort = east * east + north * north < Frame.EPSILON * Frame.EPSILON;
            float expected = tooShort || wrapped >= 360 ? 0 : wrapped;
            if (Float.compare(Angles.heading(east, north), expected) != 0) {
                assertThat((Float) Angles.heading(east, north))
                        .as("%s, %s", east, north)
                        .isEqualTo((Float) expected);
            }
        }
    }

    @Test
    void facingADirectionGivesTheRotationOfItsAngles() {
        for (int i = 0; i < TRIES; i++) {
            double east = number();
            double north = number();
            double up = number();
            double level = Math.sqrt(east * east + north * north);
            if (level >= Frame.EPSILON) {
                Frame faced = new Frame().face(east, north, up);
                Frame expected = turned(StrictMath.atan2(east, north) / 2, StrictMath.atan2(up, level) / 2);
                if (!hasSameBits(faced, expected)) {
                    assertThat(faced).as("%s, %s, %s", east, north, up).hasToString(expected.toString());
                }
            }
        }
    }

    private static Frame turned(double halfYaw, double halfPitch) {
        double w = Angles.cos(halfYaw);
        double z = -Angles.sin(halfYaw);
        double cosine = Angles.cos(halfPitch);
        double sine = Angles.sin(halfPitch);
        // The zeros are those of the whole product, whose signs count.
        return new Frame()
                .setRotation(
                        w * cosine - 0 * sine - z * 0,
                        w * sine + 0 * cosine + 0 - z * 0,
                        w * 0 + 0 * cosine + z * sine,
                        w * 0 + 0 - 0 * sine + z * cosine);
    }

    private static boolean hasSameBits(Frame a, Frame b) {
        return Float.compare(a.qw(), b.qw()) == 0
                && Float.compare(a.qx(), b.qx()) == 0
                && Float.compare(a.qy(), b.qy()) == 0
                && Float.compare(a.qz(), b.qz()) == 0;
    }

    private double number() {
        return random.nextInt(5) == 0 ? EDGES[random.nextInt(EDGES.length)] : (float) random.nextGaussian();
    }
}
