#include "bridge.h"
#include "jvm.h"
#include "platform.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define GATEWAY "ac.motion.ffi.Gateway"
#define RUNTIME_FOLDER "acmotion-runtime"

/* ForeignFunctions.ERROR_BYTES is the same. */
static _Thread_local char last_error[1024];

/* These are written under the lock, before `started` is set. */
static JavaVM *vm;
static jclass gateway;
static jmethodID find_method;
static jmethodID call_method;
static atomic_bool started;

const char *acm_last_error(void) {
    return last_error;
}

acm_status bridge_fail(acm_status status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(last_error, sizeof last_error, format, values);
    va_end(values);
    return status;
}

/* The native methods of Gateway, through which Java reaches the caller's memory. */

static void JNICALL read_memory(JNIEnv *env, jclass owner, jlong address, jbyteArray dest, jint length) {
    (void)owner;
    (*env)->SetByteArrayRegion(env, dest, 0, length, (const jbyte *)(intptr_t)address);
}

static void JNICALL write_memory(JNIEnv *env, jclass owner, jlong address, jbyteArray source, jint length) {
    (void)owner;
    (*env)->GetByteArrayRegion(env, source, 0, length, (jbyte *)(intptr_t)address);
}

static jlong JNICALL text_length(JNIEnv *env, jclass owner, jlong address) {
    (void)env;
    (void)owner;
    return (jlong)strlen((const char *)(intptr_t)address);
}

/* This thread's way into the JVM, or NULL. */
static JNIEnv *attach(void) {
    void *env = NULL;
    if ((*vm)->GetEnv(vm, &env, JNI_VERSION_10) == JNI_EDETACHED &&
        (*vm)->AttachCurrentThreadAsDaemon(vm, &env, NULL) == JNI_OK) {
        platform_detach_at_thread_exit(vm);
    }
    return env;
}

static acm_status fail_to_attach(void) {
    return bridge_fail(ACM_INTERNAL, "This thread cannot enter the JVM. Its stack may be too small.");
}

static bool bind_gateway(JNIEnv *env, jclass found) {
    const JNINativeMethod natives[] = {{"readMemory", "(J[BI)V", (void *)read_memory},
                                       {"writeMemory", "(J[BI)V", (void *)write_memory},
                                       {"textLength", "(J)J", (void *)text_length}};
    return found && (*env)->RegisterNatives(env, found, natives, sizeof natives / sizeof *natives) == JNI_OK &&
           (find_method = (*env)->GetStaticMethodID(env, found, "find", "(J)I")) &&
           (call_method = (*env)->GetStaticMethodID(env, found, "call", "(IJJJJJJJJ)I")) &&
           (gateway = (*env)->NewGlobalRef(env, found));
}

static acm_status start(const char *runtime, const char *const *options, size_t option_count) {
    char beside[PLATFORM_PATH_BYTES];
    if (!runtime) {
        if (!platform_path_beside_library(RUNTIME_FOLDER, beside)) {
            return bridge_fail(ACM_NO_RUNTIME, "The library cannot tell where it is. Name its runtime to acm_start.");
        }
        runtime = beside;
    }
    acm_status status = vm ? ACM_OK : jvm_join_or_start(runtime, options, option_count, &vm);
    if (status != ACM_OK) {
        return status;
    }
    JNIEnv *env = attach();
    if (!env || (*env)->PushLocalFrame(env, 32) != JNI_OK) {
        return fail_to_attach();
    }
    bool bound = bind_gateway(env, jvm_load_class(env, runtime, GATEWAY));
    (*env)->ExceptionClear(env);
    (*env)->PopLocalFrame(env, NULL);
    if (!bound) {
        return bridge_fail(ACM_NO_RUNTIME, "The JVM cannot load " GATEWAY " from %s. It needs that whole folder, and "
                                           "Java 17 or newer.", runtime);
    }
    started = true;
    return ACM_OK;
}

acm_status acm_start(const char *runtime, const char *const *options, size_t option_count) {
    for (size_t i = 0; i < option_count; i++) {
        if (!options || !options[i]) {
            return bridge_fail(ACM_BAD_ARGUMENT, "acm_start: an option is NULL.");
        }
    }
    platform_lock();
    acm_status status = started ? bridge_fail(ACM_WRONG_STATE, "acm_start: the library has started already.")
                                : start(runtime, options, option_count);
    platform_unlock();
    return status;
}

static acm_status start_with_defaults(void) {
    platform_lock();
    acm_status status = started ? ACM_OK : start(NULL, NULL, 0);
    platform_unlock();
    return status;
}

/* Gateway catches everything, so this is for a JVM that has no stack or memory left to do so. */
static bool threw(JNIEnv *env, const char *name) {
    if (!(*env)->ExceptionCheck(env)) {
        return false;
    }
    (*env)->ExceptionClear(env);
    bridge_fail(ACM_INTERNAL, "%s: the JVM is out of stack or memory.", name);
    return true;
}

acm_status bridge_call(atomic_int *function, const char *name, const uint64_t arguments[BRIDGE_ARGUMENTS]) {
    acm_status status = started ? ACM_OK : start_with_defaults();
    if (status != ACM_OK) {
        return status;
    }
    JNIEnv *env = attach();
    if (!env) {
        return fail_to_attach();
    }
    if (!*function) {
        jint number = (*env)->CallStaticIntMethod(env, gateway, find_method, (jlong)(intptr_t)name);
        if (threw(env, name)) {
            return ACM_INTERNAL;
        }
        if (!number) {
            return bridge_fail(ACM_NO_RUNTIME, "%s: the runtime is older than the library.", name);
        }
        *function = number;
    }
    jvalue values[2 + BRIDGE_ARGUMENTS] = {{.i = *function}, {.j = (jlong)(intptr_t)last_error}};
    for (int i = 0; i < BRIDGE_ARGUMENTS; i++) {
        values[2 + i].j = (jlong)arguments[i];
    }
    status = (acm_status)(*env)->CallStaticIntMethodA(env, gateway, call_method, values);
    return threw(env, name) ? ACM_INTERNAL : status;
}
