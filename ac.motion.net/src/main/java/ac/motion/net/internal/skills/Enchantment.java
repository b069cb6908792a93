package ac.motion.net.internal.skills;

import ac.motion.net.internal.wire.BadInput;
import ac.motion.net.internal.wire.Drop;
import ac.motion.net.internal.wire.WireReader;
import java.util.ArrayList;
import java.util.List;

/** One spell in effect. Its start is in seconds on the reader's clock. */
record Enchantment(
        int spell, int layer, int category, long power, double start, double duration, int kind, int key, float value) {
    static final int LEAST_BYTES = 60;
    static final int ATTRIBUTE = 0x1;
    static final int SKILL = 0x10;
    static final int EVERY_KEY = 0x2000;
    static final int MULTIPLIES = 0x4000;
    static final int ADDS = 0x8000;
    static final int VITAE = 0x800000;
    static final int COOLDOWN = 0x1000000;
    static final int BENEFICIAL = 0x2000000;

    static Enchantment read(WireReader in, double now) {
        int spell = in.u16();
        int layer = in.u16();
        int category = in.u16();
        boolean hasSet = in.u16() > 0;
        long power = in.u32();
        double start = now + in.f64();
        double duration = in.f64();
        in.skip(20); // The caster, and how the spell wears off.
        Enchantment read =
                new Enchantment(spell, layer, category, power, start, duration, in.i32(), in.i32(), in.f32());
        in.skip(hasSet ? 4 : 0);
        if (!Float.isFinite(read.value)) {
            throw new BadInput(Drop.IMPOSSIBLE_VALUE, "the value of spell " + spell + " is " + read.value);
        }
        return read;
    }

    static List<Enchantment> readList(WireReader in, double now) {
        int count = in.listCount(LEAST_BYTES);
        Enchantments.requireRoom(count);
        List<Enchantment> list = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            list.add(read(in, now));
        }
        return list;
    }

    /** The spell and the layer in one number, as the messages that remove an enchantment give them. */
    int identity() {
        return spell | (layer << 16);
    }

    boolean is(int kindBit) {
        return (kind & kindBit) != 0;
    }

    boolean isFromItem() {
        return duration == -1;
    }

    /** Whether this takes effect in place of one of its category that arrived before it. */
    boolean outranks(Enchantment earlier) {
        return power > earlier.power || (power == earlier.power && start >= earlier.start);
    }
}
