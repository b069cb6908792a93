/* What the C tests share. A check that fails ends the program. */
#ifndef CHECK_H
#define CHECK_H

#include <acmotion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check_that(condition, #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == ACM_OK)
#define FAILS(call, status, text) CHECK((call) == (status) && strstr(acm_last_error(), text))

/* In the fixture world: a landblock that is level at 20 m, and a human's body. */
#define PLAIN 0xA9B40000u
#define HUMAN 0x02000001u

static inline void check_that(int holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\nThe last error: %s\n", file, line, condition, acm_last_error());
        exit(1);
    }
}

static inline acm_world open_world(const char *game_files) {
    acm_world_def def = {.size = sizeof def, .game_files = game_files};
    acm_world world;
    OK(acm_open_world(&def, &world));
    return world;
}

static inline void spawn_human(acm_world world, uint32_t id, float x, float y, acm_controller controller) {
    acm_spawn_def def = {
        .size = sizeof def, .id = id, .position = {PLAIN, x, y, 20.005f}, .setup = HUMAN, .controller = controller};
    acm_outcome outcome;
    OK(acm_spawn(world, &def, &outcome));
    CHECK(outcome == ACM_OUTCOME_APPLIED);
}

static inline uint32_t command(const char *name) {
    uint32_t value;
    OK(acm_command(name, &value));
    return value;
}

static inline void run_for(acm_world world, double seconds) {
    for (int tick = 0; tick < seconds * 16; tick++) {
        OK(acm_advance(world, 1.0 / 16));
    }
}

#endif
