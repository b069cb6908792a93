package ac.motion.net.internal.packet;

import java.util.Arrays;

/** The keys of one direction of a connection: 32-bit ISAAC, seeded in the game's own way and read backward. */
final class KeyStream {
    /** How many keys before or after the latest one can be asked for. */
    static final int REACH = 1024;

    private static final int WORDS = 256;
    private static final int KEPT = 2 * REACH;

    private final int[] memory = new int[WORDS];
    private final int[] keys = new int[KEPT];
    private int a;
    private int b;
    private int c;
    private long made;

    KeyStream(int seed) {
        int[] mixer = new int[8];
        Arrays.fill(mixer, 0x9E3779B9);
        for (int i = 0; i < 4; i++) {
            mix(mixer);
        }
        for (int at = 0; at < 2 * WORDS; at += 8) {
            for (int i = 0; i < 8; i++) {
                mixer[i] += memory[(at + i) % WORDS];
            }
            mix(mixer);
            System.arraycopy(mixer, 0, memory, at % WORDS, 8);
        }
        a = seed;
        b = seed;
        c = seed;
    }

    /** Whether a key is near enough to those made so far. The bound keeps a wild sequence number cheap. */
    boolean reaches(long number) {
        return number >= Math.max(0, made - KEPT) && number < made + REACH;
    }

    /** A key that this stream reaches, counted from 0. */
    int key(long number) {
        while (number >= made) {
            round();
        }
        return keys[(int) (number % KEPT)];
    }

    private void round() {
        int last = (int) (made % KEPT) + WORDS - 1;
        c++;
        b += c;
        for (int i = 0; i < WORDS; i++) {
            int x = memory[i];
            a ^= switch (i & 3) {
                case 0 -> a << 13;
                case 1 -> a >>> 6;
                case 2 -> a << 2;
                default -> a >>> 16;
            };
            a += memory[(i + WORDS / 2) % WORDS];
            int y = memory[(x >>> 2) % WORDS] + a + b;
            memory[i] = y;
            b = memory[(y >>> 10) % WORDS] + x;
            keys[last - i] = b;
        }
        made += WORDS;
    }

    private static void mix(int[] words) {
        int[] shifts = {11, 2, 8, 16, 10, 4, 8, 9};
        for (int i = 0; i < 8; i++) {
            int next = words[(i + 1) & 7];
            words[i] ^= (i & 1) == 0 ? next << shifts[i] : next >>> shifts[i];
            words[(i + 3) & 7] += words[i];
            words[(i + 1) & 7] += words[(i + 2) & 7];
        }
    }
}
