package ac.motion.collision.internal.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.asset.Cylinder;
import ac.motion.api.asset.Sphere;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.collision.Footing;
import ac.motion.api.collision.Support;
import ac.motion.api.space.Frame;
import ac.motion.api.space.Pose;
import ac.motion.api.space.Position;
import ac.motion.collision.internal.Dummy;
import ac.motion.collision.internal.Fixture;
import ac.motion.collision.internal.crowd.BodySearch;
import ac.motion.collision.internal.crowd.Crowd;
import ac.motion.collision.internal.geometry.Solid;
import ac.motion.collision.internal.geometry.Vec;
import ac.motion.collision.internal.land.Landscape;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Single tests and responses, each on a trial that is set up by hand. */
class ResponseTest {
    private static final double FOOT_HEIGHT = 0.475f;

    private final Landscape landscape = new Landscape(Fixture.FILES);
    private final Workspace work = new Workspace(landscape, Fixture.RETAIL);
    private final Resolver resolver = new Resolver(work, new Crowd(landscape, Fixture.DEFAULT_RULES), BodySearch.PLAIN);
    private final Slider slider = new Slider(work);
    private final Dummy human = new Dummy(Fixture.scene(), 1, Fixture.HUMAN);
    private final Vec scratch = new Vec();

    @ParameterizedTest
    @CsvSource({
        "-0.4472 0 0.8944, , 0.24 0.1 0.12, 0.0567",
        "0.4472 0 0.8944, , 0.3 0.1 -0.15, 0.0567",
        ", -0.6 -0.8 0, 0.144 -0.108 0, 0",
        "0 0 1, -0.6 -0.8 0, 0.144 -0.108 0, 0",
        "-0.4472 0 0.8944, 0 -1 0, 0.24 0 0.12, 0.0567"
    })
    void aStepIsSteered(String ground, String wall, String offset, double raise) {
        // High above the land nothing else moves it, and a missile does not look for the ground.
        Position from = Fixture.position("A9B40025 100 100 50");
        Footing footing = new Footing();
        if (ground != null) {
            Vec n = Fixture.vec(ground);
            footing.setPlane(n.x, n.y, n.z, -n.dot(scratch.set(100, 100, 50 + FOOT_HEIGHT - 0.48)), from.cell(), false);
        }
        if (wall != null) {
            footing.setSliding(Fixture.vec(wall).x, Fixture.vec(wall).y);
        }
        Frame to = new Frame().setFrame(from).translate(0.3f, 0.1f, 0);

        new Stepper(work, resolver)
                .sweep(human.withState(PhysicsState.MISSILE), from, to, footing, Support.WALKABLE, human.result);

        Pose end = human.result.pose();
        Fixture.assertNear(offset, end.x() - 100, end.y() - 100, end.z() - 50 - raise);
    }

    @ParameterizedTest
    @CsvSource({
        "A9B30015 60 100 37.9, MOVE, MOVED, 38.005 1, true",
        "A9B30015 60 100 38.2, MOVE, CLEAR, 38.2 1, false",
        "A9B30015 60 100 37.5, PROBE, MOVED, 38.005 0.3267, true",
        "A9B30015 60 100 37.1, PROBE, BLOCKED, 37.1 1, true",
        "A9B3002F 132 156 37.9, MOVE, CLEAR, 37.9 1, false",
        "B2B40015 65 100 19, MOVE, MOVED, 19.555 1, true",
        "B2B40015 55 100 19, MOVE, MOVED, 19.905 1, true"
    })
    void terrainLiftsTheLowPoint(String origin, Mode mode, Answer answer, String heightAndUnspent, boolean contact) {
        Position at = Fixture.position(origin);
        walkFrom(at);
        work.mode = mode;

        assertThat(new TerrainCollider(work).test(landscape.land(at.cell()))).isEqualTo(answer);
        Fixture.assertNear(heightAndUnspent, work.trial.now.z, work.descent.unspent);
        assertThat(work.contacts.ground.exists).isEqualTo(contact);
    }

