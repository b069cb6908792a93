/* Every mistake gives a status and a text, and the world goes on. Usage: mistakes_test DATDIR BAD_LOG */
#include "check.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

#define IS_NULL(call) FAILS(call, ACM_BAD_ARGUMENT, "is NULL")

static void nulls(acm_world world) {
    acm_point point = {PLAIN, 50, 60, 20};
    acm_query_def query = {.size = sizeof query, .from = point, .to = point};
    acm_route route = {.size = sizeof route};
    acm_body body;
    uint32_t word;
    size_t count;
    IS_NULL(acm_start(NULL, NULL, 1));
    IS_NULL(acm_heading(NULL, &point.x));
    IS_NULL(acm_heading(&(acm_rotation){.w = 1}, NULL));
    IS_NULL(acm_command(NULL, &word));
    IS_NULL(acm_command("Ready", NULL));
    IS_NULL(acm_open_world(NULL, &world));
    IS_NULL(acm_open_world(&(acm_world_def){.size = sizeof(acm_world_def)}, NULL));
    IS_NULL(acm_read_summary(world, NULL));
    IS_NULL(acm_state_hash(world, NULL));
    IS_NULL(acm_save(world, NULL));
    IS_NULL(acm_load(world, NULL));
    IS_NULL(acm_open_log(world, NULL, 16));
    IS_NULL(acm_step_log(world, NULL));
    IS_NULL(acm_spawn(world, NULL, NULL));
    IS_NULL(acm_place(world, 1, NULL, 0, NULL));
    IS_NULL(acm_order(world, 1, NULL, NULL));
    IS_NULL(acm_shoot(world, 1, 1, NULL, 20, NULL));
    IS_NULL(acm_read_bodies(world, sizeof body, NULL, 1, &count));
    IS_NULL(acm_read_bodies(world, sizeof body, &body, 1, NULL));
    IS_NULL(acm_read_changed_bodies(world, sizeof body, NULL, 1, &count));
    IS_NULL(acm_read_parts(world, 0, sizeof(acm_part), NULL, 1, &count));
    IS_NULL(acm_poll_notices(world, sizeof(acm_notice), NULL, 1, &count));
    IS_NULL(acm_receive(world, ACM_TRANSPORT_MESSAGE, 0, NULL, 4));
    IS_NULL(acm_poll_message(world, NULL, &word, 4, &count));
    IS_NULL(acm_poll_message(world, &word, NULL, 4, &count));
    IS_NULL(acm_poll_message(world, &word, &word, 4, NULL));
    IS_NULL(acm_query(world, NULL, NULL));
    IS_NULL(acm_query(world, &query, NULL));
    IS_NULL(acm_find_neighbours(world, NULL, 1, &word, 1, &count));
    IS_NULL(acm_find_route(world, 1, &point, NULL, &point, 1, &count));
    IS_NULL(acm_find_route(world, 1, NULL, &route, &point, 1, &count));
}

static void bad_values(acm_world world) {
    uint32_t word;
    FAILS(acm_advance(world, NAN), ACM_BAD_ARGUMENT, "NaN");
    FAILS(acm_command("Moonwalk", &word), ACM_BAD_ARGUMENT, "Moonwalk");
    FAILS(acm_key(world, 1, (acm_key_action)99, 0, 1, NULL), ACM_BAD_ARGUMENT, "action is 99");
    FAILS(acm_place(world, 1, &(acm_point){PLAIN, NAN, 0, 0}, 0, NULL), ACM_BAD_ARGUMENT, "acm_place");
    FAILS(acm_heading(&(acm_rotation){0}, &(float){0}), ACM_BAD_ARGUMENT, "unit length");
    FAILS(acm_spawn(world, &(acm_spawn_def){.id = 2}, NULL), ACM_BAD_ARGUMENT, "def.size is 0");
    FAILS(acm_step_log(world, &word), ACM_WRONG_STATE, "no open log");
    acm_world_def def = {.size = sizeof def, .game_files = "no-such-folder"};
    FAILS(acm_open_world(&def, &world), ACM_BAD_FILE, "no-such-folder");
    FAILS(acm_poll_message(world, &word, &word, SIZE_MAX, &(size_t){0}), ACM_BAD_ARGUMENT, "no array has");
    OK(acm_poll_message(world, &word, NULL, 0, &(size_t){0}));
    FAILS(acm_load(world, "no-such-save"), ACM_BAD_FILE, "no-such-save");
}

static void stale_handles(acm_world world) {
    acm_world closed = open_world(NULL);
    OK(acm_close_world(closed));
    acm_world next = open_world(NULL);
    FAILS(acm_advance(closed, 0.1), ACM_STALE_HANDLE, "has been closed");
    FAILS(acm_close_world(closed), ACM_STALE_HANDLE, "has been closed");
    FAILS(acm_advance((acm_world){0}, 0.1), ACM_STALE_HANDLE, "never opened");
    FAILS(acm_advance((acm_world){UINT64_MAX}, 0.1), ACM_STALE_HANDLE, "never opened");
    FAILS(acm_jump(world, 0x77, 1, NULL), ACM_NO_ENTITY, "0x00000077");
    OK(acm_close_world(next));
}

