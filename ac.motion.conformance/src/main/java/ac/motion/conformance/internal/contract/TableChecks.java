package ac.motion.conformance.internal.contract;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.MotionTable;
import ac.motion.api.asset.TableSource;
import ac.motion.api.command.MotionCommand;
import ac.motion.api.space.CellId;
import ac.motion.api.spi.MotionTableProvider;
import ac.motion.api.state.StateHash;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The checks of a motion table provider. */
public record TableChecks(MotionTableProvider provider, Consumer<WorldBuilder> settings, List<Integer> ids) {
    /** The ids of tables start with 0x09, so nobody has these. */
    private static final List<Integer> UNKNOWN = List.of(0, -1, 0x7EADBEEF);

    public void canBePlayed() {
        MotionWorlds.withSource(settings, provider::open, source -> {
            for (MotionTable table : tablesOf(source)) {
                MotionCommand start = table.defaultSubstate(table.defaultStyle());
                assertTrue(
                        start != null && table.cycle(table.defaultStyle(), start) != null,
                        table
                                + " has nothing to start in. Give its default stance a default substate, and that a cycle.");
            }
        });
    }

    public void isDeterministic() {
        Fingerprints.requireSteady(settings, provider::open, source -> {
            StateHash hash = new StateHash();
            tablesOf(source).forEach(table -> Fingerprints.add(hash, table));
            return hash.value();
        });
    }

    public void leavesUnknownIds() {
        MotionWorlds.withSource(
                settings,
                provider::open,
                source -> UNKNOWN.forEach(id -> assertNull(
                        source.table(id),
                        "It has a table for " + CellId.format(id) + ". Return null for an id that is not yours, and"
                                + " offer a table for everybody through standIn().")));
    }

    private List<MotionTable> tablesOf(TableSource source) {
        List<MotionTable> tables = new ArrayList<>();
        for (int id : ids) {
            MotionTable table = source.table(id);
            assertTrue(
                    table != null && table.id() == id,
                    "The id " + CellId.format(id) + " gave " + table
                            + ". Build the table with the id that was asked for.");
            tables.add(table);
        }
        Optional.ofNullable(source.standIn()).ifPresent(tables::add);
        assertFalse(tables.isEmpty(), "It offers no stand-in, so name one of its tables in tableIds().");
        return tables;
    }
}
