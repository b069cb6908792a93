/* The native methods of the Java programs in ac.motion.ffi.hosts. They use the library as any C host would. */
#include "check.h"

#include <jni.h>
#include <time.h>

#define MOST_BODIES 1000

static acm_world world;
static acm_body bodies[MOST_BODIES];

/* With this file preloaded, these count each thread's allocations. They need glibc. */
static _Thread_local __attribute__((tls_model("initial-exec"))) long allocations;
extern void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);

void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *old, size_t size) {
    allocations++;
    return __libc_realloc(old, size);
}

JNIEXPORT jlong JNICALL Java_ac_motion_ffi_hosts_CrowdInC_allocations(JNIEnv *env, jclass owner) {
    (void)env;
    (void)owner;
    return allocations;
}

JNIEXPORT jlong JNICALL Java_ac_motion_ffi_hosts_CrowdInC_threadNanos(JNIEnv *env, jclass owner) {
    (void)env;
    (void)owner;
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

/* FrameBenchmark makes the same crowd in Java. */
JNIEXPORT void JNICALL Java_ac_motion_ffi_hosts_CrowdInC_open(JNIEnv *env, jclass owner, jstring game_files) {
    (void)owner;
    const char *folder = (*env)->GetStringUTFChars(env, game_files, NULL);
    world = open_world(folder);
    (*env)->ReleaseStringUTFChars(env, game_files, folder);
    acm_order_def circle = {.size = sizeof circle, .forward = command("RunForward"), .turn_speed = 1};
    for (uint32_t i = 0; i < MOST_BODIES; i++) {
        spawn_human(world, i + 1, (float)(10 + 4 * (i % 40)), (float)(10 + 4 * (i / 40)), ACM_CONTROLLER_HOST);
        OK(acm_order(world, i + 1, &circle, NULL));
    }
}

JNIEXPORT jdouble JNICALL Java_ac_motion_ffi_hosts_CrowdInC_frames(JNIEnv *env, jclass owner, jint frames) {
    (void)env;
    (void)owner;
    static acm_notice notices[64];
    double sum = 0;
    for (int frame = 0; frame < frames; frame++) {
        size_t count;
        OK(acm_advance(world, 1.0 / 25));
        OK(acm_read_bodies(world, sizeof *bodies, bodies, MOST_BODIES, &count));
        for (size_t i = 0; i < count; i++) {
            const acm_body *body = &bodies[i];
            sum += body->position.x + body->rotation.w + body->render_position.y + body->render_rotation.z;
        }
        do {
            OK(acm_poll_notices(world, sizeof *notices, notices, 64, &count));
        } while (count == 64);
    }
    return sum;
}
