/* The typed calls do what the header says. Usage: calls_test DATDIR SCRATCH_FILE */
#include "check.h"

#include <math.h>

static const char *game_files;

static acm_body body_of(acm_world world, uint32_t id) {
    acm_body bodies[8];
    size_t count;
    OK(acm_read_bodies(world, sizeof *bodies, bodies, 8, &count));
    while (count > 0 && bodies[count - 1].id != id) {
        count--;
    }
    CHECK(count > 0);
    return bodies[count - 1];
}

static acm_notice next_notice(acm_world world, acm_notice_kind kind) {
    acm_notice notice;
    size_t count;
    do {
        OK(acm_poll_notices(world, sizeof notice, &notice, 1, &count));
        CHECK(count == 1);
    } while (notice.kind != kind);
    return notice;
}

static void orders_and_places(void) {
    acm_world world = open_world(game_files);
    spawn_human(world, 1, 50, 60, ACM_CONTROLLER_HOST);
    acm_order_def go = {.size = sizeof go, .kind = ACM_ORDER_MOVE_TO_POSITION, .destination = {PLAIN, 56, 60, 20}};
    OK(acm_order(world, 1, &go, NULL));
    CHECK(body_of(world, 1).flags & ACM_BODY_HAS_ORDER);
    run_for(world, 6);
    acm_body body = body_of(world, 1);
    CHECK(fabsf(body.position.x - 56) < 1.2f && body.render_position.x == body.position.x);
    CHECK(body.flags == (ACM_BODY_IN_WORLD | ACM_BODY_CONTACT | ACM_BODY_WALKABLE));
    acm_notice done = next_notice(world, ACM_NOTICE_ORDER_FINISHED);
    CHECK(done.id == 1 && done.code == 0 && strcmp(done.text, "SUCCESS") == 0);

    OK(acm_place(world, 1, &(acm_point){PLAIN, 20, 20, 20.005f}, 270, NULL));
    acm_order_def run = {.size = sizeof run, .forward = command("RunForward"), .stance = command("HandCombat")};
    OK(acm_order(world, 1, &run, NULL));
    run_for(world, 3);
    body = body_of(world, 1);
    float heading;
    OK(acm_heading(&body.rotation, &heading));
    CHECK(body.position.x < 15 && fabsf(heading - 270) < 0.01f && body.stance == run.stance && body.substate == run.forward);

    OK(acm_remove(world, 1, NULL));
    CHECK(next_notice(world, ACM_NOTICE_REMOVED).id == 1);
    OK(acm_close_world(world));
}

static void keys_and_jumps(void) {
    acm_world world = open_world(game_files);
    spawn_human(world, 1, 50, 60, ACM_CONTROLLER_KEYS);
    OK(acm_set_skills(world, 1, 200, 200, 0, NULL));
    OK(acm_key(world, 1, ACM_KEY_PRESS, command("WalkForward"), 1, NULL));
    run_for(world, 1);
    acm_outcome outcome;
    OK(acm_jump(world, 1, 1, &outcome));
    CHECK(outcome == ACM_OUTCOME_APPLIED);
    run_for(world, 0.25);
    OK(acm_jump(world, 1, 1, &outcome));
    acm_body body = body_of(world, 1);
    CHECK(outcome == ACM_OUTCOME_REFUSED && body.position.y > 63 && body.velocity.z > 0);
    run_for(world, 3);
    CHECK(next_notice(world, ACM_NOTICE_HIT_GROUND).velocity.z < 0);

    uint32_t player, message[128];
    size_t length;
    FAILS(acm_poll_message(world, &player, message, 4, &length), ACM_SHORT_BUFFER, "but the buffer holds 4");
    OK(acm_poll_message(world, &player, message, length, &length));
    CHECK(player == 0 && message[0] == 0xF7B1 && message[1] == 1);
    OK(acm_close_world(world));
}

static void blows_and_shots(void) {
    acm_world world = open_world(game_files);
    spawn_human(world, 1, 50, 60, ACM_CONTROLLER_HOST);
    spawn_human(world, 2, 50, 61.2f, ACM_CONTROLLER_HOST);
    spawn_human(world, 3, 70, 60, ACM_CONTROLLER_HOST);
    OK(acm_perform(world, 1, command("HandCombat"), 1, NULL));
    run_for(world, 1);
    OK(acm_perform(world, 1, command("AttackHigh1"), 1, NULL));
    run_for(world, 2);
    acm_notice blow = next_notice(world, ACM_NOTICE_STRUCK);
    CHECK(blow.id == 1 && blow.other == 2);

    acm_spawn_def bolt = {
        .size = sizeof bolt, .id = 9, .setup = 0x02000014, .scale = 0.1f, .physics_state = 0x28B48, .traits = ACM_TRAIT_OBJECT};
    OK(acm_shoot(world, 1, 3, &bolt, 20, NULL));
    run_for(world, 2);
    acm_notice hit;
    do {
        hit = next_notice(world, ACM_NOTICE_COLLISION_BEGAN);
    } while (hit.id != 9);
    CHECK(hit.other == 3 && hit.code == 1 && hit.velocity.x > 19);
    OK(acm_close_world(world));
}

