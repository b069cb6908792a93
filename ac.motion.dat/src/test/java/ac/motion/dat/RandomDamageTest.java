package ac.motion.dat;

import static org.assertj.core.api.Assertions.assertThat;

import ac.motion.api.asset.AssetException;
import ac.motion.dat.internal.asset.AssetLoader;
import ac.motion.dat.internal.container.Entry;
import ac.motion.dat.internal.record.RecordType;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is overwritten, every read ends in a result or in an error that names the file. */
class RandomDamageTest {
    private static final int[] AWKWARD = {0, -1, 1, 0xFFFF, 0x7FFFFFFF, 0x80000000, 0x7FC00000, 0x7F800000, 0xCDCDCDCD};

    private final Install install = new Install();
    private int results;
    private int errors;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void damageInsideRecords(long seed) {
        Random random = new Random(seed);
        for (Install.Image image : List.of(install.portal, install.cell)) {
            for (Entry entry : entries(image)) {
                for (int round = 0; round < 6; round++) {
                    int at = image.at(entry.offset(), random.nextInt((int) entry.size() - 3));
                    withDamage(image, Math.min(at, image.file.limit() - 4), random, () -> use(image, entry.id()));
                }
            }
        }
        assertThat(results).isGreaterThan(100);
        assertThat(errors).isGreaterThan(50);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void damageToTheHeaderAndTheDirectory(long seed) {
        Random random = new Random(seed);
        Install.Image image = install.portal;
        List<Entry> entries = entries(image);
        for (int round = 0; round < 150; round++) {
            int node = round % 2 == 0 ? image.root() : image.get(image.root(), 4 * random.nextInt(4));
            int at = round % 5 == 0 ? 0x140 + 4 * random.nextInt(10) : image.at(node, 4 * random.nextInt(100));
            withDamage(image, at, random, () -> {
                attempt(() -> image.archive().describe());
                entries.forEach(entry -> attempt(() -> image.record(entry.id())));
            });
        }
        assertThat(results).isGreaterThan(100);
        assertThat(errors).isGreaterThan(100);
    }

    /** All but the plains, which are alike. */
    private static List<Entry> entries(Install.Image image) {
        List<Entry> entries = new ArrayList<>();
        image.archive().forEach(entries::add);
        entries.removeIf(entry -> entry.id() >= 0x40000000);
        return entries;
    }

    private static void withDamage(Install.Image image, int at, Random random, Runnable reads) {
        int before = image.file.getInt(at);
        int value = switch (random.nextInt(3)) {
            case 0 -> AWKWARD[random.nextInt(AWKWARD.length)];
            case 1 -> before ^ (1 << random.nextInt(32));
            default -> random.nextInt();
        };
        image.file.putInt(at, value);
        reads.run();
        image.file.putInt(at, before);
    }

    private void use(Install.Image image, int id) {
        attempt(() -> image.archive().read(id, RecordType.of(image.archive().dataSet(), id)::describe));
        attempt(() -> {
            AssetLoader assets =
                    new AssetLoader(install.portal.archive(), install.cell.archive(), 1 << 20, false, fault -> {});
            assets.table(id >>> 24 == 3 ? 0x09000003 : id);
            assets.setup(id);
            assets.interior(id >>> 24 == 0x0D ? 0x01AB0100 : id);
            assets.landblock(id >>> 24 == 0x13 ? 0xA9B40001 : id);
            assets.scenes(0x0804);
        });
    }

    private void attempt(Runnable read) {
        try {
            read.run();
            results++;
        } catch (AssetException e) {
            assertThat(e).hasMessageMatching("test\\.dat: .{10,}");
            errors++;
        }
    }
}
