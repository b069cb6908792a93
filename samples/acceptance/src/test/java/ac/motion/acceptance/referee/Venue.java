package ac.motion.acceptance.referee;

import static ac.motion.acceptance.support.Fixtures.at;

import ac.motion.api.space.Position;
import java.util.List;
import java.util.SplittableRandom;

/** A part of the fixture world, and the places in it that a player heads for. The first is a doorway, if it has one. */
enum Venue {
    PROPS(
            false,
            at(0xA8B40001, 60, 104, 20, 0),
            at(0xA8B40001, 60, 112, 20, 0),
            at(0xA8B40001, 60, 80, 20, 0),
            at(0xA8B40001, 60, 88, 20, 0),
            at(0xA8B40001, 60, 60, 20.4f, 0),
            at(0xA8B40001, 58, 135, 20, 0),
            at(0xA8B40001, 84, 84, 20.4f, 0),
            at(0xA8B40001, 86, 109, 20, 0)),
    BUILDING(
            true,
            Position.of(0xA8B40100, 135.75f, 132, 20, 90),
            Position.of(0xA8B40101, 131, 134, 20, 0),
            at(0xA8B40001, 141, 132, 20, 0),
            at(0xA8B40001, 124, 130, 20, 0),
            at(0xA8B40001, 133, 141, 20, 0)),
    DUNGEON(
            true,
            Position.of(0x01AB0101, 18, -10, 0, 90),
            Position.of(0x01AB0100, 10, -10, 0, 0),
            Position.of(0x01AB0102, 26.5f, -10, 0, 0),
            Position.of(0x01AB0105, 26.5f, -36.5f, 3, 0),
            Position.of(0x01AB0105, 19, -36.5f, -2, 0),
            Position.of(0x01AB0105, 10, -35, -2, 0),
            Position.of(0x01AB0106, 10, -22, 0, 0)),
    PLATEAU(
            false,
            at(0xA9B30001, 132, 140, 56, 0),
            at(0xA9B30001, 132, 174, 20, 0),
            at(0xA9B30001, 164, 140, 56, 0),
            at(0xA9B30001, 100, 140, 56, 0),
            at(0xA9B30001, 72, 130, 44, 0)),
    HILLS(false, at(0xAAB40001, 48, 48, 30, 0), at(0xAAB40001, 96, 96, 26, 0), at(0xA9B40001, 180, 60, 20, 0)),
    PLAINS(false, at(0x50500001, 0, 0, 40, 0), at(0x52500001, 0, 0, 40, 0), at(0x4E520001, 0, 0, 40, 0)),
    SCENERY(false, at(0xB0B40001, 60, 96, 20, 0), at(0xB0B40001, 96, 60, 20, 0), at(0xB0B40001, 110, 96, 20, 0)),
    WATER(false, at(0xB2B40001, 60, 60, 20, 0), at(0xB2B40001, 96, 96, 20, 0), at(0xB2B40001, 140, 100, 20, 0));

    final boolean hasDoorway;
    final List<Position> places;

    Venue(boolean hasDoorway, Position... places) {
        this.hasDoorway = hasDoorway;
        this.places = List.of(places);
    }

    /** How many metres from its first place a player has left it. */
    float extent() {
        return this == PLAINS ? 1500 : 70;
    }

    Position anyPlace(SplittableRandom random) {
        return places.get(random.nextInt(hasDoorway ? 1 : 0, places.size()));
    }
}
