/* Plays an event log in the retail profile, and prints its trace. Usage: trace LOG DATDIR RATE */
#include <acmotion.h>
#include <stdio.h>
#include <stdlib.h>

static void fail(const char *cause) {
    fprintf(stderr, "%s\n", cause);
    exit(1);
}

static void check(acm_status status) {
    if (status != ACM_OK) {
        fail(acm_last_error());
    }
}

static void print_row(double time, const acm_body *body) {
    float heading;
    check(acm_heading(&body->rotation, &heading));
    printf("%.5f,0x%08X,0x%08X,%.5f,%.5f,%.5f,%.5f,%.5f,%.5f,%.5f,%d,%d,0x%08X,0x%08X,0x%08X,%.5f\n", time, body->id,
           body->position.cell, body->position.x, body->position.y, body->position.z, heading, body->velocity.x,
           body->velocity.y, body->velocity.z, !!(body->flags & ACM_BODY_CONTACT), !!(body->flags & ACM_BODY_WALKABLE),
           body->stance, body->substate, body->animation, body->frame);
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fail("Usage: trace LOG DATDIR RATE");
    }
    acm_world_def def = {.size = sizeof def, .game_files = argv[2], .profile = ACM_PROFILE_RETAIL};
    acm_world world;
    check(acm_open_world(&def, &world));
    check(acm_open_log(world, argv[1], atof(argv[3])));

    puts("t,id,cell,x,y,z,heading,vx,vy,vz,contact,walkable,style,substate,anim,frame");
    acm_body *bodies = NULL;
    size_t capacity = 0;
    uint32_t ticked;
    for (check(acm_step_log(world, &ticked)); ticked; check(acm_step_log(world, &ticked))) {
        acm_summary summary = {.size = sizeof summary};
        check(acm_read_summary(world, &summary));
        if (summary.entity_count > capacity) {
            capacity = 2 * (size_t)summary.entity_count;
            if (!(bodies = realloc(bodies, capacity * sizeof *bodies))) {
                fail("There is not enough memory.");
            }
        }
        size_t count;
        check(acm_read_bodies(world, sizeof *bodies, bodies, capacity, &count));
        for (size_t i = 0; i < count; i++) {
            if (bodies[i].flags & ACM_BODY_IN_WORLD) {
                print_row(summary.time, &bodies[i]);
            }
        }
    }
    free(bodies);
    check(acm_close_world(world));
    return 0;
}
