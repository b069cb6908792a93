package ac.motion.cli.check;

import ac.motion.dat.DatFile;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The ids that a file's directory lists, by the type of their records, each in order. */
final class RecordIds {
    private final Map<String, int[]> byType = new TreeMap<>();
    private final int[] sorted;

    RecordIds(DatFile file, Problems problems) {
        Map<String, IntStream.Builder> found = new TreeMap<>();
        problems.attempt(() -> file.forEachRecord(
                summary -> found.computeIfAbsent(String.valueOf(summary.get("type")), type -> IntStream.builder())
                        .add(Long.decode(String.valueOf(summary.get("id"))).intValue())));
        found.forEach((type, ids) -> byType.put(type, ids.build().toArray()));
        sorted = byType.values().stream().flatMapToInt(IntStream::of).sorted().toArray();
    }

    IntStream all() {
        return IntStream.of(sorted);
    }

    /** The type is named as {@code acmotion dat} lists it. */
    IntStream ofType(String type) {
        return IntStream.of(byType.getOrDefault(type, new int[0]));
    }

    /** The ids from the first to the last, both included. The two must have the same sign. */
    int[] between(int first, int last) {
        int from = Arrays.binarySearch(sorted, first);
        int to = Arrays.binarySearch(sorted, last);
        return Arrays.copyOfRange(sorted, from < 0 ? ~from : from, to < 0 ? ~to : to + 1);
    }

    boolean contains(int id) {
        return Arrays.binarySearch(sorted, id) >= 0;
    }

    int size() {
        return sorted.length;
    }
}
