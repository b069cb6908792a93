package ac.motion.dat;

import static ac.motion.api.command.MotionCommand.NON_COMBAT;
import static ac.motion.api.command.MotionCommand.READY;
import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.asset.AssetException;
import ac.motion.api.asset.MotionData;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.command.MotionCommand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files from 2005 to 2013, whose commands from index 0x10F on are three lower than the last client's. */
class OlderCommandsTest {
    private static final int TABLE = 0x09000003;
    private static final MotionCommand ATLATL = MotionCommand.named("AtlatlCombat");
    private static final MotionCommand SNOW_ANGEL = MotionCommand.named("SnowAngelState");
    private static final MotionCommand MEDITATE = MotionCommand.named("MeditateState");
    private static final MotionCommand AFK = MotionCommand.named("AFKState");
    private static final MotionCommand WARM_HANDS = MotionCommand.named("WarmHands");

    @TempDir
    Path temp;

    private final List<AssetException> faults = new ArrayList<>();

    @Test
    void withTheSettingEveryKeyAndCommandMeansWhatItDidThen() {
        assertIsWhole(table(3, true));
    }

    @Test
    void theLastClientsFilesNeedNoSetting() {
        assertIsWhole(table(0, false));
    }

    /** The old number of AFKState is the new one of SnowAngelState. */
    @Test
    void withoutTheSettingNoWrongAnimationPlaysAndTheFaultNamesTheCause() {
        MotionTable table = table(3, false);

        assertThat(table.cycle(NON_COMBAT, SNOW_ANGEL)).isNull();
        assertThat(animationOf(table.cycle(NON_COMBAT, READY))).isEqualTo(0x03000201);
        assertThat(faults).singleElement().matches(fault -> fault.problem().contains("as files up to 2013 do"));
    }

    @Test
    void theSettingOnNewerFilesIsNoticedToo() {
        assertThat(table(0, true).cycle(NON_COMBAT, AFK)).isNull();
        assertThat(faults).singleElement().matches(fault -> fault.problem().contains("as files after 2013 do"));
    }

    private void assertIsWhole(MotionTable table) {
        assertThat(animationOf(table.cycle(NON_COMBAT, READY))).isEqualTo(0x03000201);
        assertThat(animationOf(table.cycle(NON_COMBAT, AFK))).isEqualTo(0x03000202);
        assertThat(animationOf(table.cycle(ATLATL, MEDITATE))).isEqualTo(0x03000203);
        assertThat(animationOf(table.modifier(ATLATL, MotionCommand.TURN_RIGHT)))
                .isEqualTo(0x03000204);
        assertThat(animationOf(table.link(ATLATL, MEDITATE, WARM_HANDS))).isEqualTo(0x03000205);
        assertThat(table.defaultSubstate(ATLATL)).isEqualTo(MEDITATE);
        assertThat(table.cycle(NON_COMBAT, SNOW_ANGEL)).isNull();
        assertThat(faults).isEmpty();
    }

    /** A table whose later commands are stored so much lower. */
    private MotionTable table(int lower, boolean commands2013) {
        int atlatl = ATLATL.value() - lower;
        int meditate = MEDITATE.value() - lower;
        RecordBytes table = new RecordBytes()
                .i32(TABLE, NON_COMBAT.value())
                .i32(2, NON_COMBAT.value(), READY.value(), atlatl, meditate);
        motion(table.i32(3), key(NON_COMBAT.value(), READY.value()), 0x03000201);
        motion(table, key(NON_COMBAT.value(), AFK.value() - lower), 0x03000202);
        motion(table, key(atlatl, meditate), 0x03000203);
        motion(table.i32(1), key(atlatl, MotionCommand.TURN_RIGHT.value()), 0x03000204);
        motion(table.i32(1, key(atlatl, meditate), 1), WARM_HANDS.value() - lower, 0x03000205);
        Install install = new Install();
        install.portal.replace(TABLE, table.toArray());
        return GameFiles.builder()
                .commands2013(commands2013)
                .onFault(faults::add)
                .open(install.writeUnder(temp))
                .table(TABLE);
    }

    private static void motion(RecordBytes out, int key, int animation) {
        out.i32(key).u8(1, 0, 0, 0).i32(animation, 0, -1).f32(30);
    }

    private static int key(int style, int command) {
        return (style << 16) | (command & 0xFFFFFF);
    }

    private static int animationOf(MotionData motion) {
        return motion.animations().get(0).animation().id();
    }
}
