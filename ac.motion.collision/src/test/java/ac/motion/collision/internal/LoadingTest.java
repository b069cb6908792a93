package ac.motion.collision.internal;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Setup;
import ac.motion.api.asset.StaticObject;
import ac.motion.api.space.Frame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A level world of its own, which counts what is read. One landblock has a wall that overhangs its western border. */
class LoadingTest {
    private static final int WEST = 0x1010FFFF;
    private static final int EAST = 0x1110FFFF;
    private static final int ABSENT = 0x2020FFFF;

    private final List<Integer> reads = new ArrayList<>();
    private final GeometryScene scene = new GeometryScene(new Source(), Fixture.RETAIL);
    private double now;

    @ParameterizedTest
    @ValueSource(ints = {WEST, EAST})
    void aWallThatOverhangsABorderIsMetWhicheverBlockLoadsFirst(int first) {
        scene.preload(first);
        pass(15);

        Dummy body = Dummy.human(scene, 1, "1010 189 99 0").move(0, 2, 0);

        assertThat(body.pose.y()).isEqualTo(99);
    }

    @Test
    void aBlockIsReadOnceWhileABodyRestsInItAndAgainAfterItHasGone() {
        Dummy body = Dummy.human(scene, 1, "1010 100 100 0");
        pass(100);
        body.move(1, 0, 0);
        assertThat(reads).containsOnlyOnce(WEST, EAST);

        scene.remove(body.handle);
        pass(21);
        reads.clear();
        Dummy.human(scene, 1, "1010 100 100 0");
        assertThat(reads).containsOnlyOnce(WEST, EAST);
    }

    @Test
    void aBlockStaysUntilEveryPinIsTakenBack() {
        assertThat(scene.pin(WEST)).isTrue();
        scene.pin(0x10100005);
        scene.unpin(WEST);
        scene.unpin(EAST);
        pass(100);
        reads.clear();
        scene.remove(Dummy.human(scene, 1, "1010 100 100 0").move(30, 30, 0).handle);
        assertThat(reads).isEmpty();

        scene.unpin(WEST);
        pass(21);
        scene.hasGeometry(WEST);
        assertThat(reads).containsExactly(WEST);
    }

    @Test
    void anAbsentPlaceIsLookedUpOnce() {
        for (int second = 0; second < 100; second++) {
            assertThat(scene.hasGeometry(ABSENT)).isFalse();
            assertThat(scene.hasGeometry(0x20200345)).isFalse();
            pass(1);
        }

        assertThat(reads).containsExactly(ABSENT, 0x20200100);
        assertThat(scene.preload(ABSENT)).isFalse();
    }

    @Test
    void theEdgeOfTheMapIsAWall() {
        Dummy body = Dummy.human(scene, 1, "0000 0.3 100 0").move(-0.4, 0, 0);

        Fixture.assertAt("0000 0.3 100 0.005", body.pose);
        assertThat(body.result.stopped()).isTrue();
    }

    private void pass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            scene.tick(++now);
        }
    }

    private final class Source implements GeometrySource {
        @Override
        public Setup setup(int id) {
            return Fixture.FILES.setup(id);
        }

        @Override
        public Landblock landblock(int cell) {
            reads.add(cell);
            Landblock.Builder block = Landblock.builder(cell);
            if (cell == EAST) {
                block.addStatic(StaticObject.of(0x02000011, new Frame().setOrigin(1, 100, 0)));
            }
            return cell == ABSENT ? null : block.build();
        }

        @Override
        public InteriorCell interior(int cell) {
            reads.add(cell);
            return null;
        }
    }
}
