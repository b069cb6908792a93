package ac.motion.conformance.internal.contract;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ac.motion.api.WorldBuilder;
import ac.motion.api.asset.GeometrySource;
import ac.motion.api.asset.InteriorCell;
import ac.motion.api.asset.Landblock;
import ac.motion.api.asset.Setup;
import ac.motion.api.space.CellId;
import ac.motion.api.spi.GeometryProvider;
import ac.motion.api.state.StateHash;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The checks of a geometry provider. */
public record GeometryChecks(
        GeometryProvider provider, Consumer<WorldBuilder> settings, List<Integer> setups, List<Integer> cells) {
    /** No setup's id starts like this, and as a cell it is off the map. */
    private static final int UNKNOWN = 0xFFFF0100;

    public void givesWhatIsAskedFor() {
        MotionWorlds.withSource(settings, provider::open, this::fingerprint);
    }

    public void isDeterministic() {
        Fingerprints.requireSteady(settings, provider::open, this::fingerprint);
    }

    public void leavesUnknownIds() {
        MotionWorlds.withSource(
                settings,
                provider::open,
                source -> assertTrue(
                        source.setup(UNKNOWN) == null
                                && source.landblock(UNKNOWN) == null
                                && source.interior(UNKNOWN) == null,
                        "It has a record for " + CellId.format(UNKNOWN)
                                + ". Return null for an id that is not yours."));
    }

    private long fingerprint(GeometrySource source) {
        assertFalse(setups.isEmpty() && cells.isEmpty(), "Name a record in setupIds() or cellIds().");
        StateHash hash = new StateHash();
        for (int id : setups) {
            Fingerprints.add(hash, found(source.setup(id), Setup::id, id));
        }
        for (int cell : cells) {
            if (CellId.isInterior(cell)) {
                Fingerprints.add(hash, found(source.interior(cell), InteriorCell::id, cell));
            } else {
                int block = CellId.landblock(cell);
                for (int alias : List.of(cell, block, (cell & 0xFFFF0000) | 1)) {
                    Fingerprints.add(hash, found(source.landblock(alias), Landblock::id, block));
                }
            }
        }
        return hash.value();
    }

    private static <R> R found(@Nullable R record, Function<R, Integer> idOf, int id) {
        if (record == null || idOf.apply(record) != id) {
            throw new AssertionError("Asking for " + CellId.format(id) + " gave " + record + ". Build each record with"
                    + " the id that was asked for, and ignore the low 16 bits of a landblock's.");
        }
        return record;
    }
}
