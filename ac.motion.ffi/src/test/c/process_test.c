/*
 * What the JVM does to its host, and what becomes of a host that cannot have one.
 * Usage: process_test DATDIR, or process_test DATDIR missing|damaged [RUNTIME] with a library that has such a runtime.
 */
#define _GNU_SOURCE
#include "check.h"

#include <locale.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *game_files;
static volatile sig_atomic_t last_signal;
static sigjmp_buf after_fault;

static void on_signal(int number) {
    last_signal = number;
    if (number == SIGSEGV) {
        siglongjmp(after_fault, 1);
    }
}

static void *live_one_world(void *unused) {
    acm_world world = open_world(game_files);
    spawn_human(world, 1, 50, 60, ACM_CONTROLLER_HOST);
    OK(acm_open_view(world, 1));
    OK(acm_advance(world, 0.1));
    OK(acm_close_world(world));
    return unused;
}

static void the_host_keeps_its_signals_and_locale(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGXFSZ, SIGSEGV};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        signal(numbers[i], on_signal);
    }
    signal(SIGPIPE, SIG_DFL);
    live_one_world(NULL);
    CHECK(signal(SIGPIPE, SIG_DFL) == SIG_DFL && strcmp(setlocale(LC_ALL, NULL), "C") == 0);
    for (size_t i = 0; numbers[i] != SIGSEGV; i++) {
        raise(numbers[i]);
        CHECK(last_signal == numbers[i]);
    }
    volatile char *guard_page = mmap(NULL, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (!sigsetjmp(after_fault, 1)) {
        *guard_page = 1;
    }
    CHECK(last_signal == SIGSEGV);
}

static void the_host_keeps_its_stack(void) {
    volatile char deep[4 << 20];
    for (size_t i = sizeof deep; i > 0; i -= 1024) {
        deep[i - 1] = 1;
    }
    live_one_world(NULL);
}

static double resident_megabytes(void) {
    long pages;
    FILE *file = fopen("/proc/self/statm", "r");
    CHECK(file && fscanf(file, "%*d %ld", &pages) == 1 && !fclose(file));
    return (double)pages * (double)sysconf(_SC_PAGESIZE) / 1e6;
}

/* Every tenth world has a thread of its own, which must leave the JVM as it ends. */
static void live_worlds(int count) {
    for (int i = 0; i < count; i++) {
        pthread_t thread;
        if (i % 10) {
            live_one_world(NULL);
        } else {
            CHECK(!pthread_create(&thread, NULL, live_one_world, NULL) && !pthread_join(thread, NULL));
        }
    }
}

/* The first worlds fill the young heap. Run it without the optimising compiler, whose work space comes and goes. */
static void memory_stays_flat(void) {
    live_worlds(3000);
    double before = resident_megabytes();
    live_worlds(10000);
    double after = resident_megabytes();
    printf("Resident memory: %.1f MB before 10,000 worlds, %.1f MB after.\n", before, after);
    CHECK(after - before < 10);
}

int main(int argc, char **argv) {
    CHECK(argc >= 2);
    game_files = argv[1];
    if (argc == 2) {
        the_host_keeps_its_signals_and_locale();
        the_host_keeps_its_stack();
        memory_stays_flat();
    } else if (strcmp(argv[2], "missing") == 0) {
        FAILS(acm_command("Ready", &(uint32_t){0}), ACM_NO_RUNTIME, "There is no Java runtime in");
        OK(acm_start(argv[3], NULL, 0));
        FAILS(acm_start(argv[3], NULL, 0), ACM_WRONG_STATE, "started already");
        live_one_world(NULL);
    } else {
        FAILS(acm_command("Ready", &(uint32_t){0}), ACM_NO_RUNTIME, "did not start");
        FAILS(acm_command("Ready", &(uint32_t){0}), ACM_NO_RUNTIME, "failed to start earlier");
    }
    return 0;
}
