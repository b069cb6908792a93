package ac.motion.ffi;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Fills a caller's array, a batch of items at a time, and counts those that do not fit. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer is a whole array.
final class ResultList {
    private final HostMemory memory;
    private final ByteBuffer batch;
    private int itemSize;
    private long nextAddress;
    private long capacity;
    private long countAddress;
    private long count;
    private int itemEnd;

    ResultList(HostMemory memory, ByteBuffer batch) {
        this.memory = memory;
        this.batch = batch;
    }

    ResultList begin(int itemSize, long array, long capacity, long countAddress) {
        this.itemSize = itemSize;
        this.capacity = capacity;
        this.countAddress = countAddress;
        nextAddress = array;
        count = 0;
        itemEnd = 0;
        batch.clear();
        return this;
    }

    boolean hasRoom() {
        return count < capacity;
    }

    /** Where to put one more item, whose bytes are 0 where they are not put. With no room, the item is only counted. */
    ByteBuffer add() {
        endItem();
        if (itemEnd + itemSize > batch.capacity()) {
            flush();
        }
        if (hasRoom()) {
            itemEnd += itemSize;
        }
        count++;
        return batch;
    }

    /** Hands over the last items and the count, and fails if there were too many. */
    void finish() {
        endItem();
        flush();
        memory.write(countAddress, batch.putLong(count).array(), Long.BYTES);
        if (count > capacity) {
            throw new CallFailure(
                    CallStatus.SHORT_BUFFER, "there are " + count + " items, but the array holds " + capacity);
        }
    }

    private void endItem() {
        if (batch.position() < itemEnd) {
            Arrays.fill(batch.array(), batch.position(), itemEnd, (byte) 0);
        }
        batch.position(itemEnd);
    }

    private void flush() {
        if (itemEnd > 0) {
            memory.write(nextAddress, batch.array(), itemEnd);
        }
        nextAddress += itemEnd;
        itemEnd = 0;
        batch.clear();
    }
}
