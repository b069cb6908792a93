package ac.motion.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import ac.motion.api.command.MotionCommand;
import ac.motion.api.command.Movement;
import ac.motion.api.event.MotionEvent;
import ac.motion.api.event.MovementUpdate;
import ac.motion.api.event.Skills;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Run, Jump and burden from a PlayerDescription and the updates after it. */
class SkillsTest {
    private static final int PLAYER = 0x50000001;
    private static final int RUN = 24;
    private static final int JUMP = 22;
    private static final int ADDS_TO_SKILL = 0x9010;
    private static final int BENEFICIAL = 0x2000000;

    /** Strength 100, quickness 80, coordination 60 and stamina 50; 20 ranks of Run; 7,500 carried. */
    private static final byte[] DESCRIPTION = event(
            0x13,
            0x1,
            10,
            0x00200001,
            5,
            7500,
            0x3,
            0,
            0x8D,
            0,
            100,
            0,
            0,
            80,
            0,
            0,
            60,
            0,
            0,
            0,
            0,
            50,
            0x00200001,
            RUN,
            skill(20, 2));

    @Test
    void runAndJumpSkillsComeFromThePlayerDescription() throws IOException {
        Skills first =
                Heard.capture(WireFixtures.file("plaza.pcap")).all(Skills.class).get(0);

        assertThat(first)
                .isEqualTo(Skills.builder(PLAYER, 213, 191)
                        .burden(6000f / (55 * 180))
                        .build());
        assertThat(after()).containsExactly(skills(100, 80, 0.5f));
    }

    @Test
    void theRunRateIsTheSpeedThatTheRetailServerRelays() throws IOException {
        Skills skills = null;
        Set<Float> speeds = new HashSet<>();
        int compared = 0;
        for (MotionEvent event : Heard.capture(WireFixtures.file("retail-academy.pcap")).events) {
            if (event instanceof Skills changed) {
                skills = changed;
            } else if (event instanceof MovementUpdate update && skills != null && update.id() == skills.id()) {
                Movement movement = update.movement();
                boolean runs = movement.state().forward().equals(MotionCommand.RUN_FORWARD);
                if (runs || movement.destination() != null) {
                    float relayed = runs ? movement.state().forwardSpeed() : movement.runRate();
                    double load = Math.max(0, Math.min(1, 2 - skills.burden()));
                    assertThat((float) ((load * 11 * skills.run() / (skills.run() + 200) + 4) / 4))
                            .isCloseTo(relayed, within(1e-6f));
                    speeds.add(relayed);
                    compared++;
                }
            }
        }
        assertThat(compared).isEqualTo(709);
        assertThat(speeds).hasSizeGreaterThan(1);
    }

    @Test
    void nothingIsKnownWithoutADescription() {
        assertThat(Heard.messages(Bytes.of(0xF746, PLAYER), update(0x2DD, RUN, skill(50, 2)))
                        .all(Skills.class))
                .isEmpty();
    }

    @Test
    void eachUpdateSetsItsOwnQuality() {
        assertThat(last(update(0x2DF, RUN, 45))).isEqualTo(skills(125, 80, 0.5f));
        assertThat(last(update(0x2DD, JUMP, skill(7, 2)))).isEqualTo(skills(100, 87, 0.5f));
        assertThat(last(update(0x2E5, 3, 15))).isEqualTo(skills(115, 80, 0.5f));
        assertThat(last(update(0x2E3, 1, Bytes.of(1, 124, 0)))).isEqualTo(skills(100, 93, 0.4f));
        assertThat(last(update(0x2CD, 344, 4), update(0x2E1, RUN, 3))).isEqualTo(skills(108, 80, 0.5f));
        assertThat(last(update(0x2CD, 230, 9))).isEqualTo(skills(100, 80, 0.25f));
        assertThat(last(update(0x2CD, 5, -1))).isEqualTo(skills(100, 80, 0));
        assertThat(last(update(0x1D1, 5, new byte[0]))).isEqualTo(skills(100, 80, 0));
    }

    @Test
    void anUpdateThatNamesAnObjectCountsOnlyForThePlayer() {
        assertThat(after(Bytes.of(0x2E0, (byte) 0, PLAYER + 1, RUN, 45))).hasSize(1);
        assertThat(last(Bytes.of(0x2E0, (byte) 0, PLAYER, RUN, 45)).run()).isEqualTo(125);
    }

    @Test
    void noStaminaMeansNoSkills() {
        Skills exhausted =
                Skills.builder(PLAYER, 0, 0).burden(0.5f).exhausted(true).build();

        List<Skills> changes = after(
                update(0x2E9, 2, 0), update(0x2E9, 4, 3), update(0x2E9, 4, 0), update(0x2E7, 3, Bytes.of(0, 0, 0, 9)));

        assertThat(changes).containsExactly(skills(100, 80, 0.5f), exhausted, skills(100, 80, 0.5f));
    }

