package ac.motion.api;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.entity.Outcome;
import ac.motion.api.event.LocalPlayer;
import ac.motion.api.event.LoginComplete;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.Observe;
import ac.motion.api.event.PortalEntry;
import ac.motion.api.event.PositionUpdate;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.Stamp;
import ac.motion.api.event.Stamps;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An ACE server waits for LoginComplete after the login and after each teleport. */
class LoginCompleteTest {
    private static final int PLAYER = 7;
    private static final LoginComplete COMPLETE = LoginComplete.of(PLAYER);

    private final List<MotionEvent> sent = new ArrayList<>();
    private final WorldBuilder builder =
            MotionWorld.builder().outgoing(sent::add).sendLoginComplete(true);

    @Test
    void itIsSentOnceThePlayerIsNamedAndCreatedInEitherOrder() {
        try (MotionWorld world = builder.build()) {
            assertThat(sentAfter(world, LocalPlayer.of(PLAYER), spawn(8))).isEmpty();
            assertThat(sentAfter(world, spawn(PLAYER))).containsExactly(COMPLETE);
        }
        try (MotionWorld world = builder.build()) {
            assertThat(sentAfter(world, spawn(PLAYER))).isEmpty();
            assertThat(sentAfter(world, LocalPlayer.of(PLAYER))).containsExactly(COMPLETE);
        }
    }

    @Test
    void itIsSentAtTheEndOfEachTeleport() {
        try (MotionWorld world = builder.build()) {
            sentAfter(world, LocalPlayer.of(PLAYER), spawn(PLAYER), spawn(8));
            for (int stamp = 1; stamp <= 2; stamp++) {
                assertThat(sentAfter(world, PortalEntry.of(), teleport(8, stamp)))
                        .isEmpty();
                assertThat(sentAfter(world, teleport(PLAYER, stamp))).containsExactly(COMPLETE);
                assertThat(sentAfter(world, teleport(PLAYER, stamp))).isEmpty();
            }
        }
    }

    @Test
    void itIsNotSentUnaskedOrForACapturesPlayer() {
        MotionEvent[] play = {LocalPlayer.of(PLAYER), spawn(PLAYER), PortalEntry.of(), teleport(PLAYER, 1)};
        try (MotionWorld unasked = MotionWorld.builder().outgoing(sent::add).build();
                MotionWorld watching = builder.build()) {
            watching.apply(Observe.of());

            assertThat(sentAfter(unasked, play)).isEmpty();
            assertThat(sentAfter(watching, play)).isEmpty();
        }
    }

    @Test
    void aWorldIgnoresOneThatItIsGiven() {
        try (MotionWorld server = MotionWorld.builder().build()) {
            server.apply(spawn(PLAYER));

            assertThat(server.apply(COMPLETE)).isEqualTo(Outcome.IGNORED);
        }
    }

    private List<MotionEvent> sentAfter(MotionWorld world, MotionEvent... events) {
        sent.clear();
        List.of(events).forEach(world::submit);
        world.advance(0.1);
        return sent.stream().filter(LoginComplete.class::isInstance).toList();
    }

    private static Spawn spawn(int id) {
        return Spawn.builder(id).position(Scene.at(10, id)).build();
    }

    private static PositionUpdate teleport(int id, int stamp) {
        return PositionUpdate.builder(id, Scene.at(20, id))
                .stamps(Stamps.NONE.with(Stamp.TELEPORT, stamp))
                .build();
    }
}
