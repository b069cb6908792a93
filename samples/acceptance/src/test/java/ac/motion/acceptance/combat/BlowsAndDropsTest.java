package ac.motion.acceptance.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import ac.motion.acceptance.support.Fixtures;
import ac.motion.api.MotionWorld;
import ac.motion.api.asset.AnimationHook;
import ac.motion.api.asset.HookType;
import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Presence;
import ac.motion.api.body.Trait;
import ac.motion.api.combat.Blow;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.entity.Entity;
import ac.motion.api.entity.Outcome;
import ac.motion.api.entity.WorldListener;
import ac.motion.api.event.DropItem;
import ac.motion.api.event.Perform;
import ac.motion.api.event.Spawn;
import ac.motion.api.profile.Profile;
import ac.motion.api.space.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlowsAndDropsTest {
    private static final int PROPS = 0xA8B40001;

    private final MotionWorld world = Fixtures.world(Profile.RETAIL).build();

    @AfterEach
    void close() {
        world.close();
    }

    /** The attacker faces east. A human's cylinder has a radius of 0.679 m and a height of 1.835 m. */
    @ParameterizedTest
    @CsvSource({
        "30, 1, 2.6, 0, 0, true",
        "30, 1, 2.7, 0, 0, false",
        "30, 2, 4.6, 0, 2, true",
        "30, 2, 4.6, 0, 0, false",
        "30, 1, 1.5, 1.6, 0, true",
        "30, 1, 1.5, -1.6, 0, true",
        "30, 1, 1.5, 1.7, 0, false",
        "30, 1, -1.2, 0, 0, false",
        "30, 1, 2, 0, 1.6, false",
        "135, 1, -1, 1.5, 0, true",
        "135, 1, -2, 0, 0, false"
    })
    void aBlowHitsACylinderWithinItsReachWedgeAndHeight(
            double halfAngle, float scale, float ahead, float aside, float above, boolean hits) {
        double sin = Math.sin(Math.toRadians(halfAngle));
        double cos = Math.cos(Math.toRadians(halfAngle));
        Blow blow = Blow.of(AnimationHook.of(HookType.ATTACK, AnimationHook.FORWARD, 3, -sin, cos, sin, cos, 2, 1.5));
        Entity attacker = world.spawn(
                Fixtures.human(1, Fixtures.flat(191, 50, 90)).scale(scale).build());
        Entity target =
                world.spawn(Fixtures.human(2, Fixtures.at(Fixtures.FLAT, 191 + ahead, 50 + aside, 20 + above, 0))
                        .traits(Set.of(Trait.PLACED_AS_IS))
                        .build());

        assertThat(world.combat().struckBy(attacker, blow, new ArrayList<>()))
                .isEqualTo(hits ? List.of(target) : List.of());
    }

    @Test
    void anAttacksHookNamesItsValuesAndStrikesWhoeverIsInFront() {
        Entity attacker = human(1, Fixtures.flat(50, 50, 0));
        Entity ahead = human(2, Fixtures.flat(50, 51.5f, 0));
        human(3, Fixtures.flat(50, 48.5f, 0));
        List<Entity> struck = new ArrayList<>();
        List<Blow> blows = new ArrayList<>();
        world.addListener(new WorldListener() {
            @Override
            public void hookFired(Entity entity, AnimationHook hook) {
                if (hook.type() == HookType.ATTACK) {
                    blows.add(Blow.of(hook));
                    world.combat().struckBy(entity, Blow.of(hook), struck);
                }
            }
        });

        perform(attacker, MotionCommand.HAND_COMBAT);
        perform(attacker, MotionCommand.named("AttackMed1"));
        Fixtures.tick(world, 32);

        assertThat(struck).containsExactly(ahead);
        assertThat(blows)
                .singleElement()
                .extracting(Blow::part, Blow::leftX, Blow::leftY, Blow::rightX, Blow::rightY, Blow::reach, Blow::height)
                .containsExactly(-1, -0.5f, 0.866025f, 0.5f, 0.866025f, 1.25f, 1.5f);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Blow.of(AnimationHook.of(HookType.SOUND, AnimationHook.BOTH, 1)));
    }

    @ParameterizedTest
    @CsvSource({
        "in the open, 0xA8B40001, 40, 60, 20, 0, 40, 61.2, 20",
        "onto a step, 0xA8B40001, 60, 57.4, 20, 0, 60, 58.6, 20.4",
        "at a wall, 0xA8B40001, 60, 107.2, 20, 0, 60, 107.2, 20",
        "at a door, 0xA8B40001, 40, 107.2, 20, 0, 40, 107.3, 20",
        "with no geometry, 0x10100001, 10, 10, 7, 90, 11.2, 10, 7"
    })
    void aDropLandsInFrontOfItsHolderAndOnItsSide(
            String where, String cell, float x, float y, float z, float heading, float toX, float toY, float toZ) {
        world.spawn(Spawn.builder(5)
                .setup(0x02000015)
                .physicsState(PhysicsState.HAS_PHYSICS_BSP)
                .traits(Set.of())
                .position(Fixtures.at(PROPS, 40, 107.9f, 20, 0))
                .build());
        human(1, Position.of(Long.decode(cell).intValue(), x, y, z, heading));
        Entity item = item(0x414);

        assertThat(world.apply(DropItem.of(item.id(), 1))).isEqualTo(Outcome.APPLIED);
        Fixtures.tick(world, 16);

        assertThat(item.presence()).isEqualTo(Presence.PLACED);
        assertThat(item.position().x()).as(where).isCloseTo(toX, within(0.3f));
        assertThat(item.position().y()).as(where).isCloseTo(toY, within(0.3f));
        assertThat(item.position().z()).as(where).isCloseTo(toZ, within(0.1f));
    }

    @Test
    void aDropAtALedgeStaysOnIt() {
        human(1, Position.of(0x01AB0105, 23.2f, -36.5f, 3, 270));
        Entity item = item(0x414);

        assertThat(world.apply(DropItem.of(item.id(), 1))).isEqualTo(Outcome.APPLIED);
        Fixtures.tick(world, 32);
        assertThat(item.position().z()).isCloseTo(3, within(0.1f));
    }

    @Test
    void aSolidItemWithNoRoomInFrontGoesBesideItsHolder() {
        Entity holder = human(1, Fixtures.at(PROPS, 60, 107.2f, 20, 0));
        Entity item = item(PhysicsState.GRAVITY);

        assertThat(world.apply(DropItem.of(item.id(), 7))).isEqualTo(Outcome.REFUSED);
        assertThat(world.apply(DropItem.of(item.id(), 1))).isEqualTo(Outcome.APPLIED);
        assertThat(item.position().y()).isLessThan(107.75f);
        assertThat(item.position().distanceTo(holder.position())).isBetween(0.5f, 1.5f);
    }

    private Entity item(int state) {
        return world.spawn(Spawn.builder(2)
                .setup(0x02000014)
                .scale(0.15f)
                .physicsState(state)
                .traits(Set.of())
                .controller(Controller.HOST)
                .build());
    }

    private Entity human(int id, Position at) {
        return world.spawn(Fixtures.human(id, at).controller(Controller.HOST).build());
    }

    private void perform(Entity entity, MotionCommand command) {
        world.apply(Perform.builder(entity.id(), Perform.Kind.START)
                .command(command)
                .build());
    }
}
