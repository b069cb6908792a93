package ac.motion.net.internal.skills;

import ac.motion.net.internal.wire.BadInput;
import ac.motion.net.internal.wire.Drop;
import ac.motion.net.internal.wire.WireLimits;
import ac.motion.net.internal.wire.WireReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The spells on the local player, in order of arrival, and the death penalty. Retail: the enchantment registry. */
final class Enchantments {
    private static final int MULTIPLYING = 0x1;
    private static final int ADDING = 0x2;
    private static final int VITAE = 0x4;
    private static final int COOLDOWNS = 0x8;

    private final List<Enchantment> spells = new ArrayList<>();
    private @Nullable Enchantment vitae;

    static void requireRoom(int count) {
        if (count > WireLimits.ENCHANTMENTS) {
            throw new BadInput(
                    Drop.OVER_LIMIT, count + " enchantments are more than the limit of " + WireLimits.ENCHANTMENTS);
        }
    }

    /** Reads those of a PlayerDescription. */
    void read(WireReader in, double now) {
        int flags = in.i32();
        if ((flags & MULTIPLYING) != 0) {
            spells.addAll(Enchantment.readList(in, now));
        }
        if ((flags & ADDING) != 0) {
            spells.addAll(Enchantment.readList(in, now));
        }
        requireRoom(spells.size());
        if ((flags & COOLDOWNS) != 0) {
            Enchantment.readList(in, now);
        }
        if ((flags & VITAE) != 0) {
            vitae = Enchantment.read(in, now);
        }
    }

    void addAll(List<Enchantment> added) {
        requireRoom(spells.size() + added.size());
        for (Enchantment spell : added) {
            if (spell.is(Enchantment.VITAE)) {
                vitae = spell;
            } else if (!spell.is(Enchantment.COOLDOWN)) {
                if (!removeFirst(old -> old.identity() == spell.identity()) && spell.duration() > 0) {
                    removeFirst(old -> old.spell() == spell.spell() && old.duration() > 0);
                }
                spells.add(spell);
            }
        }
    }

    void removeAll(Set<Integer> identities) {
        spells.removeIf(spell -> identities.contains(spell.identity()));
        if (vitae != null && identities.contains(vitae.identity())) {
            vitae = null;
        }
    }

    /** Removes what was cast, but not what items give, nor the death penalty. */
    void purge(boolean keepBeneficial) {
        spells.removeIf(spell -> !spell.isFromItem() && !(keepBeneficial && spell.is(Enchantment.BENEFICIAL)));
    }

    /** The factor by which the death penalty lowers every skill. */
    float vitae() {
        return vitae == null ? 1 : vitae.value();
    }

    /** An attribute or a skill under the strongest spell of each category. */
    float enchant(float base, int kindBit, int key) {
        Map<Integer, Enchantment> strongest = new LinkedHashMap<>();
        for (Enchantment spell : spells) {
            if (spell.is(kindBit) && (spell.key() == key || spell.is(Enchantment.EVERY_KEY))) {
                strongest.merge(spell.category(), spell, (earlier, later) -> later.outranks(earlier) ? later : earlier);
            }
        }
        float value = base;
        for (Enchantment spell : strongest.values()) {
            if (spell.is(Enchantment.MULTIPLIES)) {
                value *= spell.value();
            }
        }
        for (Enchantment spell : strongest.values()) {
            if (spell.is(Enchantment.ADDS)) {
                value += spell.value();
            }
        }
        return value;
    }

    private boolean removeFirst(Predicate<Enchantment> test) {
        for (int i = 0; i < spells.size(); i++) {
            if (test.test(spells.get(i))) {
                spells.remove(i);
                return true;
            }
        }
        return false;
    }
}
