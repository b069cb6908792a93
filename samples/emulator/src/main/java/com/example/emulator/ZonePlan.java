package com.example.emulator;

import ac.motion.api.body.Controller;
import ac.motion.api.body.PhysicsState;
import ac.motion.api.body.Trait;
import ac.motion.api.event.Skills;
import ac.motion.api.event.Spawn;
import ac.motion.api.space.CellId;
import ac.motion.api.space.Position;
import ac.motion.api.space.PositionView;
import java.util.List;
import java.util.Set;

/** What the two zones hold on their first day. The places and setups are those of the fixture world. */
@SuppressWarnings("ImmutableEnumChecker") // A Position is immutable.
enum ZonePlan {
    /** A house with a door, and the portal inside it. */
    TOWN(Position.of(0xA8B4002E, 141, 132, 20, 270), Position.of(0xA8B40101, 130.5f, 132, 20, 0)),

    /** A brigand waits round a corner, and an archer on the ledge of the hall. */
    DUNGEON(Position.of(0x01AB0100, 10, -10, 0, 180), Position.of(0x01AB0105, 7, -40, -2, 0));

    static final int HUMAN = 0x02000001;
    static final int DOOR = 0x70000001;
    static final int BRIGAND = 0x70000002;
    static final int ARCHER = 0x70000003;
    static final int LOOT = 0x70000004;
    static final int PORTAL = 0x70000005;
    static final int DUNGEON_PORTAL = 0x70000006;

    private static final int FIRST_PLAYER = 0x50000000;

    private final Position arrival;
    private final Position portal;

    ZonePlan(Position arrival, Position portal) {
        this.arrival = arrival;
        this.portal = portal;
    }

    static ZonePlan of(PositionView place) {
        return CellId.landblock(place.cell()) == CellId.landblock(DUNGEON.arrival.cell()) ? DUNGEON : TOWN;
    }

    static int playerId(int character) {
        return FIRST_PLAYER + character;
    }

    static Spawn newPlayer(int id) {
        return Spawn.builder(id)
                .name("Player " + (id - FIRST_PLAYER))
                .setup(HUMAN)
                .traits(Set.of(Trait.CREATURE, Trait.PLAYER))
                .controller(Controller.REPORTS)
                .position(TOWN.arrival)
                .build();
    }

    /** Every player has the same. A real server tells its client of them in the character's description. */
    static Skills skillsOf(int id) {
        return Skills.builder(id, 200, 200).build();
    }

    Position arrival() {
        return arrival;
    }

    Position portal() {
        return portal;
    }

    int portalId() {
        return this == TOWN ? PORTAL : DUNGEON_PORTAL;
    }

    ZonePlan beyondPortal() {
        return this == TOWN ? DUNGEON : TOWN;
    }

    List<Spawn> entities() {
        Spawn gate = thing(portalId(), "Portal", 0x02000012)
                .physicsState(PhysicsState.ETHEREAL | PhysicsState.REPORT_COLLISIONS)
                .position(portal)
                .build();
        if (this == TOWN) {
            return List.of(
                    gate,
                    thing(DOOR, "Door", 0x02000015)
                            .physicsState(PhysicsState.REPORT_COLLISIONS)
                            .traits(Set.of(Trait.PLACED_AS_IS))
                            .position(Position.of(0xA8B40100, 135.75f, 132, 20, 90))
                            .build());
        }
        return List.of(
                gate,
                monster(BRIGAND, "Brigand", Position.of(0x01AB0103, 26.5f, -16, 0, 0)),
                monster(ARCHER, "Archer", Position.of(0x01AB0105, 24, -36.5f, 3, 270)),
                thing(LOOT, "Purse", 0x02000014)
                        .scale(0.2f)
                        .physicsState(PhysicsState.ETHEREAL | PhysicsState.GRAVITY)
                        .parent(BRIGAND)
                        .parentSlot(1)
                        .build());
    }

    static Spawn.Builder thing(int id, String name, int setup) {
        return Spawn.builder(id).name(name).setup(setup).traits(Set.of()).controller(Controller.HOST);
    }

    private static Spawn monster(int id, String name, Position lair) {
        return Spawn.builder(id)
                .name(name)
                .setup(HUMAN)
                .controller(Controller.HOST)
                .position(lair)
                .build();
    }
}
