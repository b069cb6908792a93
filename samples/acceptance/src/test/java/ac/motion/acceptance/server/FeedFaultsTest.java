package ac.motion.acceptance.server;

import static ac.motion.acceptance.support.Fixtures.flat;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.body.Controller;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.command.RawState;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.StateFeed;
import ac.motion.api.event.Input;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.PositionReport;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import ac.motion.api.profile.Profile;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A feed and its clients agree on stamps, and on where a player is. */
class FeedFaultsTest {
    private static final int PLAYER = 0x50000001;

    private final MotionWorld server = Fixtures.world(Profile.SMOOTH).build();
    private final WireClient client = new WireClient(Fixtures.world(Profile.SMOOTH), PLAYER, server);
    private final StateFeed feed = server.openFeed(1);
    private final Entity player = server.spawn(Fixtures.human(PLAYER, flat(50, 50, 0))
            .controller(Controller.REPORTS)
            .build());

    @AfterEach
    void close() {
        server.close();
        client.close();
    }

    @Test
    void aReportFromBeforeAForcedPositionIsStaleButItsKeysCount() {
        Stamps before = Stamps.NONE.with(Stamp.FORCE_POSITION, 0);
        RawState walking =
                RawState.builder().forward(MotionCommand.WALK_FORWARD).build();
        feed.forcePosition(player);

        assertThat(server.apply(PositionReport.of(PLAYER, flat(55, 50, 0), true).withStamps(before)))
                .isEqualTo(Outcome.STALE);
        assertThat(server.apply(Input.builder(PLAYER, walking)
                        .position(flat(55, 50, 0))
                        .stamps(before)
                        .build()))
                .isEqualTo(Outcome.STALE);
        assertThat(player.position().x()).isEqualTo(50);
        assertThat(player.forward()).isNotEqualTo(MotionCommand.READY);
        assertThat(server.apply(PositionReport.of(PLAYER, flat(55, 50, 0), true)
                        .withStamps(before.with(Stamp.FORCE_POSITION, 1))))
                .isEqualTo(Outcome.APPLIED);
    }

    @Test
    void anEntityHasTheStampsThatWereSent() {
        logIn();
        client.world.press(client.world.localPlayer(), MotionCommand.WALK_FORWARD);
        run(3);
        feed.forcePosition(player);
        feed.sendChanges(client);

        List<PositionUpdate> positions = client.heard(PositionUpdate.class, PLAYER);
        Stamps last = positions.get(positions.size() - 1).stamps();
        assertThat(player.stamp(Stamp.POSITION))
                .isEqualTo(last.get(Stamp.POSITION))
                .isGreaterThan(2);
        assertThat(player.stamp(Stamp.FORCE_POSITION))
                .isEqualTo(last.get(Stamp.FORCE_POSITION))
                .isOne();
    }

    @Test
    void aNewFeedsWholeStateIsWholeAndItsChangesFollowOn() {
        Entity brief = server.spawn(Fixtures.human(2, flat(60, 50, 0)).build());
        feed.sendWholeState(client);
        Fixtures.tick(client.world, 1);
        assertThat(client.ids()).containsExactlyInAnyOrder(PLAYER, 2);

        server.remove(brief);
        server.place(player, flat(80, 80, 0));
        run(1);
        assertThat(client.ids()).containsExactly(PLAYER);
        assertThat(client.gapTo(player)).isLessThan(0.05f);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "300, false", "300, true"})
    void aPlayerUnderItsOwnHostsOrderKeepsItsServerUpToDate(int runSkill, boolean navigates) {
        logIn();
        Skills skills = Skills.builder(PLAYER, runSkill, 0).build();
        server.apply(skills);
        client.world.apply(skills);
        client.world.order(
                client.world.localPlayer(),
                Movement.moveTo(flat(90, 30, 0)).toBuilder()
                        .navigates(navigates)
                        .build());
        float worst = 0;
        for (int tick = 0; tick < 16 * 16; tick++) {
            Fixtures.tick(client.world, 1);
            Fixtures.tick(server, 1);
            feed.sendChanges(client);
            worst = Math.max(worst, client.gapTo(player));
        }

        assertThat(player.position().distanceTo(flat(90, 30, 0))).isLessThan(2);
        assertThat(worst).as("no more than a tick's run").isLessThan(4 * player.runRate() / 16 + 0.05f);
        assertThat(player.forward()).isEqualTo(MotionCommand.READY);
    }

    private void logIn() {
        client.accept(LocalPlayer.of(PLAYER));
        run(1);
    }

    private void run(int seconds) {
        for (int tick = 0; tick < 16 * seconds; tick++) {
            Fixtures.tick(server, 1);
            feed.sendChanges(client);
            Fixtures.tick(client.world, 1);
        }
    }
}
