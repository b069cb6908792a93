package ac.motion.dat.internal.asset;

import ac.motion.api.asset.AssetException;
import ac.motion.api.space.CellId;
import ac.motion.dat.internal.container.DamageException;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Makes the pieces of one record one at a time, so that a bad piece is reported and loses only itself. */
final class Pieces {
    private final String file;
    private final int record;
    private final Consumer<AssetException> faults;

    Pieces(String file, int record, Consumer<AssetException> faults) {
        this.file = file;
        this.record = record;
        this.faults = faults;
    }

    /** Makes a piece, or gives a stand-in for a bad one. The name is asked for only then. */
    <T> T orElse(Supplier<String> name, Supplier<T> piece, T standIn) {
        try {
            return piece.get();
        } catch (DamageException | IllegalArgumentException e) {
            report(name.get() + " is left out: " + e.getMessage());
            return standIn;
        }
    }

    /** Adds a piece to its asset, unless it is bad. */
    void add(Supplier<String> name, Runnable adding) {
        orElse(
                name,
                () -> {
                    adding.run();
                    return true;
                },
                false);
    }

    /** Adds each piece of a list. A bad one is named by its kind and its index. */
    <S> void addEach(String kind, List<S> stored, Consumer<S> adding) {
        for (int i = 0; i < stored.size(); i++) {
            int index = i;
            add(() -> kind + " " + index, () -> adding.accept(stored.get(index)));
        }
    }

    /** Adds each piece of a map. A bad one is named by its kind and its key. */
    <S> void addEach(String kind, Map<Integer, S> stored, BiConsumer<Integer, S> adding) {
        stored.forEach((key, piece) -> add(() -> kind + " " + CellId.format(key), () -> adding.accept(key, piece)));
    }

    void report(String problem) {
        faults.accept(new AssetException(file, record, problem));
    }
}
