/*
 * Runs the C sample on many logs in one process, which saves starting a JVM for each.
 * Usage: every_trace DATDIR [LOG RATE OUT]...
 */
#define main play_log
#include "trace.c"
#undef main

int main(int argc, char **argv) {
    for (int i = 2; i + 2 < argc; i += 3) {
        if (!freopen(argv[i + 2], "w", stdout) || play_log(4, (char *[]){argv[0], argv[i], argv[1], argv[i + 1]})) {
            return 1;
        }
    }
    return 0;
}
