/*
 * Starts the library, and runs a first world for a frame. The build runs it to learn which classes that loads.
 * Usage: first_world DATDIR [JVM_OPTION...]
 */
#include <acmotion.h>
#include <stdio.h>

int main(int argc, char **argv) {
    if (argc < 2) {
        return 2;
    }
    acm_world_def def = {.size = sizeof def, .game_files = argv[1]};
    acm_spawn_def human = {.size = sizeof human, .id = 1, .position = {0xA9B40000, 50, 60, 20}, .setup = 0x02000001};
    acm_order_def walk = {.size = sizeof walk, .kind = ACM_ORDER_MOVE_TO_POSITION, .destination = {0xA9B40000, 50, 70, 20}};
    acm_world world;
    acm_body body;
    size_t count;
    if (acm_start(NULL, (const char *const *)argv + 2, (size_t)argc - 2) || acm_open_world(&def, &world) ||
        acm_spawn(world, &human, NULL) || acm_order(world, human.id, &walk, NULL) || acm_advance(world, 0.1) ||
        acm_read_bodies(world, sizeof body, &body, 1, &count) || acm_close_world(world)) {
        fprintf(stderr, "%s\n", acm_last_error());
        return 1;
    }
    return 0;
}
