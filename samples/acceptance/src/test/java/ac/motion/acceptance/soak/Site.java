package ac.motion.acceptance.soak;

import static ac.motion.acceptance.support.Fixtures.at;

import ac.motion.api.space.Position;
import java.util.List;

/**
 * A part of the fixture world to play in.
 *
 * @param door where a door stands
 * @param spots where bodies start and are teleported to; outdoors, one that is too low is lifted onto the ground
 */
record Site(String name, Position door, List<Position> spots) {
    private static final int TOWN = 0xA8B40000;
    private static final int PLATEAU = 0xA9B30000;

    static final List<Site> ALL = List.of(
            new Site(
                    "props",
                    at(TOWN, 67.2f, 108, 20, 0),
                    List.of(
                            at(TOWN, 60, 80, 20, 0),
                            at(TOWN, 63, 104, 20, 0),
                            at(TOWN, 81, 106, 20, 60),
                            at(TOWN, 84, 81, 20, 0),
                            at(TOWN, 62, 128, 20, 315))),
            new Site(
                    "building",
                    Position.of(0xA8B40100, 135.75f, 132, 20, 90),
                    List.of(
                            at(TOWN, 139, 132, 20, 270),
                            Position.of(0xA8B40101, 133, 132, 20, 90),
                            Position.of(0xA8B40101, 130, 135, 20, 180),
                            at(TOWN, 138, 125, 20, 315))),
            new Site(
                    "dungeon",
                    Position.of(0x01AB0106, 10, -18, 0, 0),
                    List.of(
                            Position.of(0x01AB0100, 10, -10, 0, 180),
                            Position.of(0x01AB0106, 10, -23, 0, 180),
                            Position.of(0x01AB0105, 26, -36, 3, 270),
                            Position.of(0x01AB0105, 18, -38, -2, 270),
                            Position.of(0x01AB0103, 26.5f, -19, 0, 180))),
            around("hills", 0xAAB40000, 96, 96),
            around("ramp", PLATEAU, 60, 135),
            around("cliff top", PLATEAU, 160, 137),
            around("cliff foot", PLATEAU, 132, 175),
            around("landblock corner", 0xA9B40000, 1, 1),
            around("scenery", 0xB0B40000, 100, 90),
            around("pond", 0xB2B40000, 70, 96),
            around("mountain", 0xB4B40000, 96, 96),
            around("plains", 0x50500000, 190, 96));

    /** Four spots round a point outdoors, and a door between them. */
    private static Site around(String name, int landblock, float x, float y) {
        return new Site(
                name,
                at(landblock, x, y, 0, 30),
                List.of(
                        at(landblock, x - 4, y - 4, 0, 45),
                        at(landblock, x + 4, y - 4, 0, 0),
                        at(landblock, x - 4, y + 4, 0, 180),
                        at(landblock, x + 4, y + 4, 0, 90)));
    }
}