    @Test
    void theStrongestOfACategoryTakesEffectAndOnATieTheLatest() {
        List<Skills> changes = after(
                event(0x2C2, spell(1, 1, 900, 100, 0, 60, ADDS_TO_SKILL, 10)),
                event(0x2C2, spell(2, 1, 900, 50, 0, 60, ADDS_TO_SKILL, 99)),
                event(0x2C2, spell(3, 1, 900, 100, -30, 60, ADDS_TO_SKILL, 98)),
                event(0x2C2, spell(4, 1, 900, 100, 0, 60, ADDS_TO_SKILL, 20)),
                event(0x2C2, spell(5, 1, 901, 1, 0, 60, 0x5010, 2)));

        assertThat(changes).extracting(Skills::run).containsExactly(100, 110, 120, 220);
    }

    @Test
    void aSpellReplacesItselfButNotWhatAnItemGives() {
        byte[] weaker = event(0x2C2, spell(1, 2, 900, 10, 0, 60, ADDS_TO_SKILL, 5));

        assertThat(last(event(0x2C2, spell(1, 1, 900, 100, 0, 60, ADDS_TO_SKILL, 10)), weaker)
                        .run())
                .isEqualTo(105);
        assertThat(last(event(0x2C2, spell(1, 1, 900, 100, 0, -1, ADDS_TO_SKILL, 10)), weaker)
                        .run())
                .isEqualTo(110);
        assertThat(last(event(0x2C2, spell(1, 2, 900, 100, 0, -1, ADDS_TO_SKILL, 10)), weaker)
                        .run())
                .isEqualTo(105);
    }

    @Test
    void removalsAndPurgesSpareWhatTheyShould() {
        byte[] spells = event(
                0x2C4,
                4,
                spell(1, 1, 901, 1, 0, -1, ADDS_TO_SKILL, 1),
                spell(2, 1, 902, 1, 0, 60, ADDS_TO_SKILL | BENEFICIAL, 2),
                spell(3, 1, 903, 1, 0, 60, ADDS_TO_SKILL, -8),
                spell(666, 0, 204, 1, 0, 60, 0x806012, 0.5f));

        assertThat(last(spells).run()).isEqualTo(45);
        assertThat(last(spells, event(0x312)).run()).isEqualTo(53);
        assertThat(last(spells, event(0x2C6)).run()).isEqualTo(51);
        assertThat(last(spells, event(0x2C5, 2, 0x00010001, 0x00020002)).run()).isEqualTo(44);
        assertThat(last(spells, event(0x2C8, 2, 666, 0x00010003)).run()).isEqualTo(103);
    }

    @Test
    void aBadMessageChangesNothing() {
        byte[] good = spell(1, 1, 901, 1, 0, 60, ADDS_TO_SKILL, 50);

        Heard heard = Heard.messages(
                DESCRIPTION,
                event(0x2C4, 2, good, spell(2, 1, 902, 1, 0, 60, ADDS_TO_SKILL, Float.NaN)),
                Arrays.copyOf(DESCRIPTION, 60),
                update(0x2DF, RUN, 21));

        assertThat(heard.all(Skills.class)).extracting(Skills::run).containsExactly(100, 101);
        assertThat(heard.dropped).containsOnly(entry("impossible value", 1L), entry("malformed message", 1L));
    }

    @Test
    void enchantmentsPastTheLimitAreRefused() {
        Object[] spells = IntStream.range(0, 2048)
                .mapToObj(i -> spell(i, 1, i, 1, 0, -1, ADDS_TO_SKILL, 1))
                .toArray();

        Heard heard = Heard.messages(
                DESCRIPTION,
                event(0x2C4, 2048, Bytes.of(spells)),
                event(0x2C2, spell(5000, 1, 5000, 1, 0, -1, ADDS_TO_SKILL, 1)));

        assertThat(heard.all(Skills.class)).extracting(Skills::run).containsExactly(100, 2148);
        assertThat(heard.dropped).containsOnly(entry("over a limit", 1L));
    }

    @Test
    void hugeQualitiesDoNotOverflow() {
        assertThat(last(update(0x2E3, 3, Bytes.of(-1, -1, 0)), update(0x2CD, 326, 1))
                        .run())
                .isEqualTo(Integer.MAX_VALUE);
    }

    private static List<Skills> after(byte[]... updates) {
        List<byte[]> messages = new ArrayList<>(List.of(updates));
        messages.add(0, DESCRIPTION);
        Heard heard = Heard.from(new MessageTransport(), null, messages);
        assertThat(heard.warnings).isEmpty();
        return heard.all(Skills.class);
    }

    private static Skills last(byte[]... updates) {
        List<Skills> changes = after(updates);
        return changes.get(changes.size() - 1);
    }

    private static Skills skills(int run, int jump, float burden) {
        return Skills.builder(PLAYER, run, jump).burden(burden).build();
    }

    private static byte[] event(int opcode, Object... body) {
        return Bytes.of(0xF7B0, PLAYER, 1, opcode, Bytes.of(body));
    }

    private static byte[] update(int opcode, int key, Object value) {
        return Bytes.of(opcode, (byte) 0, key, value);
    }

    private static byte[] skill(int ranks, int training) {
        return Bytes.of(0x10000 | ranks, training, 0, 0, 0, 0.0);
    }

    private static byte[] spell(
            int id, int layer, int category, int power, double start, double duration, int kind, float value) {
        return Bytes.of(
                Bytes.u16(id), Bytes.u16(layer), category, power, start, duration, new byte[20], kind, RUN, value);
    }
}
