package ac.motion.dat.internal.asset;

import ac.motion.api.command.MotionCommand;
import ac.motion.dat.internal.record.MotionTableRecord;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Brings a motion table to the last client's command numbers. After 2013 three commands were inserted at index 0x10F,
 * so that many numbers from there on mean one command in older files and another in newer ones.
 */
final class Renumbering {
    private static final int FIRST_MOVED = 0x10F;
    private static final int INDEX = 0xFFFF;

    /** Stands for an index that means nothing. No command has it, so nothing ever asks for its entries. */
    private static final int UNKNOWN = INDEX;

    private final IntFunction<MotionCommand> commandOfIndex;

    private Renumbering(IntFunction<MotionCommand> commandOfIndex) {
        this.commandOfIndex = commandOfIndex;
    }

    /** A table that is plainly numbered the other way loses its commands in doubt, rather than play wrong ones. */
    static MotionTableRecord toLatest(MotionTableRecord table, boolean from2013, Pieces pieces) {
        List<Integer> commands = wholeCommands(table);
        boolean anyOnlyOld = commands.stream().anyMatch(value -> isOld(value) && !isNew(value));
        boolean anyOnlyNew = commands.stream().anyMatch(value -> isNew(value) && !isOld(value));
        if (anyOnlyOld != anyOnlyNew && anyOnlyOld != from2013) {
            pieces.report("its commands from index 0x10F on are left out: it numbers them as files "
                    + (from2013 ? "after 2013 do, so open the files without" : "up to 2013 do, so open the files with")
                    + " commands2013 (--dat-2013)");
            return new Renumbering(index -> MotionCommand.INVALID).applyTo(table);
        }
        return from2013 ? new Renumbering(MotionCommand::ofIndex2013).applyTo(table) : table;
    }

    /** The moved commands that are stored with their class bits, which keys lack. Those can tell the numberings apart. */
    private static List<Integer> wholeCommands(MotionTableRecord table) {
        return Stream.of(
                        table.styleDefaults().keySet().stream(),
                        table.styleDefaults().values().stream(),
                        table.links().values().stream().flatMap(group -> group.keySet().stream()))
                .flatMap(values -> values)
                .filter(value -> (value & INDEX) >= FIRST_MOVED)
                .distinct()
                .toList();
    }

    private static boolean isOld(int value) {
        return isOfItsClass(value, MotionCommand.ofIndex2013(value & INDEX));
    }

    private static boolean isNew(int value) {
        return isOfItsClass(value, MotionCommand.ofIndex(value & INDEX));
    }

    private static boolean isOfItsClass(int value, MotionCommand command) {
        return !command.isNone() && (command.value() & ~INDEX) == (value & ~INDEX);
    }

    private MotionTableRecord applyTo(MotionTableRecord table) {
        return new MotionTableRecord(
                command(table.defaultStyle()),
                converted(table.styleDefaults(), this::command, this::command),
                converted(table.cycles(), this::key, motion -> motion),
                converted(table.modifiers(), this::key, motion -> motion),
                converted(table.links(), this::key, group -> converted(group, this::command, motion -> motion)));
    }

    private static <V> Map<Integer, V> converted(
            Map<Integer, V> stored, UnaryOperator<Integer> keys, UnaryOperator<V> values) {
        Map<Integer, V> converted = new LinkedHashMap<>();
        stored.forEach((key, value) -> converted.put(keys.apply(key), values.apply(value)));
        return converted;
    }

    private int command(int stored) {
        return (stored & ~INDEX) | index(stored & INDEX);
    }

    /** A key holds a stance's index above a command's. */
    private int key(int stored) {
        return (index(stored >>> 16) << 16) | index(stored & INDEX);
    }

    private int index(int stored) {
        if (stored < FIRST_MOVED) {
            return stored;
        }
        MotionCommand command = commandOfIndex.apply(stored);
        return command.isNone() ? UNKNOWN : command.index();
    }
}
