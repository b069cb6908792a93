package ac.motion.dat.internal.container;

import ac.motion.api.space.CellId;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The B-tree that finds records by id. Nodes are read on demand, and ids are compared as unsigned numbers. */
final class RecordDirectory {
    private static final int MAX_DEPTH = 16;
    private static final int MAX_ENTRIES = 61;
    private static final int COUNT_AT = 248;
    private static final int ENTRIES_AT = 252;
    private static final int ENTRY_SIZE = 24;
    private static final int NODE_SIZE = ENTRIES_AT + MAX_ENTRIES * ENTRY_SIZE;
    /** Some world editors mark a leaf with this in place of zero. */
    private static final int UNINITIALISED = 0xCDCDCDCD;

    private static final long LOWER_BOUND = -1;
    private static final long UPPER_BOUND = 1L << 32;

    private final Blocks blocks;
    private final int root;

    RecordDirectory(Blocks blocks, int root) {
        this.blocks = blocks;
        this.root = root;
    }

    /** How big the tree is. */
    record Extent(int depth, int nodes, int records) {}

    void checkRoot() {
        node(root, 1, new HashSet<>());
    }

    /** Finds what it can past a node that is out of order, but does not call a record absent on such a node's word. */
    @Nullable
    Entry find(int id) {
        long wanted = Integer.toUnsignedLong(id);
        Set<Integer> seen = new HashSet<>();
        long after = LOWER_BOUND;
        long before = UPPER_BOUND;
        Node disordered = null;
        Node node = node(root, 1, seen);
        while (true) {
            int smaller = 0;
            for (int i = 0; i < node.count; i++) {
                if (node.id(i) == wanted) {
                    return node.entry(i);
                }
                smaller += node.id(i) < wanted ? 1 : 0;
            }
            if (disordered == null && !node.isOrdered(after, before)) {
                disordered = node;
            }
            if (node.isLeaf()) {
                break;
            }
            after = smaller == 0 ? after : node.id(smaller - 1);
            before = smaller == node.count ? before : node.id(smaller);
            node = node(node.child(smaller), seen.size() + 1, seen);
        }
        if (disordered != null) {
            throw disordered.outOfOrder();
        }
        return null;
    }

    /** Visits every entry in order of id. A damaged node loses only what is under it, and is thrown at the end. */
    Extent walk(Consumer<Entry> visitor) {
        Walk walk = new Walk(visitor);
        walk.visit(root, 1, LOWER_BOUND, UPPER_BOUND);
        if (walk.damage != null) {
            throw walk.damage;
        }
        return new Extent(walk.depth, walk.seen.size(), walk.records);
    }

    private Node node(int offset, int level, Set<Integer> seen) {
        if (!seen.add(offset)) {
            throw new DamageException("the directory loops back to its node at offset " + CellId.format(offset));
        }
        if (level > MAX_DEPTH) {
            throw new DamageException("the directory is more than " + MAX_DEPTH + " levels deep");
        }
        try {
            return new Node(offset, blocks.read(offset, NODE_SIZE));
        } catch (DamageException e) {
            throw Node.damaged(offset, e.problem());
        }
    }

    private final class Walk {
        private final Consumer<Entry> visitor;
        private final Set<Integer> seen = new HashSet<>();
        private int depth;
        private int records;
        private @Nullable DamageException damage;

        Walk(Consumer<Entry> visitor) {
            this.visitor = visitor;
        }

        void visit(int offset, int level, long after, long before) {
            Node node = soundNode(offset, level, after, before);
            if (node == null) {
                return;
            }
            depth = Math.max(depth, level);
            records += node.count;
            for (int i = 0; i <= node.count; i++) {
                if (!node.isLeaf()) {
                    visit(
                            node.child(i),
                            level + 1,
                            i == 0 ? after : node.id(i - 1),
                            i == node.count ? before : node.id(i));
                }
                if (i < node.count) {
                    visitor.accept(node.entry(i));
                }
            }
        }

        private @Nullable Node soundNode(int offset, int level, long after, long before) {
            try {
                Node node = node(offset, level, seen);
                if (!node.isOrdered(after, before)) {
                    throw node.outOfOrder();
                }
                return node;
            } catch (DamageException e) {
                damage = damage == null ? e : damage;
                return null;
            }
        }
    }

    private static final class Node {
        private final int offset;
        private final ByteBuffer bytes;
        private final int count;

        Node(int offset, byte[] data) {
            this.offset = offset;
            bytes = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
            count = bytes.getInt(COUNT_AT);
            if (count < 0 || count > MAX_ENTRIES) {
                throw new DamageException(
                        "it counts " + Integer.toUnsignedLong(count) + " entries, but has room for " + MAX_ENTRIES);
            }
        }

        static DamageException damaged(int offset, String problem) {
            return new DamageException(
                    "the directory's node at offset " + CellId.format(offset) + " is damaged: " + problem);
        }

        DamageException outOfOrder() {
            return damaged(offset, "its ids are out of order");
        }

        boolean isLeaf() {
            return child(0) == 0 || child(0) == UNINITIALISED;
        }

        int child(int index) {
            return bytes.getInt(Integer.BYTES * index);
        }

        long id(int index) {
            return Integer.toUnsignedLong(bytes.getInt(ENTRIES_AT + ENTRY_SIZE * index + 4));
        }

        boolean isOrdered(long after, long before) {
            long previous = after;
            for (int i = 0; i < count; i++) {
                if (id(i) <= previous) {
                    return false;
                }
                previous = id(i);
            }
            return previous < before;
        }

        Entry entry(int index) {
            int at = ENTRIES_AT + ENTRY_SIZE * index;
            return new Entry(
                    bytes.getInt(at + 4),
                    (bytes.getShort(at) & 1) != 0,
                    bytes.getInt(at + 8),
                    Integer.toUnsignedLong(bytes.getInt(at + 12)),
                    bytes.getInt(at + 20));
        }
    }
}
