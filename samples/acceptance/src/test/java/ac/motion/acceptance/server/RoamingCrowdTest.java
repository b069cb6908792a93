package ac.motion.acceptance.server;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.WorldBuilder;
import ac.motion.api.body.Controller;
import ac.motion.api.body.Trait;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.api.view.ClientViews;
import ac.motion.api.view.ViewSettings;
import ac.motion.dat.GameFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Players and monsters roam the plains and the dungeon, teleport, die and are born. After every tick each client's
 * world, fed only its view's messages, is compared with the rules. {@code -Dplayers=500} gives the full size.
 */
class RoamingCrowdTest {
    private static final int PLAYERS = Integer.getInteger("players", 5);
    private static final int MONSTERS = 40 * PLAYERS;
    private static final int SECONDS = Integer.getInteger("seconds", 35);

    /** The side of the square of plains in landblocks, which gives each some 30 to 80 monsters. */
    private static final int SIDE = Math.max(4, (int) Math.sqrt(MONSTERS / 78.0));

    private static final int FIRST_PLAYER = 0x50000001;

    private final SplittableRandom random = new SplittableRandom(15);
    private final GameFiles files = GameFiles.open(Fixtures.DAT);
    private final MotionWorld server = builder().build();
    private final List<Entity> monsters = new ArrayList<>();
    private int lastId;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachClientHoldsWhatTheRulesSay(boolean removals) {
        ClientViews views = server.openViews(ViewSettings.builder()
                .sendsRemovals(removals)
                .sleepsUnseen(removals)
                .build());
        for (int i = 0; i < MONSTERS; i++) {
            monsters.add(giveBirth());
        }
        List<Visit> visits = new ArrayList<>();
        for (int id = FIRST_PLAYER; id < FIRST_PLAYER + PLAYERS; id++) {
            visits.add(logIn(id, views, !removals));
        }
        for (int tick = 0; tick < 16 * SECONDS; tick++) {
            stirMonsters();
            visits.forEach(this::stirPlayer);
            Fixtures.tick(server, 1);
            views.sendChanges();
            Map<Integer, List<Entity>> byLandblock = server.entities().stream()
                    .filter(Entity::isInWorld)
                    .collect(Collectors.groupingBy(entity -> entity.position().cell() >>> 16));
            visits.forEach(visit -> visit.check(byLandblock, removals));
        }

        assertThat(visits.stream().mapToInt(visit -> visit.rules.forgotten()).sum())
                .isGreaterThan(PLAYERS);
        visits.forEach(visit -> visit.client.close());
        server.close();
    }

    private WorldBuilder builder() {
        return MotionWorld.builder().with(files);
    }

    private Visit logIn(int id, ClientViews views, boolean drops) {
        Entity player = server.spawn(Fixtures.human(id, somewhere())
                .traits(Set.of(Trait.CREATURE, Trait.PLAYER))
                .controller(Controller.REPORTS)
                .build());
        while (!player.isInWorld()) {
            server.place(player, somewhere());
        }
        WireClient client = new WireClient(builder().dropOutOfView(drops), id, server);
        views.open(player, client);
        return new Visit(player, client, new SightRules(player));
    }

    private Entity giveBirth() {
        Entity monster = server.spawn(Fixtures.human(++lastId, somewhere())
                .controller(Controller.HOST)
                .build());
        if (lastId % 10 == 0) {
            server.spawn(Spawn.builder(-lastId)
                    .traits(Set.of())
                    .parent(monster.id())
                    .parentSlot(1)
                    .build());
        }
        return monster;
    }

    private void stirMonsters() {
        for (int i = 0; i < MONSTERS; i++) {
            Entity monster = monsters.get(i);
            int dice = random.nextInt(16 * 200);
            if (dice == 0) {
                if (server.entity(-monster.id()) != null) {
                    server.remove(server.entity(-monster.id()));
                }
                server.remove(monster);
                monsters.set(i, giveBirth());
            } else if (dice == 1) {
                server.place(monster, somewhere());
            } else if (dice < 200 && !monster.hasOrder() && monster.isInWorld()) {
                boolean indoors = CellId.isInterior(monster.position().cell());
                server.order(monster, Movement.moveTo(indoors ? inDungeon() : onPlains()));
            }
        }
    }

    private void stirPlayer(Visit visit) {
        MotionWorld world = visit.client.world;
        int dice = random.nextInt(16 * 60);
        // Each leaves early once, so that even a short run sees entities forgotten.
        if (dice == 0 || server.time() == 3) {
            server.place(visit.player, somewhere());
        } else if (dice < 40 && world.localPlayer() != null) {
            MotionCommand key = dice % 2 == 0 ? MotionCommand.WALK_FORWARD : MotionCommand.TURN_RIGHT;
            world.release(world.localPlayer(), key);
            if (dice < 10 || key.equals(MotionCommand.WALK_FORWARD)) {
                world.press(world.localPlayer(), key);
            }
        }
    }

    private Position somewhere() {
        // The dungeon has room for no more than a few dozen.
        return random.nextInt(MONSTERS) < 40 ? inDungeon() : onPlains();
    }

    private Position inDungeon() {
        return random.nextBoolean()
                ? Position.of(0x01AB0100, random.nextFloat(6, 14), random.nextFloat(-14, -6), 0, 0)
                : Position.of(0x01AB0105, random.nextFloat(6, 22), random.nextFloat(-40, -33), -2, 0);
    }

    private Position onPlains() {
        int landblock = (0x48 + random.nextInt(SIDE)) << 24 | (0x48 + random.nextInt(SIDE)) << 16;
        return Places.onGround(server, landblock, random.nextFloat(192), random.nextFloat(192), random.nextFloat(360));
    }

    private record Visit(Entity player, WireClient client, SightRules rules) {
        /** A client that drops entities by itself learns late that they have left, and is a little late to drop them. */
        void check(Map<Integer, List<Entity>> byLandblock, boolean exact) {
            Fixtures.tick(client.world, 1);
            client.heard.clear();
            Set<Integer> held = client.ids();
            rules.look(byLandblock, client.world.time());
            if (exact ? !held.equals(rules.known()) : !rules.allowsWithin(1, held)) {
                assertThat(held).as("what the client of %s holds", player).isEqualTo(rules.known());
            }
        }
    }
}
