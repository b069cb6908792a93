/* The functions of acmotion.h. Each hands its arguments to the Java function of the same name, which checks them. */
#include "bridge.h"

#include <string.h>

/* The Java side reads and writes these structs by offset. */
_Static_assert(sizeof(void *) == 8 && sizeof(acm_status) == 4, "only 64-bit systems with 32-bit enums are supported");
_Static_assert(sizeof(acm_world_def) == 56 && sizeof(acm_spawn_def) == 64 && sizeof(acm_order_def) == 76 &&
                   sizeof(acm_query_def) == 56 && sizeof(acm_body) == 104 && sizeof(acm_part) == 36 &&
                   sizeof(acm_notice) == 340,
               "a struct has changed, and the Java side and the wrappers must change with it");

#define FORWARD(...)                                                                                                   \
    static atomic_int function;                                                                                        \
    return bridge_call(&function, __func__, (const uint64_t[BRIDGE_ARGUMENTS]){__VA_ARGS__})

static uint64_t address(const void *pointer) {
    return (uintptr_t)pointer;
}

static uint64_t real(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

uint32_t acm_version(void) {
    return ACM_VERSION;
}

acm_status acm_heading(const acm_rotation *rotation, float *heading) {
    FORWARD(address(rotation), address(heading));
}

acm_status acm_command(const char *name, uint32_t *command) {
    FORWARD(address(name), address(command));
}

acm_status acm_open_world(const acm_world_def *def, acm_world *world) {
    FORWARD(address(def), address(world));
}

acm_status acm_close_world(acm_world world) {
    FORWARD(world.handle);
}

acm_status acm_advance(acm_world world, double seconds) {
    FORWARD(world.handle, real(seconds));
}

acm_status acm_read_summary(acm_world world, acm_summary *summary) {
    FORWARD(world.handle, address(summary));
}

acm_status acm_state_hash(acm_world world, uint64_t *hash) {
    FORWARD(world.handle, address(hash));
}

acm_status acm_save(acm_world world, const char *path) {
    FORWARD(world.handle, address(path));
}

acm_status acm_load(acm_world world, const char *path) {
    FORWARD(world.handle, address(path));
}

acm_status acm_open_log(acm_world world, const char *path, double rate) {
    FORWARD(world.handle, address(path), real(rate));
}

acm_status acm_step_log(acm_world world, uint32_t *ticked) {
    FORWARD(world.handle, address(ticked));
}

acm_status acm_spawn(acm_world world, const acm_spawn_def *def, acm_outcome *outcome) {
    FORWARD(world.handle, address(def), address(outcome));
}

acm_status acm_place(acm_world world, uint32_t id, const acm_point *to, float heading, acm_outcome *outcome) {
    FORWARD(world.handle, id, address(to), real(heading), address(outcome));
}

acm_status acm_remove(acm_world world, uint32_t id, acm_outcome *outcome) {
    FORWARD(world.handle, id, address(outcome));
}

acm_status acm_set_skills(acm_world world, uint32_t id, int32_t run, int32_t jump, float burden, acm_outcome *outcome) {
    FORWARD(world.handle, id, (uint32_t)run, (uint32_t)jump, real(burden), address(outcome));
}

acm_status acm_key(acm_world world, uint32_t id, acm_key_action action, uint32_t command, float speed,
                   acm_outcome *outcome) {
    FORWARD(world.handle, id, action, command, real(speed), address(outcome));
}

acm_status acm_jump(acm_world world, uint32_t id, float extent, acm_outcome *outcome) {
    FORWARD(world.handle, id, real(extent), address(outcome));
}

acm_status acm_perform(acm_world world, uint32_t id, uint32_t command, float speed, acm_outcome *outcome) {
    FORWARD(world.handle, id, command, real(speed), address(outcome));
}

acm_status acm_order(acm_world world, uint32_t id, const acm_order_def *def, acm_outcome *outcome) {
    FORWARD(world.handle, id, address(def), address(outcome));
}

acm_status acm_shoot(acm_world world, uint32_t shooter, uint32_t target, const acm_spawn_def *missile, float speed,
                     acm_outcome *outcome) {
    FORWARD(world.handle, shooter, target, address(missile), real(speed), address(outcome));
}

acm_status acm_read_bodies(acm_world world, size_t item_size, acm_body *bodies, size_t capacity, size_t *count) {
    FORWARD(world.handle, item_size, address(bodies), capacity, address(count));
}

acm_status acm_read_changed_bodies(acm_world world, size_t item_size, acm_body *bodies, size_t capacity,
                                   size_t *count) {
    FORWARD(world.handle, item_size, address(bodies), capacity, address(count));
}

acm_status acm_read_parts(acm_world world, uint32_t id, size_t item_size, acm_part *parts, size_t capacity,
                          size_t *count) {
    FORWARD(world.handle, id, item_size, address(parts), capacity, address(count));
}

acm_status acm_poll_notices(acm_world world, size_t item_size, acm_notice *notices, size_t capacity, size_t *count) {
    FORWARD(world.handle, item_size, address(notices), capacity, address(count));
}

acm_status acm_receive(acm_world world, acm_transport transport, uint32_t player, const void *bytes, size_t length) {
    FORWARD(world.handle, transport, player, address(bytes), length);
}

acm_status acm_open_view(acm_world world, uint32_t player) {
    FORWARD(world.handle, player);
}

acm_status acm_close_view(acm_world world, uint32_t player) {
    FORWARD(world.handle, player);
}

acm_status acm_poll_message(acm_world world, uint32_t *player, void *bytes, size_t capacity, size_t *length) {
    FORWARD(world.handle, address(player), address(bytes), capacity, address(length));
}

acm_status acm_query(acm_world world, const acm_query_def *def, acm_answer *answer) {
    FORWARD(world.handle, address(def), address(answer));
}

acm_status acm_find_neighbours(acm_world world, const acm_point *centre, float radius, uint32_t *ids, size_t capacity,
                               size_t *count) {
    FORWARD(world.handle, address(centre), real(radius), address(ids), capacity, address(count));
}

acm_status acm_find_route(acm_world world, uint32_t id, const acm_point *to, acm_route *route, acm_point *waypoints,
                          size_t capacity, size_t *count) {
    FORWARD(world.handle, id, address(to), address(route), address(waypoints), capacity, address(count));
}
