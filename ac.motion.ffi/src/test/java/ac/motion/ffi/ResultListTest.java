package ac.motion.ffi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ResultListTest implements HostMemory {
    private static final int COUNT = 8;
    private static final int ARRAY = 16;
    private static final int ITEM = 12;

    private final ByteBuffer memory = ForeignCall.newBuffer(256);

    @Test
    void fillsJustWhatFitsWhereverABatchEnds() {
        ResultList list = new ResultList(this, ForeignCall.newBuffer(3 * ITEM + 5));
        for (int capacity = 0; capacity < 10; capacity++) {
            for (int items = 0; items < 10; items++) {
                Arrays.fill(memory.array(), (byte) -1);
                list.begin(ITEM, ARRAY, capacity, COUNT);
                for (int i = 0; i < items; i++) {
                    list.add().putInt(100 + i);
                }
                Throwable failure = catchThrowable(list::finish);

                assertThat(failure != null).isEqualTo(items > capacity);
                assertThat(memory.getLong(COUNT)).isEqualTo(items);
                int given = Math.min(items, capacity);
                for (int i = 0; i < given; i++) {
                    assertThat(memory.getInt(ARRAY + i * ITEM)).isEqualTo(100 + i);
                    assertThat(memory.getLong(ARRAY + i * ITEM + Integer.BYTES)).isZero();
                }
                assertThat(memory.getInt(ARRAY + given * ITEM)).isEqualTo(-1);
            }
        }
    }

    @Test
    void cutsATextBetweenCharacters() {
        ValueStructs.putText(memory, "aéé", 5);

        assertThat(Arrays.copyOf(memory.array(), memory.position())).isEqualTo("aé\0".getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void write(long address, byte[] source, int length) {
        memory.put((int) address, source, 0, length);
    }

    @Override
    public void read(long address, byte[] dest, int length) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long lengthOfText(long address) {
        throw new UnsupportedOperationException();
    }
}
