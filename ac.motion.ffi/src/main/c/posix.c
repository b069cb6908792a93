#define _GNU_SOURCE
#include "platform.h"

#include <dlfcn.h>
#include <errno.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#include <xlocale.h>
#define JVM_LIBRARY "libjvm.dylib"
#else
#define JVM_LIBRARY "libjvm.so"
#endif

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void platform_lock(void) {
    pthread_mutex_lock(&lock);
}

void platform_unlock(void) {
    pthread_mutex_unlock(&lock);
}

static char *library_path;

/* This runs as the library is loaded, because its path may be relative and the host may change its folder later. */
__attribute__((constructor)) static void find_library(void) {
    Dl_info library;
    if (dladdr(&library_path, &library)) {
        library_path = realpath(library.dli_fname, NULL);
    }
}

bool platform_path_beside_library(const char *name, char path[PLATFORM_PATH_BYTES]) {
    if (!library_path) {
        return false;
    }
    int folder_length = (int)(strrchr(library_path, '/') - library_path);
    return snprintf(path, PLATFORM_PATH_BYTES, "%.*s/%s", folder_length, library_path, name) < PLATFORM_PATH_BYTES;
}

platform_function platform_find_in_loaded_jvm(const char *name) {
    void *jvm = dlopen(JVM_LIBRARY, RTLD_LAZY | RTLD_NOLOAD);
    return (platform_function)dlsym(jvm ? jvm : RTLD_DEFAULT, name);
}

platform_function platform_load_jvm(const char *runtime, const char *name, char cause[PLATFORM_PATH_BYTES]) {
    char path[PLATFORM_PATH_BYTES];
    snprintf(path, sizeof path, "%s/lib/modules", runtime);
    if (access(path, R_OK) != 0) {
        snprintf(cause, PLATFORM_PATH_BYTES, "lib/modules: %s", strerror(errno));
        return NULL;
    }
    snprintf(path, sizeof path, "%s/lib/server/" JVM_LIBRARY, runtime);
    void *jvm = dlopen(path, RTLD_NOW | RTLD_GLOBAL);
    void *function = jvm ? dlsym(jvm, name) : NULL;
    if (!function) {
        snprintf(cause, PLATFORM_PATH_BYTES, "%s", dlerror());
    }
    return (platform_function)function;
}

struct job {
    void (*task)(void *);
    void *data;
};

static void *run_job(void *data) {
    struct job *job = data;
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    uselocale(utf8);
    job->task(job->data);
    if (utf8) {
        uselocale(LC_GLOBAL_LOCALE);
        freelocale(utf8);
    }
    return NULL;
}

void platform_run_on_new_thread(void (*task)(void *), void *data) {
    struct job job = {task, data};
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_job, &job) == 0) {
        pthread_join(thread, NULL);
    }
}

static pthread_key_t attached;

static void detach(void *data) {
    JavaVM *vm = data;
    (*vm)->DetachCurrentThread(vm);
}

static void create_key(void) {
    pthread_key_create(&attached, detach);
}

void platform_detach_at_thread_exit(JavaVM *vm) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_key);
    pthread_setspecific(attached, vm);
}

/* The signals that a JVM takes in spite of -Xrs. It passes the faults that are not its own to the earlier handler. */
static struct {
    int number;
    bool jvm_needs_it;
    struct sigaction hosts;
} signals[] = {
    {.number = SIGSEGV, .jvm_needs_it = true},
    {.number = SIGBUS, .jvm_needs_it = true},
    {.number = SIGFPE, .jvm_needs_it = true},
    {.number = SIGILL, .jvm_needs_it = true},
    {.number = SIGPIPE},
    {.number = SIGXFSZ},
    {.number = SIGUSR2},
};

void platform_save_signals(void) {
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        sigaction(signals[i].number, NULL, &signals[i].hosts);
    }
}

void platform_restore_signals(bool jvm_runs) {
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction action = signals[i].hosts;
        if (jvm_runs && signals[i].jvm_needs_it) {
            /* The handlers of .NET and Rust count on the alternate stack, so the JVM's must call them there. */
            sigaction(signals[i].number, NULL, &action);
            action.sa_flags |= signals[i].hosts.sa_flags & SA_ONSTACK;
        }
        sigaction(signals[i].number, &action, NULL);
    }
}