/* A program that was built with a later header has larger structs. */
static void sizes(acm_world world) {
    struct {
        acm_spawn_def def;
        uint64_t later;
    } spawn = {{.size = sizeof spawn, .id = 2}, 1};
    FAILS(acm_spawn(world, &spawn.def, NULL), ACM_BAD_ARGUMENT, "does not have");
    spawn.later = 0;
    OK(acm_spawn(world, &spawn.def, NULL));

    struct {
        acm_body body;
        uint64_t later;
    } items[2] = {{.later = 7}, {.later = 7}};
    size_t count;
    FAILS(acm_read_bodies(world, 8, &items->body, 2, &count), ACM_BAD_ARGUMENT, "item_size is 8");
    FAILS(acm_read_bodies(world, sizeof *items, &items->body, 1, &count), ACM_SHORT_BUFFER, "the array holds 1");
    CHECK(count == 2 && items[0].body.id == 1 && items[0].later == 0 && items[1].later == 7);
    OK(acm_read_bodies(world, sizeof *items, &items->body, 2, &count));
    CHECK(items[1].body.id == 2 && items[1].later == 0);
}

static void damaged_bytes(acm_world world, const char *bad_log) {
    uint32_t cut_position[] = {0xF748, 1};
    FAILS(acm_receive(world, ACM_TRANSPORT_MESSAGE, 0, cut_position, 8), ACM_BAD_DATA, "malformed message");
    FAILS(acm_receive(world, ACM_TRANSPORT_DATAGRAM, 0, cut_position, 8), ACM_BAD_DATA, "malformed packet");
    FAILS(acm_receive(world, ACM_TRANSPORT_LOG_LINE, 0, "{\"t\":", 5), ACM_BAD_DATA, "malformed log line");
    FAILS(acm_receive(world, ACM_TRANSPORT_LOG_LINE, 1, "{}", 2), ACM_BAD_ARGUMENT, "the player 0");
    FAILS(acm_receive(world, ACM_TRANSPORT_MESSAGE, 0, cut_position, SIZE_MAX), ACM_BAD_ARGUMENT, "1 MiB");

    static const uint32_t opcodes[] = {0xF745, 0xF748, 0xF74C, 0xF74E, 0xF619, 0xF7B1};
    srand(1);
    for (int i = 0; i < 3000; i++) {
        uint32_t words[32] = {opcodes[i % 6]};
        for (int word = 1; word < 32; word++) {
            words[word] = (uint32_t)rand() >> rand() % 32;
        }
        acm_status status = acm_receive(world, (acm_transport)(i / 6 % 3), 0, words, (size_t)rand() % sizeof words);
        CHECK(status == ACM_OK || status == ACM_BAD_DATA);
    }

    FILE *log = fopen(bad_log, "w");
    CHECK(log && fputs("{\"t\":0,\"type\":\"remove\",\"id\":1}\n{\"t\":1,\"type\":\"dance\"}\n", log) >= 0 && !fclose(log));
    OK(acm_open_log(world, bad_log, 16));
    FAILS(acm_step_log(world, &(uint32_t){0}), ACM_BAD_DATA, "dance");
}

static atomic_int collisions, advances;

static void *advance_until_collided(void *data) {
    while (collisions < 10) {
        acm_status status = acm_advance(*(acm_world *)data, 1.0 / 16);
        CHECK(status == ACM_OK || (status == ACM_BUSY && strstr(acm_last_error(), "another thread")));
        atomic_fetch_add(status == ACM_OK ? &advances : &collisions, 1);
    }
    return NULL;
}

static void two_threads_at_once(void) {
    acm_world world = open_world(NULL);
    spawn_human(world, 1, 50, 60, ACM_CONTROLLER_HOST);
    pthread_t other;
    CHECK(pthread_create(&other, NULL, advance_until_collided, &world) == 0);
    advance_until_collided(&world);
    pthread_join(other, NULL);
    acm_summary summary = {.size = sizeof summary};
    OK(acm_read_summary(world, &summary));
    CHECK(summary.time == advances / 16.0);
    OK(acm_close_world(world));
}

int main(int argc, char **argv) {
    CHECK(argc == 3);
    acm_world world = open_world(argv[1]);
    spawn_human(world, 1, 50, 60, ACM_CONTROLLER_HOST);
    nulls(world);
    bad_values(world);
    stale_handles(world);
    sizes(world);
    damaged_bytes(world, argv[2]);
    run_for(world, 1);
    OK(acm_close_world(world));
    two_threads_at_once();
    return 0;
}
