package ac.motion.acceptance.server;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Setup;
import ac.motion.api.body.Controller;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.Position;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.spi.WorldContext;
import ac.motion.api.view.ClientView;
import ac.motion.api.view.ClientViews;
import ac.motion.api.view.ViewSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A house whose hall is seen from outside, with a cellar under it and a vault beyond that. */
class IndoorSightTest {
    private static final int PLAYER = 0x50000001;
    private static final int YARD = 0xA9B40001;
    private static final int NEXT_BLOCK = 0xA8B40039;
    private static final int HALL = 0xA9B40100;
    private static final int CELLAR = 0xA9B40101;
    private static final int VAULT = 0xA9B40102;

    private static final Map<Integer, List<Integer>> VISIBLE =
            Map.of(HALL, List.of(CELLAR), CELLAR, List.of(HALL, VAULT), VAULT, List.of(CELLAR));

    @Test
    void serverAndClientAgreeOnWhatEachCellSees() {
        try (MotionWorld server = builder().build();
                WireClient client =
                        new WireClient(builder().dropOutOfView(true).dropBehindWalls(true), PLAYER, server)) {
            // Each monster's id is that of its cell.
            IntStream.of(YARD, NEXT_BLOCK, HALL, CELLAR, VAULT)
                    .forEach(cell ->
                            server.spawn(Spawn.builder(cell).position(in(cell)).build()));
            Entity player = server.spawn(Spawn.builder(PLAYER)
                    .position(in(YARD))
                    .controller(Controller.REPORTS)
                    .build());
            ClientViews views = server.openViews(ViewSettings.DEFAULTS);
            ClientView view = views.open(player, client);

            for (List<Integer> hereAndSeen : List.of(
                    List.of(YARD, NEXT_BLOCK, HALL),
                    List.of(HALL, YARD, NEXT_BLOCK, CELLAR),
                    List.of(CELLAR, HALL, VAULT),
                    List.of(VAULT, CELLAR),
                    List.of(NEXT_BLOCK, YARD, HALL))) {
                server.place(player, in(hereAndSeen.get(0)));
                for (int tick = 0; tick < 16 * 26; tick++) {
                    Fixtures.tick(server, 1);
                    views.sendChanges();
                    Fixtures.tick(client.world, 1);
                }
                List<Integer> expected = new ArrayList<>(hereAndSeen);
                expected.add(PLAYER);
                assertThat(view.known(new ArrayList<>())).map(Entity::id).hasSameElementsAs(expected);
                assertThat(client.ids()).hasSameElementsAs(expected);
            }
        }
    }

    private static Position in(int cell) {
        return Position.of(cell, cell == NEXT_BLOCK ? 190 : 10, 10, 0, 0);
    }

    private static WorldBuilder builder() {
        return MotionWorld.builder().without("collision").with(new House());
    }

    private static final class House implements GeometryProvider, GeometrySource {
        @Override
        public String id() {
            return "house";
        }

        @Override
        public GeometrySource open(WorldContext world) {
            return this;
        }

        @Override
        public Setup setup(int id) {
            return null;
        }

        @Override
        public Landblock landblock(int cell) {
            return null;
        }

        @Override
        public InteriorCell interior(int cell) {
            InteriorCell.Builder room = InteriorCell.builder(cell).seenOutside(cell == HALL);
            VISIBLE.get(cell).forEach(room::addVisibleCell);
            return room.build();
        }
    }
}
