package ac.motion.acceptance.server;

import static ac.motion.acceptance.support.Fixtures.at;
import static ac.motion.acceptance.support.Fixtures.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.Snapshot;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.ForcePosition;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Sleep;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import ac.motion.api.view.ClientView;
import ac.motion.api.view.ViewListener;
import ac.motion.api.view.ViewSettings;
import ac.motion.log.EventLogReader;
import ac.motion.log.Recorder;
import ac.motion.log.Replay;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a view tells its client of the entities that it has, whatever the host does meanwhile. */
class ViewEventsTest extends ViewRig {
    @Test
    void onlyItsOwnTeleportsBringAPortalEntry() {
        Entity monster = spawn(MONSTER, NEARBY);
        logIn(ViewSettings.builder());
        server.place(monster, flat(40, 40, 0));
        run(1);
        assertThat(client.heard(PortalEntry.class, 0)).isEmpty();

        client.heard.clear();
        server.place(player, DUNGEON);
        run(1);
        assertThat(client.heard.get(0)).isInstanceOf(PortalEntry.class);
        assertThat(client.heard(PortalEntry.class, 0)).hasSize(1);
        assertThat(client.gapTo(player)).isLessThan(0.05f);
    }

    @Test
    void aForcedPositionPullsTheClientBack() {
        logIn(ViewSettings.builder());
        client.world.apply(PositionUpdate.builder(PLAYER, HOME).build());
        server.apply(PositionReport.of(PLAYER, flat(22, 20, 0), true));
        server.apply(ForcePosition.of(PLAYER));
        run(0.25);

        assertThat(client.world.localPlayer().position().x()).isBetween(21.95f, 22.05f);
    }

    @Test
    void aChaserIsGivenItsOrderAgainWhenItsTargetIsMet() {
        Entity prey = spawn(4, flat(160, 20, 0));
        Entity monster = spawn(MONSTER, NEARBY);
        server.order(monster, Movement.moveToEntity(4));
        logIn(ViewSettings.builder());
        assertThat(client.world.entity(MONSTER).order().kind()).isEqualTo(Movement.Kind.MOVE_TO_POSITION);

        server.order(prey, Movement.moveTo(flat(100, 60, 0)));
        run(12);
        assertThat(client.world.entity(MONSTER).order().target()).isEqualTo(4);
    }

    @Test
    void anEventThatTwoViewsShareIsOneObject() {
        logIn(ViewSettings.builder());
        List<MotionEvent> other = new ArrayList<>();
        views.open(spawn(4, flat(25, 25, 0)), other::add);
        run(0.25);
        client.heard.clear();
        other.clear();
        server.order(spawn(MONSTER, NEARBY), Fixtures.gait(MotionCommand.RUN_FORWARD, 1));
        run(2);

        assertThat(other)
                .hasSizeGreaterThan(1)
                .zipSatisfy(client.heard, (a, b) -> assertThat(a).isSameAs(b));
    }

