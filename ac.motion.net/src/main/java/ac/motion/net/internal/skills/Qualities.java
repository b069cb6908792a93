package ac.motion.net.internal.skills;

import ac.motion.api.command.SkillFormulas;
import ac.motion.api.event.Skills;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Those of a player's qualities that bear on motion, and what follows from them. All others are forgotten at once. */
final class Qualities {
    private static final int CARRIED = 5;
    private static final int CARRYING_AUGMENTATIONS = 230;
    private static final int JACK_OF_ALL_TRADES = 326;
    private static final int SPECIALIZED_BONUS = 344;
    private static final int ALL_SKILLS_BONUS = 365;
    private static final Set<Integer> INTS =
            Set.of(CARRIED, CARRYING_AUGMENTATIONS, JACK_OF_ALL_TRADES, SPECIALIZED_BONUS, ALL_SKILLS_BONUS);
    private static final int STRENGTH = 1;
    private static final int QUICKNESS = 3;
    private static final int COORDINATION = 4;
    private static final int JUMP = 22;
    private static final int RUN = 24;

    private final int player;
    private final Map<Integer, Integer> ints = new HashMap<>();
    private final Map<Integer, Rating> attributes = new HashMap<>();
    private final Map<Integer, Rating> skills = new HashMap<>();
    private final Enchantments enchantments = new Enchantments();
    private boolean exhausted;

    Qualities(int player) {
        this.player = player;
    }

    int player() {
        return player;
    }

    Enchantments enchantments() {
        return enchantments;
    }

    void setInt(int key, int value) {
        if (INTS.contains(key)) {
            ints.put(key, value);
        }
    }

    Rating attribute(int key) {
        return attributes.getOrDefault(key, Rating.NONE);
    }

    void setAttribute(int key, Rating rating) {
        if (key == STRENGTH || key == QUICKNESS || key == COORDINATION) {
            attributes.put(key, rating);
        }
    }

    Rating skill(int key) {
        return skills.getOrDefault(key, Rating.NONE);
    }

    void setSkill(int key, Rating rating) {
        if (key == RUN || key == JUMP) {
            skills.put(key, rating);
        }
    }

    void setStamina(int current) {
        exhausted = current == 0;
    }

    /** Run, Jump and burden. Both skills are 0 while the player is exhausted. */
    Skills toSkills() {
        long strength = enchantedAttribute(STRENGTH);
        int run = enchantedSkill(RUN, enchantedAttribute(QUICKNESS));
        int jump = enchantedSkill(JUMP, round((strength + enchantedAttribute(COORDINATION)) / 2f));
        float burden =
                SkillFormulas.burden((int) intValue(CARRIED), (int) strength, (int) intValue(CARRYING_AUGMENTATIONS));
        return Skills.builder(player, exhausted ? 0 : run, exhausted ? 0 : jump)
                .burden(burden)
                .exhausted(exhausted)
                .build();
    }

    private long enchantedAttribute(int key) {
        long base = attribute(key).total();
        return Math.max(base < 10 ? 1 : 10, round(enchantments.enchant((float) base, Enchantment.ATTRIBUTE, key)));
    }

    private int enchantedSkill(int key, long fromAttributes) {
        Rating skill = skill(key);
        float base = (float) (fromAttributes + skill.total() + intValue(ALL_SKILLS_BONUS));
        long value = Math.max(0, round(enchantments.enchant(base * enchantments.vitae(), Enchantment.SKILL, key)));
        value += intValue(JACK_OF_ALL_TRADES) > 0 ? 5 : 0;
        value += skill.isSpecialized() ? 2 * intValue(SPECIALIZED_BONUS) : 0;
        return (int) Math.max(0, Math.min(value, Integer.MAX_VALUE));
    }

    private long intValue(int key) {
        return ints.getOrDefault(key, 0);
    }

    /** Rounds as the client does, adding the half in single precision. */
    private static int round(float value) {
        return (int) Math.floor(value + 0.5f);
    }
}
