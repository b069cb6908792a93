package ac.motion.net.internal.skills;

import ac.motion.net.internal.wire.WireReader;

/** Reads a PlayerDescription as far as its enchantments. */
final class DescriptionReader {
    private static final int INTS = 0x1;
    private static final int BOOLEANS = 0x2;
    private static final int DOUBLES = 0x4;
    private static final int DATA_IDS = 0x8;
    private static final int STRINGS = 0x10;
    private static final int POSITIONS = 0x20;
    private static final int OBJECT_IDS = 0x40;
    private static final int LONGS = 0x80;

    private static final int ATTRIBUTES = 0x1;
    private static final int SKILLS = 0x2;
    private static final int BODY = 0x4;
    private static final int SPELL_BOOK = 0x100;
    private static final int ENCHANTMENTS = 0x200;

    private static final int HEALTH = 0x40;
    private static final int STAMINA = 0x80;
    private static final int MANA = 0x100;
    private static final int VITAL_BYTES = 16;

    private DescriptionReader() {}

    static Qualities read(WireReader in, int player, double now) {
        Qualities qualities = new Qualities(player);
        readProperties(in, qualities);
        int sections = in.i32();
        in.skip(4);
        if ((sections & ATTRIBUTES) != 0) {
            readAttributes(in, qualities);
        }
        for (int left = count(in, sections & SKILLS); left > 0; left--) {
            qualities.setSkill(in.i32(), Rating.readSkill(in));
        }
        // The layout of a body table is not known, so nothing after one can be found.
        if ((sections & BODY) == 0) {
            skipTable(in, sections & SPELL_BOOK, 4);
            if ((sections & ENCHANTMENTS) != 0) {
                qualities.enchantments().read(in, now);
            }
        }
        return qualities;
    }

    /** Reads a vital, and returns its current value. */
    static int readVital(WireReader in) {
        in.skip(VITAL_BYTES - 4);
        return in.i32();
    }

    private static void readProperties(WireReader in, Qualities qualities) {
        int flags = in.i32();
        in.skip(4); // The type of game object.
        for (int left = count(in, flags & INTS); left > 0; left--) {
            qualities.setInt(in.i32(), in.i32());
        }
        skipTable(in, flags & LONGS, 8);
        skipTable(in, flags & BOOLEANS, 4);
        skipTable(in, flags & DOUBLES, 8);
        for (int left = count(in, flags & STRINGS); left > 0; left--) {
            in.skip(4);
            in.string();
        }
        skipTable(in, flags & DATA_IDS, 4);
        skipTable(in, flags & OBJECT_IDS, 4);
        skipTable(in, flags & POSITIONS, 32);
    }

    private static void readAttributes(WireReader in, Qualities qualities) {
        int flags = in.i32();
        for (int key = 1; key <= 6; key++) {
            if ((flags & (1 << (key - 1))) != 0) {
                qualities.setAttribute(key, Rating.readAttribute(in));
            }
        }
        in.skip((flags & HEALTH) != 0 ? VITAL_BYTES : 0);
        if ((flags & STAMINA) != 0) {
            qualities.setStamina(readVital(in));
        }
        in.skip((flags & MANA) != 0 ? VITAL_BYTES : 0);
    }

    private static int count(WireReader in, int flag) {
        return flag != 0 ? in.tableCount() : 0;
    }

    private static void skipTable(WireReader in, int flag, int valueBytes) {
        in.skip(count(in, flag) * (4L + valueBytes));
    }
}
