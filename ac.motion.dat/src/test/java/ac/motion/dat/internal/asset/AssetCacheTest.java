package ac.motion.dat.internal.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ac.motion.api.asset.AssetException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class AssetCacheTest {
    private final AtomicInteger loads = new AtomicInteger();
    private final AssetCache cache = new AssetCache(10_000);

    @Test
    void itStaysWithinItsBudgetHoweverMuchIsAskedFor() {
        AssetCache.Shelf<Object> shelf = cache.shelf(id -> new AssetCache.Sized<>(new Object(), id % 20_000));
        for (int id = 0; id < 100_000; id += 37) {
            assertThat(shelf.get(id)).isNotNull();
            assertThat(cache.usedBytes()).isBetween(0L, 10_000L);
        }
    }

    @Test
    void theLeastRecentlyUsedGoesFirst() {
        AssetCache.Shelf<Object> absent = cache.shelf(id -> {
            loads.incrementAndGet();
            return null;
        });
        for (int id = 1; id <= 1000; id++) {
            absent.get(0);
            absent.get(id);
        }
        assertThat(loads).hasValue(1001);

        absent.get(1);
        assertThat(loads).hasValue(1002);
    }

    @Test
    void anAssetThatIsStillInUseIsNeverLoadedAgain() {
        AssetCache.Shelf<Object> shelf = cache.shelf(id -> new AssetCache.Sized<>(new Object(), 6000));
        Object held = shelf.get(1);
        shelf.get(2);

        assertThat(shelf.get(1)).isSameAs(held);
    }

    @Test
    void shelvesDoNotShareIds() {
        AssetCache.Shelf<String> first = cache.shelf(id -> new AssetCache.Sized<>("first", 1));
        AssetCache.Shelf<String> second = cache.shelf(id -> new AssetCache.Sized<>("second", 1));

        assertThat(List.of(first.get(-1), second.get(-1))).containsExactly("first", "second");
    }

    @Test
    void aDamagedRecordIsReadOnceAndRefusedEachTime() {
        AssetCache.Shelf<Object> shelf = cache.shelf(id -> {
            throw new AssetException("file", id, "fault " + loads.incrementAndGet());
        });

        assertThatThrownBy(() -> shelf.get(7)).hasMessage("file: record 0x00000007: fault 1");
        assertThatThrownBy(() -> shelf.get(7)).hasMessage("file: record 0x00000007: fault 1");
    }

    @Test
    void threadsThatLoadAtOnceGetOneCopy() {
        Phaser bothLoading = new Phaser(2);
        AssetCache.Shelf<Object> shelf = cache.shelf(id -> {
            bothLoading.arriveAndAwaitAdvance();
            return new AssetCache.Sized<>(new Object(), 1);
        });
        CompletableFuture<Object> other = CompletableFuture.supplyAsync(() -> shelf.get(1));

        assertThat(shelf.get(1)).isSameAs(other.join());
    }
}
