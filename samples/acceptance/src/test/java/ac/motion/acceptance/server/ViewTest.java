package ac.motion.acceptance.server;

import static ac.motion.acceptance.support.Fixtures.at;
import static ac.motion.acceptance.support.Fixtures.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.command.Movement;
import ac.motion.api.entity.Entity;
import ac.motion.api.event.Attach;
import ac.motion.api.event.Pickup;
import ac.motion.api.event.Remove;
import ac.motion.api.event.Spawn;
import ac.motion.api.event.StateUpdate;
import ac.motion.api.view.ViewSettings;
import java.util.ArrayList;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which entities a client has, by each of the rules of a view. */
class ViewTest extends ViewRig {
    @Test
    void aViewStartsWithItsPlayerAndWhatIsInRange() {
        spawn(MONSTER, flat(132, 20, 0));
        spawn(4, flat(133, 20, 0));
        logIn(ViewSettings.builder());

        assertThat(client.heard)
                .map(event -> event.getClass().getSimpleName() + " " + event.id())
                .containsExactly("Spawn " + PLAYER, "LocalPlayer " + PLAYER, "Spawn " + MONSTER);
        assertThat(client.world.localPlayer().controller()).isEqualTo(Controller.KEYS);
        assertThat(told).containsExactly("entered " + PLAYER, "entered " + MONSTER);
    }

    @Test
    void whatHasBeenMetIsKeptBeyondTheRangeWhileItIsInSight() {
        Entity monster = spawn(MONSTER, NEARBY);
        logIn(ViewSettings.builder());
        server.place(monster, at(0xAAB50000, 180, 180, 20.005f, 0));
        run(30);

        assertThat(view.sees(monster)).isTrue();
        assertThat(client.gapTo(monster)).isLessThan(0.05f);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatLeavesSightIsToldOfUntilItIsForgottenAndThenCreatedAnew(boolean removals) {
        Entity monster = spawn(MONSTER, NEARBY);
        logIn(ViewSettings.builder().sendsRemovals(removals));
        server.place(monster, DUNGEON);
        run(24);
        server.apply(StateUpdate.of(MONSTER, PhysicsState.DEFAULT | PhysicsState.ETHEREAL));
        run(0.5);
        assertThat(view.knows(monster)).isTrue();
        assertThat(view.sees(monster)).isFalse();
        assertThat(client.world.entity(MONSTER).physicsState()).isEqualTo(monster.physicsState());

        run(1);
        assertThat(views.viewsOf(monster, new ArrayList<>())).isEmpty();
        assertThat(client.ids()).containsExactly(PLAYER);
        assertThat(client.heard(Remove.class, MONSTER)).hasSize(removals ? 1 : 0);
        assertThat(told).endsWith("left " + MONSTER);

        server.place(monster, NEARBY);
        run(0.25);
        assertThat(client.gapTo(monster)).isLessThan(0.05f);
        assertThat(views.viewsOf(monster, new ArrayList<>())).containsExactly(view);
    }

    @Test
    void whatReturnsInGoodTimeIsNotCreatedAgain() {
        Entity monster = spawn(MONSTER, NEARBY);
        logIn(ViewSettings.builder());
        server.place(monster, DUNGEON);
        run(20);
        server.place(monster, NEARBY);
        run(30);

        assertThat(client.heard(Spawn.class, MONSTER)).hasSize(1);
        assertThat(client.gapTo(monster)).isLessThan(0.05f);
    }

    @Test
    void aClientThatDroppedAnEntityJustBeforeItsReturnGetsItAgain() {
        Entity monster = spawn(MONSTER, NEARBY);
        logIn(ViewSettings.builder());
        server.place(monster, DUNGEON);
        run(24.5);
        Fixtures.tick(client.world, 16);
        assertThat(client.ids()).containsExactly(PLAYER);

        server.place(monster, NEARBY);
        run(0.25);
        assertThat(client.gapTo(monster)).isLessThan(0.05f);
    }

    @Test
    void heldThingsComeAndGoWithTheirHolder() {
        Entity monster = server.spawn(Spawn.builder(MONSTER).position(DUNGEON).build());
        Entity sword = server.spawn(
                Spawn.builder(SWORD).traits(Set.of()).parent(MONSTER).build());
        logIn(ViewSettings.builder().sendsRemovals(true));
        assertThat(client.ids()).containsExactly(PLAYER);

        server.place(monster, NEARBY);
        run(0.25);
        assertThat(client.world.entity(SWORD).parent().id()).isEqualTo(MONSTER);
        assertThat(view.sees(sword)).isTrue();

        server.spawn(Spawn.builder(4).traits(Set.of()).parent(SWORD).build());
        run(0.25);
        assertThat(client.ids()).contains(4);

        server.place(monster, DUNGEON);
        run(26);
        assertThat(client.ids()).containsExactly(PLAYER);
    }

    @Test
    void aThingThatAStrangerTakesUpIsRemovedAndOneThatIsPutAwayIsKept() {
        server.spawn(Spawn.builder(MONSTER).position(DUNGEON).build());
        server.spawn(Spawn.builder(SWORD).traits(Set.of()).position(NEARBY).build());
        Entity coin =
                server.spawn(Spawn.builder(4).traits(Set.of()).position(NEARBY).build());
        logIn(ViewSettings.builder());
        server.apply(Attach.of(SWORD, MONSTER, 0, 0));
        server.apply(Pickup.of(4));
        run(30);
        assertThat(client.ids()).containsExactlyInAnyOrder(PLAYER, 4);
        assertThat(client.world.entity(4).presence()).isEqualTo(Presence.OUT_OF_WORLD);

        server.remove(coin);
        run(0.25);
        assertThat(client.ids()).containsExactly(PLAYER);
    }

    @Test
    void aThingThatNobodyHadIsMetWhenItIsPutDownWhereItWasTaken() {
        Entity coin = server.spawn(
                Spawn.builder(4).traits(Set.of()).position(flat(180, 180, 0)).build());
        logIn(ViewSettings.builder());
        server.apply(Pickup.of(4));
        run(0.25);
        server.place(coin, NEARBY);
        run(0.25);

        assertThat(client.ids()).contains(4);
    }

    @Test
    void aThingThatAStrangerPutsDownInItsOwnLandblockIsMet() {
        server.spawn(Spawn.builder(MONSTER).position(flat(180, 180, 0)).build());
        Entity sword = server.spawn(
                Spawn.builder(SWORD).traits(Set.of()).parent(MONSTER).build());
        logIn(ViewSettings.builder());
        server.place(sword, NEARBY);
        run(0.25);

        assertThat(client.ids()).containsExactlyInAnyOrder(PLAYER, SWORD);
    }

    @Test
    void aHiddenEntityIsRemovedAndComesBackWhenShown() {
        Entity monster = spawn(MONSTER, NEARBY);
        logIn(ViewSettings.builder());
        view.setHidden(monster, true);
        server.order(monster, Movement.moveTo(flat(60, 20, 0)));
        run(3);
        assertThat(client.ids()).containsExactly(PLAYER);

        view.setHidden(monster, false);
        run(12);
        assertThat(client.gapTo(monster)).isLessThan(0.5f);
        assertThatThrownBy(() -> view.setHidden(player, true)).isInstanceOf(IllegalArgumentException.class);
    }
}
