package ac.motion.acceptance.server;

import static ac.motion.acceptance.support.Fixtures.at;
import static ac.motion.acceptance.support.Fixtures.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.RemovalReason;
import ac.motion.api.entity.SavedEntities;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.ForcePosition;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.api.view.ClientViews;
import ac.motion.api.view.ViewSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A player goes between two worlds, which the threads of a pool take turns to run. CI runs it 1,000 times. */
class HandOverTest {
    private static final int PLAYER = 0x50000001;
    private static final int SWORD = 9;

    private final ExecutorService pool = Executors.newFixedThreadPool(2);
    private final List<Zone> zones = List.of(new Zone(1, flat(50, 50, 0)), new Zone(2, at(0xA8B50000, 50, 50, 20, 90)));
    private final WireClient client = new WireClient(Fixtures.world(Profile.SMOOTH), PLAYER, zones.get(0).world);
    private final List<String> felt = new ArrayList<>();

    @AfterEach
    void close() {
        pool.shutdown();
        client.close();
        for (Zone zone : zones) {
            zone.world.claim();
            zone.world.close();
        }
    }

    @Test
    void aPlayerHandedBackAndForthNeverLosesItsClient() throws InterruptedException, ExecutionException {
        SplittableRandom random = new SplittableRandom(1);
        Zone here = logIn();
        for (int i = 1; i <= Integer.getInteger("handOvers", 50); i++) {
            Zone next = zones.get(i % 2);
            // Keys, a pull back and the hand-over all cross on the wire.
            client.world.press(client.world.localPlayer(), MotionCommand.WALK_FORWARD);
            run(here, random.nextInt(4));
            if (random.nextInt(4) == 0) {
                here.call(world -> world.apply(ForcePosition.of(PLAYER)));
            }
            handOver(here, next);
            here = next;
            run(here, 4);
            client.world.release(client.world.localPlayer(), MotionCommand.WALK_FORWARD);
            run(here, 8);

            Position onServer =
                    here.call(world -> Position.copyOf(world.entity(PLAYER).position()));
            assertThat(onServer.distanceTo(here.arrival)).isBetween(0.2f, 3f);
            assertThat(client.world.localPlayer().position().distanceTo(onServer))
                    .isLessThan(0.5f);
            assertThat(client.ids()).containsExactlyInAnyOrder(PLAYER, SWORD, here.resident);
            assertThat(felt).containsExactly("portal", "teleported", "arrived");
            felt.clear();
            client.heard.clear();
        }
    }

    @Test
    void anActionAfterAHandOverIsNotTakenForAnOldOne() throws InterruptedException, ExecutionException {
        Perform wave = Perform.builder(PLAYER, Perform.Kind.START)
                .command(MotionCommand.named("Wave"))
                .build();
        logIn().call(world -> world.apply(wave));
        run(zones.get(0), 40);
        handOver(zones.get(0), zones.get(1));
        zones.get(1).call(world -> world.apply(wave));
        run(zones.get(1), 40);

        assertThat(felt).containsExactly("waved", "portal", "teleported", "arrived", "waved");
    }

    @Test
    void aWorldHasOneOwnerAtATime() {
        MotionWorld world = zones.get(0).world;
        assertThatThrownBy(() -> pool.submit(world::claim).get()).hasMessageContaining("has not released it");

        world.release();
        assertThatThrownBy(world::entities).hasMessageContaining("Claim it");
    }

    private Zone logIn() throws InterruptedException, ExecutionException {
        Zone first = zones.get(0);
        Entity player = first.world.spawn(Spawn.builder(PLAYER)
                .position(first.arrival)
                .controller(Controller.REPORTS)
                .build());
        first.world.spawn(Spawn.builder(SWORD).traits(Set.of()).parent(PLAYER).build());
        first.views.open(player, client);
        zones.forEach(zone -> zone.world.release());
        run(first, 2);
        client.world.addListener(new Feelings());
        return first;
    }

    private void handOver(Zone from, Zone to) throws InterruptedException, ExecutionException {
        SavedEntities traveller = from.call(world -> world.saves().takeOut(world.entity(PLAYER)));
        to.call(world -> {
            client.talkTo(world);
            return to.views.resume(world.saves().takeIn(traveller, to.arrival), client);
        });
    }

    private void run(Zone zone, int ticks) {
        zone.world.claim();
        for (int i = 0; i < ticks; i++) {
            Fixtures.tick(zone.world, 1);
            zone.views.sendChanges();
            Fixtures.tick(client.world, 1);
        }
        zone.world.release();
    }

    private final class Zone {
        final MotionWorld world = Fixtures.world(Profile.SMOOTH).build();
        final ClientViews views = world.openViews(ViewSettings.DEFAULTS);
        final int resident;
        final Position arrival;

        Zone(int resident, Position arrival) {
            this.resident = resident;
            this.arrival = arrival;
            world.spawn(Fixtures.human(resident, at(arrival.cell() & 0xFFFF0000, 30, 30, 20, 0))
                    .controller(Controller.HOST)
                    .build());
        }

        <T> T call(Function<MotionWorld, T> work) throws InterruptedException, ExecutionException {
            return pool.submit(() -> {
                        world.claim();
                        try {
                            return work.apply(world);
                        } finally {
                            world.release();
                        }
                    })
                    .get();
        }
    }

    private final class Feelings implements WorldListener {
        @Override
        public void enteredPortalSpace(Entity player) {
            felt.add("portal");
        }

        @Override
        public void leftPortalSpace(Entity player) {
            felt.add("arrived");
        }

        @Override
        public void teleported(Entity entity) {
            felt.add("teleported");
        }

        @Override
        public void removed(Entity entity, RemovalReason reason) {
            if (entity.id() == PLAYER || entity.id() == SWORD) {
                felt.add("lost " + entity.id());
            }
        }

        @Override
        public void motionFinished(Entity entity, MotionCommand command, boolean played) {
            if (played && command.equals(MotionCommand.named("Wave"))) {
                felt.add("waved");
            }
        }
    }
}
