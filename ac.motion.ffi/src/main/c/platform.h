/* What differs between systems. posix.c serves Linux and macOS, and windows.c Windows. Paths are UTF-8. */
#ifndef ACM_PLATFORM_H
#define ACM_PLATFORM_H

#include <jni.h>
#include <stdbool.h>

#define PLATFORM_PATH_BYTES 4096

typedef void (*platform_function)(void);

/* The one lock, which is held while the library starts. */
void platform_lock(void);
void platform_unlock(void);

/* Gives the path of a name in this library's folder. */
bool platform_path_beside_library(const char *name, char path[PLATFORM_PATH_BYTES]);

/* A function of a JVM that the process has loaded already, or NULL. */
platform_function platform_find_in_loaded_jvm(const char *name);

/*
 * Loads a runtime's JVM and gives one of its functions, or else gives NULL and the cause. It first looks for lib/modules,
 * since a JVM without that file ends the process before it can be stopped.
 */
platform_function platform_load_jvm(const char *runtime, const char *name, char cause[PLATFORM_PATH_BYTES]);

/*
 * Runs a task on a new thread and waits for it. It is not run if no thread can be made. The thread's locale is UTF-8,
 * where that matters: a JVM that is started in the plain C locale cannot open a file whose name is not ASCII.
 */
void platform_run_on_new_thread(void (*task)(void *), void *data);

/* Has the calling thread leave the JVM when it ends. */
void platform_detach_at_thread_exit(JavaVM *vm);

/* Call these before and after starting a JVM. They give the host back all the signals that the JVM can do without. */
void platform_save_signals(void);
void platform_restore_signals(bool jvm_runs);

#endif
