package ac.motion.dat;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.space.CellId;
import ac.motion.dat.internal.container.Archive;
import ac.motion.dat.internal.container.DataSet;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the reader with what an independent one saw in the synthetic files. */
class ExpectedValuesTest {
    @ParameterizedTest
    @CsvSource({"0, client_portal.dat, 134", "1, client_cell_1.dat, 28"})
    void everyValueIsAsExpected(int index, String name, int listed) throws IOException {
        DatFile file = GameFiles.open(Install.FIXTURES).files().get(index);
        Map<?, ?> expected = (Map<?, ?>) expected().get(name);
        List<?> records = (List<?>) expected.remove("records");
        expected.remove("plains");

        assertThat(file.name()).isEqualTo(name);
        assertThat(comparable(file.describe())).isEqualTo(comparable(expected));
        List<Integer> ids = ids(file).stream().filter(id -> !isPlain(id)).toList();
        assertThat(ids).hasSize(listed).hasSameSizeAs(records);
        for (int i = 0; i < listed; i++) {
            assertThat(comparable(file.describe(ids.get(i)).orElseThrow())).isEqualTo(comparable(records.get(i)));
        }
    }

    @Test
    void thePlainsHaveTheExpectedBytes() throws IOException {
        Map<?, ?> expected = (Map<?, ?>) ((Map<?, ?>) expected().get("client_cell_1.dat")).get("plains");
        Archive archive = Archive.map(Install.FIXTURES.resolve("client_cell_1.dat"), DataSet.CELL);
        List<Integer> ids = ids(GameFiles.open(Install.FIXTURES).files().get(1)).stream()
                .filter(ExpectedValuesTest::isPlain)
                .toList();
        CRC32 crc = new CRC32();
        Set<Integer> lengths = new HashSet<>();
        for (int id : ids) {
            byte[] bytes = archive.read(id, (entry, payload) -> payload);
            crc.update(bytes);
            lengths.add(bytes.length);
        }

        assertThat(lengths).hasSize(1);
        assertThat(comparable(Map.of(
                        "first", CellId.format(ids.get(0)),
                        "last", CellId.format(ids.get(ids.size() - 1)),
                        "count", ids.size(),
                        "length", lengths.iterator().next(),
                        "crc32OfAllInIdOrder", CellId.format((int) crc.getValue()))))
                .isEqualTo(comparable(expected));
    }

    @Test
    void theListGivesWhatTheDirectorySays() {
        List<Map<String, Object>> records = new ArrayList<>();
        DatFile portal = GameFiles.open(Install.FIXTURES).files().get(0);
        portal.forEachRecord(records::add);

        assertThat(records.get(0)).hasToString("{id=0x01000001, length=846, iteration=1, type=GfxObj}");
        assertThat(portal.describe(0x09000005)).isEmpty();
    }

    private static boolean isPlain(int id) {
        return id >>> 24 >= 0x40 && id >>> 24 <= 0x6F;
    }

    private static List<Integer> ids(DatFile file) {
        List<Integer> ids = new ArrayList<>();
        file.forEachRecord(
                summary -> ids.add(Long.decode((String) summary.get("id")).intValue()));
        return ids;
    }

    /** Makes numbers equal across their types: JSON writes the float 30 as it does the integer. */
    private static Object comparable(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> sorted = new TreeMap<>();
            map.forEach((key, item) -> sorted.put(key, comparable(item)));
            return sorted;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(ExpectedValuesTest::comparable).toList();
        }
        if (value instanceof Double real) {
            return comparable(real.floatValue());
        }
        return value instanceof Number number ? Double.valueOf(number.doubleValue() + 0.0) : value;
    }

    private static Map<?, ?> expected() throws IOException {
        return new ObjectMapper()
                .readValue(Install.FIXTURES.resolve("expected.json").toFile(), Map.class);
    }
}