    @ParameterizedTest
    @CsvSource({
        "0 -1 0, 0 0 1, 0.2 0.15 0, SLID, 0.2 0 0, 0 -1 0",
        "-0.6 -0.8 0, 0 0 1, 0 0.25 0, SLID, -0.12 0.09 0, -0.6 -0.8 0",
        "0 -1 0, -0.4472 0 0.8944, 0.2 0.15 0.1, SLID, 0.2 0 0.1, 0 -1 0",
        "0 -1 0, 0 0 1, 0.01 0.25 0, BLOCKED, 0.01 0.25 0, 0 -1 0",
        "0 0 1, 0 0 1, 0.2 0 -0.1, SLID, 0.2 0 0, 0 0 1",
        "0 0 -1, 0 0 1, 0.2 0 0.1, BLOCKED, 0.2 0 0.1, -0.8944 0 -0.4472"
    })
    void aSlideFollowsTheCrease(String wall, String ground, String travel, Answer answer, String after, String normal) {
        walkFrom(Fixture.position("A9B40025 100 100 20"));
        work.contacts.remembered.set(Fixture.vec(ground));
        work.trial.now.addScaled(Fixture.vec(travel), 1);

        assertThat(slider.slide(Fixture.vec(wall))).isEqualTo(answer);
        Fixture.assertNear(after, work.trial.travel(scratch));
        Fixture.assertNear(normal, work.contacts.collisionNormal);
    }

    /** A shape is a sphere's radius, or a cylinder's radius and height. A contact is a plane, then the budget left. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.75 4 | FIT   |               | 1.2 0 0.48     | BLOCKED |                     |
            0.75 4 | FIT   |               | 1.23 0 0.48    | CLEAR   |                     |
            0.75 4 | FIT   |               | 1.2 0 4.4      | BLOCKED |                     |
            0.75 4 | MOVE  | 0.3 -1.3 0.48 | 0.3 -1.05 0.48 | SLID    | 0.3548 -1.2874 0.48 |
            1 0.4  | PROBE |               | 1.3 0 0.48     | MOVED   | 1.3 0 0.88          | 0 0 1 -0.4 0.4667
            1 0.4  | PROBE |               | 1.3 0 0        | BLOCKED |                     |
            1 0.4  |       | 0.5 0 1       | 0.7 0 0.6      | MOVED   | 0.56 0 0.88         | 0 0 1 -0.4 0.3
            1      | MOVE  | 0.3 -1.5 0    | 0.3 -1.25 0    | SLID    | 0.3481 -1.4904 0    |
            1      | PROBE |               | 0.6 0 1        | MOVED   | 0.6 0 1.3529  | 0.4054 0 0.9141 -1 0.5294
            1      | PROBE |               | 1.3 0 0.4      | CLEAR   |                     |
            1      |       | 0.3 0 1.6     | 0.5 0 1.2      | MOVED   | 0.3856 0 1.4289 | 0.2605 0 0.9655 -0.8088 0.4278
            """)
    void roundShapes(
            String shape, Mode modeOrLanding, String from, String to, Answer answer, String after, String contact) {
        Vec start = Fixture.vec(from == null ? to : from);
        Position at = Position.of(0xA9B40001, (float) start.x, (float) start.y, (float) (start.z - FOOT_HEIGHT), 0);
        walkFrom(at);
        work.trial.now.addScaled(Fixture.vec(to).subtract(start), 1);
        if (modeOrLanding == null) {
            work.contacts.clear();
            work.beginLanding(scratch);
        }
        Mode mode = modeOrLanding == null ? Mode.MOVE : modeOrLanding;
        Solid origin = atOrigin(work.trial.now.cell);
        double[] size = Fixture.numbers(shape);

        Answer given = size.length == 1
                ? new SphereCollider(work, resolver.prober(), slider)
                        .test(Sphere.of(0, 0, 0, (float) size[0]), origin, mode, true)
                : new CylinderCollider(work, resolver.prober(), slider)
                        .test(Cylinder.of(0, 0, 0, (float) size[0], (float) size[1]), origin, mode);

        assertThat(given).isEqualTo(answer);
        Fixture.assertNear(after == null ? to : after, work.trial.foot(scratch));
        Ground ground = work.contacts.ground;
        assertThat(ground.exists).isEqualTo(contact != null);
        if (contact != null) {
            Fixture.assertNear(contact, ground.x, ground.y, ground.z, ground.d, work.descent.unspent);
        }
    }

    private void walkFrom(Position at) {
        work.beginSweep(human, at, at, human.result);
        work.contacts.read(new Footing().setPlane(0, 0, 1, 0, at.cell(), false), Support.WALKABLE);
        work.contacts.ground.forget();
        work.descent.length = 0.75;
        work.descent.unspent = 1;
        work.descent.allowance = Footing.WALKABLE_Z;
    }

    private Solid atOrigin(int cell) {
        Dummy body = new Dummy(Fixture.scene(), 2, Fixture.HUMAN);
        body.pose.setCell(cell);
        Crowd crowd = new Crowd(landscape, Fixture.DEFAULT_RULES);
        return crowd.get(crowd.add(body));
    }
}
