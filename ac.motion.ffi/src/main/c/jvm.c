#include "jvm.h"
#include "bridge.h"
#include "platform.h"

#include <locale.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#define MOST_OPTIONS 128

typedef jint(JNICALL *list_function)(JavaVM **, jsize, jsize *);
typedef jint(JNICALL *create_function)(JavaVM **, void **, void *);

static const char *const DEFAULT_OPTIONS[] = {
    "--add-modules=ac.motion.ffi",
    /* A small heap that grows as needed, and no collector threads to compete with the host's. */
    "-XX:+UseSerialGC",
    "-Xms48m",
    "-Xmn24m",
    /* The host keeps its signals, its limit on files, its standard output and all of its main thread's stack. */
    "-Xrs",
    "-XX:-MaxFDLimit",
    "-XX:-UsePerfData",
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
    "-Xss8m",
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:+DisablePrimordialThreadGuardPages",
    /* Warnings reach the host as notices. */
    "-Dorg.slf4j.simpleLogger.defaultLogLevel=error",
};

struct creation {
    create_function create;
    JavaVMInitArgs arguments;
    JavaVM *vm;
};

/* Where the creating thread goes if the JVM gives up, which would otherwise end the process. */
static _Thread_local jmp_buf *escape;

static void JNICALL on_abort(void) {
    if (escape) {
        longjmp(*escape, 1);
    }
}

static void create_jvm(void *data) {
    struct creation *creation = data;
    jmp_buf here;
    if (setjmp(here) == 0) {
        JavaVM *vm;
        void *env;
        escape = &here;
        if (creation->create(&vm, &env, &creation->arguments) == JNI_OK) {
            (*vm)->DetachCurrentThread(vm);
            creation->vm = vm;
        }
    }
    escape = NULL;
}

/* The JVM is made on a thread of its own, since it would take the caller's for its main thread. */
static JavaVM *create_with(create_function create, const char *const *options, size_t option_count) {
    enum { DEFAULT_COUNT = sizeof DEFAULT_OPTIONS / sizeof *DEFAULT_OPTIONS };
    JavaVMOption all[1 + DEFAULT_COUNT + MOST_OPTIONS] = {{"abort", (void *)on_abort}};
    jint count = 1;
    for (size_t i = 0; i < DEFAULT_COUNT + option_count; i++) {
        all[count++].optionString = (char *)(i < DEFAULT_COUNT ? DEFAULT_OPTIONS[i] : options[i - DEFAULT_COUNT]);
    }
    struct creation creation = {create, {JNI_VERSION_10, count, all, JNI_FALSE}, NULL};

    /* The JVM sets the locale from the environment, which would change how the host prints numbers. */
    char locale[1024];
    snprintf(locale, sizeof locale, "%s", setlocale(LC_ALL, NULL));
    platform_save_signals();
    platform_run_on_new_thread(create_jvm, &creation);
    platform_restore_signals(creation.vm != NULL);
    setlocale(LC_ALL, locale);
    return creation.vm;
}

acm_status jvm_join_or_start(const char *runtime, const char *const *options, size_t option_count, JavaVM **vm) {
    /* A process has only one try. */
    static bool tried;
    if (tried) {
        return bridge_fail(ACM_NO_RUNTIME, "The JVM failed to start earlier, and cannot be started again.");
    }
    list_function list = (list_function)platform_find_in_loaded_jvm("JNI_GetCreatedJavaVMs");
    jsize count = 0;
    if (list && list(vm, 1, &count) == JNI_OK && count > 0) {
        return ACM_OK;
    }
    if (option_count > MOST_OPTIONS) {
        return bridge_fail(ACM_BAD_ARGUMENT, "acm_start: there are more than %d options.", MOST_OPTIONS);
    }
    char cause[PLATFORM_PATH_BYTES];
    create_function create = (create_function)platform_load_jvm(runtime, "JNI_CreateJavaVM", cause);
    if (!create) {
        return bridge_fail(ACM_NO_RUNTIME, "There is no Java runtime in %s. Keep that folder beside the library, or "
                                           "name it to acm_start. (%s)", runtime, cause);
    }
    *vm = create_with(create, options, option_count);
    tried = true;
    return *vm ? ACM_OK
               : bridge_fail(ACM_NO_RUNTIME, "The Java runtime in %s did not start: it is damaged, or an option is "
                                             "wrong. It has written the cause to standard error.", runtime);
}

/* These helpers do nothing, and give NULL, once an exception is pending. */

static jobject new_object(JNIEnv *env, const char *type, const char *signature, jobject first, jobject second) {
    jclass found = (*env)->ExceptionCheck(env) ? NULL : (*env)->FindClass(env, type);
    jmethodID constructor = found ? (*env)->GetMethodID(env, found, "<init>", signature) : NULL;
    return constructor ? (*env)->NewObject(env, found, constructor, first, second) : NULL;
}

static jobject call_method(JNIEnv *env, jobject object, const char *name, const char *signature, jobject argument) {
    if ((*env)->ExceptionCheck(env) || !object) {
        return NULL;
    }
    jmethodID method = (*env)->GetMethodID(env, (*env)->GetObjectClass(env, object), name, signature);
    return method ? (*env)->CallObjectMethod(env, object, method, argument) : NULL;
}

static jstring new_string(JNIEnv *env, const char *text) {
    return (*env)->ExceptionCheck(env) ? NULL : (*env)->NewStringUTF(env, text);
}

/* The manifest of all.jar names the other jars. The loader has no parent, so that the host's libraries stay apart. */
static jobject new_class_loader(JNIEnv *env, const char *runtime) {
    jstring folder = new_string(env, runtime);
    jobject file = new_object(env, "java/io/File", "(Ljava/lang/String;Ljava/lang/String;)V", folder,
                              new_string(env, "jars/all.jar"));
    jobject uri = call_method(env, file, "toURI", "()Ljava/net/URI;", NULL);
    jobject url = call_method(env, uri, "toURL", "()Ljava/net/URL;", NULL);
    if ((*env)->ExceptionCheck(env)) {
        return NULL;
    }
    jobject urls = (*env)->NewObjectArray(env, 1, (*env)->GetObjectClass(env, url), url);
    return new_object(env, "java/net/URLClassLoader", "([Ljava/net/URL;Ljava/lang/ClassLoader;)V", urls, NULL);
}

jclass jvm_load_class(JNIEnv *env, const char *runtime, const char *name) {
    char slashed[256];
    snprintf(slashed, sizeof slashed, "%s", name);
    for (char *dot = strchr(slashed, '.'); dot; dot = strchr(dot, '.')) {
        *dot = '/';
    }
    jclass found = (*env)->FindClass(env, slashed);
    if (!found) {
        (*env)->ExceptionClear(env);
        jobject loader = new_class_loader(env, runtime);
        found = call_method(env, loader, "loadClass", "(Ljava/lang/String;)Ljava/lang/Class;", new_string(env, name));
    }
    return (*env)->ExceptionCheck(env) ? NULL : found;
}
