package ac.motion.net.internal.skills;

import ac.motion.api.event.Skills;
import ac.motion.net.internal.wire.WireReader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows the messages that change the local player's qualities. Each method returns the player's skills if the message
 * changed them, and otherwise null. Nothing is known before a PlayerDescription. A bad message changes nothing.
 */
public final class SkillTracker {
    public static final int PLAYER_DESCRIPTION = 0x0013;

    private static final int ADD_ENCHANTMENT = 0x02C2;
    private static final int REMOVE_ENCHANTMENT = 0x02C3;
    private static final int ADD_ENCHANTMENTS = 0x02C4;
    private static final int REMOVE_ENCHANTMENTS = 0x02C5;
    private static final int PURGE = 0x02C6;
    private static final int DISPEL_ENCHANTMENT = 0x02C7;
    private static final int DISPEL_ENCHANTMENTS = 0x02C8;
    private static final int PURGE_HARMFUL = 0x0312;

    // Each of these is odd. The opcode after it is the same update, with the id of the object that it is about.
    private static final int REMOVE_INT = 0x01D1;
    private static final int SET_INT = 0x02CD;
    private static final int SET_SKILL = 0x02DD;
    private static final int SET_SKILL_RANKS = 0x02DF;
    private static final int SET_SKILL_TRAINING = 0x02E1;
    private static final int SET_ATTRIBUTE = 0x02E3;
    private static final int SET_ATTRIBUTE_RANKS = 0x02E5;
    private static final int SET_VITAL = 0x02E7;
    private static final int SET_VITAL_CURRENT = 0x02E9;

    private static final int MAX_STAMINA = 3;
    private static final int STAMINA = 4;

    private Qualities qualities = new Qualities(0);
    private @Nullable Skills announced;

    /** Reads the body of a game event that arrived at a time in seconds. */
    public @Nullable Skills readEvent(int event, WireReader in, int receiver, double now) {
        Enchantments enchantments = qualities.enchantments();
        switch (event) {
            case PLAYER_DESCRIPTION -> {
                qualities = DescriptionReader.read(in, receiver, now);
                // The player enters the world anew, as an entity that has not been told its skills.
                announced = null;
            }
            case ADD_ENCHANTMENT -> enchantments.addAll(List.of(Enchantment.read(in, now)));
            case ADD_ENCHANTMENTS -> enchantments.addAll(Enchantment.readList(in, now));
            case REMOVE_ENCHANTMENT, DISPEL_ENCHANTMENT -> enchantments.removeAll(Set.of(in.i32()));
            case REMOVE_ENCHANTMENTS, DISPEL_ENCHANTMENTS -> enchantments.removeAll(readIdentities(in));
            case PURGE -> enchantments.purge(false);
            case PURGE_HARMFUL -> enchantments.purge(true);
            default -> {
                return null;
            }
        }
        return change();
    }

    /** Reads the body of any other message of a server. */
    public @Nullable Skills readUpdate(int opcode, WireReader in) {
        boolean namesObject = (opcode & 1) == 0;
        int update = namesObject ? opcode - 1 : opcode;
        if (update != REMOVE_INT && update != SET_INT && (update < SET_SKILL || update > SET_VITAL_CURRENT)) {
            return null;
        }
        in.skip(1); // A counter.
        if (namesObject && in.i32() != qualities.player()) {
            return null;
        }
        int key = in.i32();
        switch (update) {
            case REMOVE_INT -> qualities.setInt(key, 0);
            case SET_INT -> qualities.setInt(key, in.i32());
            case SET_SKILL -> qualities.setSkill(key, Rating.readSkill(in));
            case SET_SKILL_RANKS -> qualities.setSkill(key, qualities.skill(key).withRanks(in.u32()));
            case SET_SKILL_TRAINING ->
                qualities.setSkill(key, qualities.skill(key).withTraining(in.i32()));
            case SET_ATTRIBUTE -> qualities.setAttribute(key, Rating.readAttribute(in));
            case SET_ATTRIBUTE_RANKS ->
                qualities.setAttribute(key, qualities.attribute(key).withRanks(in.u32()));
            case SET_VITAL -> setVital(key == MAX_STAMINA ? STAMINA : key, DescriptionReader.readVital(in));
            default -> setVital(key, in.i32());
        }
        return change();
    }

    private void setVital(int key, int current) {
        if (key == STAMINA) {
            qualities.setStamina(current);
        }
    }

    private static Set<Integer> readIdentities(WireReader in) {
        int count = in.listCount(4);
        Enchantments.requireRoom(count);
        Set<Integer> identities = new HashSet<>();
        for (int i = 0; i < count; i++) {
            identities.add(in.i32());
        }
        return identities;
    }

    private @Nullable Skills change() {
        if (qualities.player() == 0) {
            return null;
        }
        Skills skills = qualities.toSkills();
        if (skills.equals(announced)) {
            return null;
        }
        announced = skills;
        return skills;
    }
}
