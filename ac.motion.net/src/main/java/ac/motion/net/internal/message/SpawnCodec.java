package ac.motion.net.internal.message;

import ac.motion.api.body.Trait;
import ac.motion.api.event.Spawn;
import ac.motion.net.internal.wire.WireReader;
import ac.motion.net.internal.wire.WireWriter;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** CreateObject and UpdateObject: looks, which are skipped; the body; and the head of the game object's description. */
final class SpawnCodec {
    private static final int APPEARANCE_MARKER = 0x11;
    private static final int CREATURE_TYPE = 0x10;
    private static final Map<Trait, Integer> BEHAVIOUR_BITS = Map.of(
            Trait.PLAYER, 0x8,
            Trait.PLAYER_KILLER, 0x20,
            Trait.PLACED_AS_IS, 0x2000,
            Trait.IMPENETRABLE, 0x200000,
            Trait.IGNORES_BARRIERS, 0x400000,
            Trait.PLAYER_KILLER_LITE, 0x2000000);

    private SpawnCodec() {}

    static Spawn read(WireReader in, boolean replaces, CommandCodec commands) {
        int id = in.i32();
        Spawn.Builder spawn = Spawn.builder(id).replaces(replaces);
        skipAppearance(in);
        PhysicsCodec.read(in, id, spawn, commands);
        in.skip(4); // The flags of the item properties that end the message.
        spawn.name(in.string());
        in.skipPacked(); // The class.
        in.skipPacked(); // The icon.
        return spawn.traits(traits(in.i32(), in.i32())).build();
    }

    static void write(WireWriter out, Spawn spawn, CommandCodec commands) {
        out.i32(spawn.id()).u8(APPEARANCE_MARKER).align();
        PhysicsCodec.write(out, spawn, commands);
        int behaviour = 0;
        for (Trait trait : spawn.traits()) {
            behaviour |= BEHAVIOUR_BITS.getOrDefault(trait, 0);
        }
        out.i32(0).string(spawn.name()).u16(0).u16(0);
        out.i32(spawn.traits().contains(Trait.CREATURE) ? CREATURE_TYPE : 0).i32(behaviour);
    }

    private static void skipAppearance(WireReader in) {
        in.skip(1);
        int palettes = in.u8();
        int textures = in.u8();
        int parts = in.u8();
        if (palettes > 0) {
            in.skipPacked();
        }
        for (int i = 0; i < palettes; i++) {
            in.skipPacked();
            in.skip(2);
        }
        for (int i = 0; i < textures; i++) {
            in.skip(1);
            in.skipPacked();
            in.skipPacked();
        }
        for (int i = 0; i < parts; i++) {
            in.skip(1);
            in.skipPacked();
        }
        in.align();
    }

    private static Set<Trait> traits(int itemType, int behaviour) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        if ((itemType & CREATURE_TYPE) != 0) {
            traits.add(Trait.CREATURE);
        }
        BEHAVIOUR_BITS.forEach((trait, bit) -> {
            if ((behaviour & bit) != 0) {
                traits.add(trait);
            }
        });
        return traits;
    }
}