    @Test
    void landblocksThatNobodySeesSleepAndARecordingReplaysWithoutTheViews() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (Recorder recorder = Recorder.start(server, file)) {
            Position lair = at(0x50500000, 96, 96, 40, 0);
            Entity monster = spawn(MONSTER, lair);
            logIn(ViewSettings.builder().sleepsUnseen(true));
            server.order(monster, Fixtures.gait(MotionCommand.RUN_FORWARD, 1));
            Position before = Position.copyOf(monster.position());
            run(2);
            assertThat(monster.position().distanceTo(before)).isZero();

            server.place(player, at(0x50510000, 96, 96, 40, 0));
            server.apply(ForcePosition.of(PLAYER));
            run(4);
            assertThat(monster.position().distanceTo(before)).isGreaterThan(5);

            view.close();
            run(0.25);
            before = Position.copyOf(monster.position());
            run(1);
            assertThat(monster.position().distanceTo(before)).isZero();

            views.close();
            Fixtures.tick(server, 16);
            assertThat(monster.position().distanceTo(before)).isGreaterThan(2);
            recorder.flush();
        }
        try (EventLogReader log = EventLogReader.open(new ByteArrayInputStream(file.toByteArray()), "recording");
                MotionWorld again = Fixtures.world(Profile.SMOOTH).build()) {
            Replay.asRecorded().run(log, again, ticked -> {});
            assertThat(again.stateHash()).isEqualTo(server.stateHash());
        }
    }

    @Test
    void aMonsterThatTheHostPutsToSleepStandsStillForClients() {
        Entity monster = spawn(MONSTER, NEARBY);
        logIn(ViewSettings.builder());
        server.order(monster, Fixtures.gait(MotionCommand.RUN_FORWARD, 1));
        run(2);
        server.apply(Sleep.of(Fixtures.FLAT, true));
        run(3);

        assertThat(client.gapTo(monster)).isLessThan(0.05f);
    }

    @Test
    void aMoveThatEndsBeforeItsPositionIsDueIsStillSent() {
        Entity other = server.spawn(
                Fixtures.human(4, NEARBY).controller(Controller.REPORTS).build());
        logIn(ViewSettings.builder().positionInterval(5));
        server.apply(PositionReport.of(4, flat(31, 20, 0), true));
        run(7);

        assertThat(client.gapTo(other)).isLessThan(0.05f);
    }

    @Test
    void aRestoreTakesBackWhatWasCreatedAndBringsBackWhatWasRemoved() {
        Entity monster = spawn(MONSTER, NEARBY);
        logIn(ViewSettings.builder());
        Snapshot before = server.snapshot();
        server.remove(monster);
        spawn(4, NEARBY);
        run(2);
        server.restore(before);
        run(0.25);

        assertThat(client.ids()).containsExactlyInAnyOrder(PLAYER, MONSTER);
    }

    @Test
    void aPlayerThatIsMadeAnewReplacesItsClientsOwn() {
        spawn(MONSTER, NEARBY);
        logIn(ViewSettings.builder());
        server.remove(player);
        run(0.25);
        assertThat(view.isOpen()).isFalse();

        player = server.spawn(
                Fixtures.human(PLAYER, DUNGEON).controller(Controller.REPORTS).build());
        views.open(player, client);
        run(0.25);
        assertThat(client.ids()).containsExactly(PLAYER);
        assertThat(client.gapTo(player)).isLessThan(0.05f);
        assertThat(client.heard(LocalPlayer.class, PLAYER)).hasSize(2);
    }

    @Test
    void aClientThatThrowsCostsTheOthersNothing() {
        logIn(ViewSettings.builder());
        views.open(spawn(4, flat(25, 25, 0)), event -> {
            throw new IllegalStateException("its socket is closed");
        });
        Entity monster = spawn(MONSTER, NEARBY);
        run(1);
        server.place(monster, flat(40, 40, 0));
        run(1);

        assertThat(client.gapTo(monster)).isLessThan(0.05f);
    }

    @Test
    void aListenerMayCloseItsViewAndTheOthersAreStillServed() {
        Entity monster = spawn(MONSTER, NEARBY);
        Entity other = spawn(4, HOME);
        views = server.openViews(ViewSettings.builder()
                .listener(new ViewListener() {
                    @Override
                    public void entered(ClientView entered, Entity entity) {
                        if (entered.player().equals(monster)) {
                            entered.close();
                        }
                    }
                })
                .build());
        List<MotionEvent> toClosed = new ArrayList<>();
        views.open(monster, toClosed::add);
        ClientView kept = views.open(other, event -> {});
        run(1);

        assertThat(toClosed).hasSize(2);
        assertThat(kept.known(new ArrayList<>())).containsExactlyInAnyOrder(monster, other);
        assertThatThrownBy(() -> server.openViews(ViewSettings.DEFAULTS)).hasMessageContaining("open already");
    }
}
