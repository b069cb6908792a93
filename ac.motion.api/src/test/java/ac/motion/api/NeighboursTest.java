package ac.motion.api;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.body.Presence;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Attach;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.Place;
import ac.motion.api.event.Remove;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NeighboursTest {
    private final Scene scene = new Scene();
    private final MotionWorld world = scene.world;

    @Test
    void theIndexFindsWhatAScanDoesWhileBodiesMoveComeAndGo() {
        Random random = new Random(19);
        IntStream.rangeClosed(1, 300).forEach(id -> scene.spawn(id, anywhere(random)));
        Snapshot snapshot = world.snapshot();
        int found = 0;
        for (int round = 0; round < 600; round++) {
            int id = 1 + random.nextInt(400);
            switch (random.nextInt(8)) {
                case 0 -> world.apply(Remove.of(id));
                case 1 -> world.apply(Pickup.of(id));
                case 2 -> world.apply(Place.builder(id, anywhere(random)).build());
                case 3 -> scene.spawn(id, anywhere(random));
                case 4 -> world.apply(Attach.of(id, 1 + random.nextInt(400), 0, 0));
                default -> world.apply(MovementUpdate.of(id, Scene.running(3, random.nextFloat())));
            }
            if (round % 250 == 249) {
                world.restore(snapshot);
            }
            scene.tick(1);
            Position centre = anywhere(random);
            float radius = random.nextFloat() * 50;
            List<Entity> scanned = world.entities().stream()
                    .filter(entity -> entity.presence() == Presence.PLACED
                            && entity.position().distanceTo(centre) <= radius)
                    .toList();

            assertThat(near(centre, radius)).isEqualTo(scanned);
            found += scanned.size();
        }
        assertThat(found).isGreaterThan(2000);
    }

    @Test
    void dungeonsAreApartThoughTheirCoordinatesOverlap() {
        Position inTheNextDungeon = Position.of(0x01AC0100, 10, -200, 0, 0);
        Entity overlapping = scene.spawn(1, Position.of(0x01AB0100, 10, -8, 0, 0));
        Entity beside = scene.spawn(2, Position.of(0x01AC0101, 12, -200, 0, 0));

        assertThat(overlapping.position().distanceTo(inTheNextDungeon)).isZero();
        assertThat(near(inTheNextDungeon, 5)).containsExactly(beside);
        assertThat(near(Position.of(0x01AA0008, 10, 184, 0, 0), 5)).isEmpty();
    }

    @Test
    void aBuildingIsNextToTheLandblockBesideIt() {
        Entity indoors = scene.spawn(1, Position.of(0xA8B40100, 190, 100, 20, 0));

        assertThat(near(Scene.at(2, 100), 5)).containsExactly(indoors);
    }

    private List<Entity> near(Position centre, float radius) {
        return world.neighbours(centre, radius, new ArrayList<>());
    }

    private static Position anywhere(Random random) {
        return Scene.at(random.nextFloat() * 300, random.nextFloat() * 300);
    }
}