static acm_answer ask(acm_world world, acm_query_kind kind, acm_point from, acm_point to, float radius) {
    acm_query_def def = {.size = sizeof def, .kind = kind, .from = from, .to = to, .radius = radius, .depth = 50, .entity = 1};
    acm_answer answer = {.size = sizeof answer};
    OK(acm_query(world, &def, &answer));
    return answer;
}

static void queries(void) {
    acm_world world = open_world(game_files);
    spawn_human(world, 1, 50, 60, ACM_CONTROLLER_HOST);
    spawn_human(world, 2, 55, 60, ACM_CONTROLLER_HOST);
    acm_point eye = {PLAIN, 50, 60, 21.3f}, beyond = {PLAIN, 60, 60, 21.3f};
    acm_point feet = {PLAIN, 50, 60, 20.005f}, north = {PLAIN, 50, 66, 20.005f}, taken = {PLAIN, 55, 60, 20.005f};
    acm_answer answer = ask(world, ACM_QUERY_SWEEP, eye, beyond, 0);
    CHECK(answer.result == ACM_RESULT_HIT && answer.entity == 2 && answer.distance > 4 && answer.normal.x < 0);
    CHECK(ask(world, ACM_QUERY_SIGHT, eye, beyond, 0).result == ACM_RESULT_HIT);
    CHECK(ask(world, ACM_QUERY_SIGHT, eye, north, 0).result == ACM_RESULT_CLEAR);
    CHECK(fabsf(ask(world, ACM_QUERY_GROUND, eye, eye, 0).position.z - 20) < 0.01f);
    CHECK(ask(world, ACM_QUERY_CELL, eye, eye, 0).position.cell == 0xA9B40013);
    answer = ask(world, ACM_QUERY_ROOM, taken, taken, 0);
    CHECK(answer.result == ACM_RESULT_CLEAR && hypotf(answer.position.x - 55, answer.position.y - 60) > 0.5f);
    answer = ask(world, ACM_QUERY_WALK, feet, north, 0.1f);
    CHECK(answer.result == ACM_RESULT_CLEAR && answer.position.y > 65.8f);

    uint32_t ids[2];
    size_t count;
    OK(acm_find_neighbours(world, &taken, 2, ids, 2, &count));
    CHECK(count == 1 && ids[0] == 2);
    acm_route route = {.size = sizeof route};
    acm_point waypoints[4];
    OK(acm_find_route(world, 1, &north, &route, waypoints, 4, &count));
    CHECK(route.status == ACM_ROUTE_FOUND && count == 2 && waypoints[0].y == 60 && route.length > 5);
    OK(acm_close_world(world));
}

static void changes_parts_and_saves(const char *file) {
    acm_world world = open_world(game_files);
    spawn_human(world, 1, 50, 60, ACM_CONTROLLER_HOST);
    spawn_human(world, 2, 55, 60, ACM_CONTROLLER_HOST);
    acm_body body;
    size_t count, all;
    FAILS(acm_read_changed_bodies(world, sizeof body, &body, 1, &count), ACM_SHORT_BUFFER, "there are 2 items");
    CHECK(body.id == 1);
    OK(acm_read_changed_bodies(world, sizeof body, &body, 1, &count));
    CHECK(count == 1 && body.id == 2);
    OK(acm_read_changed_bodies(world, sizeof body, NULL, 0, &count));
    OK(acm_place(world, 1, &(acm_point){PLAIN, 20, 20, 20.005f}, 0, NULL));
    OK(acm_read_changed_bodies(world, sizeof body, &body, 1, &count));
    CHECK(count == 1 && body.id == 1);

    acm_part parts[128];
    OK(acm_read_parts(world, 0, sizeof *parts, parts, 128, &all));
    OK(acm_read_parts(world, 2, sizeof *parts, parts, 128, &count));
    CHECK(count > 0 && all == 2 * count && parts[count - 1].id == 2 && parts[count - 1].index == count - 1);

    OK(acm_save(world, file));
    acm_world copy = open_world(game_files);
    uint64_t empty, loaded;
    OK(acm_state_hash(copy, &empty));
    OK(acm_load(copy, file));
    OK(acm_state_hash(copy, &loaded));
    CHECK(empty != loaded && body_of(copy, 1).position.x == 20);
    FAILS(acm_load(copy, file), ACM_WRONG_STATE, "acm_load");
    OK(acm_close_world(copy));
    OK(acm_close_world(world));
}

static void unpolled_notices_are_bounded(void) {
    acm_world_def def = {.size = sizeof def, .muted_notices = ~(1u << ACM_NOTICE_CREATED)};
    acm_world world;
    OK(acm_open_world(&def, &world));
    for (uint32_t id = 1; id <= 16384 + 3; id++) {
        OK(acm_spawn(world, &(acm_spawn_def){.size = sizeof(acm_spawn_def), .id = id}, NULL));
    }
    CHECK(next_notice(world, ACM_NOTICE_OVERFLOW).code == 3 && next_notice(world, ACM_NOTICE_CREATED).id == 4);
    OK(acm_close_world(world));
}

int main(int argc, char **argv) {
    CHECK(argc == 3 && acm_version() == ACM_VERSION);
    game_files = argv[1];
    orders_and_places();
    keys_and_jumps();
    blows_and_shots();
    queries();
    changes_parts_and_saves(argv[2]);
    unpolled_notices_are_bounded();
    return 0;
}
