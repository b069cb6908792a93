/* Finding a JVM, and our classes in it. Call these under the lock. */
#ifndef ACM_JVM_H
#define ACM_JVM_H

#include "acmotion.h"

#include <jni.h>

/* Gives the JVM that the process has, or else starts the runtime's. */
acm_status jvm_join_or_start(const char *runtime, const char *const *options, size_t option_count, JavaVM **vm);

/* A class that the JVM has or, as in a JVM that we have joined, one from the runtime's jars. NULL if there is none. */
jclass jvm_load_class(JNIEnv *env, const char *runtime, const char *name);

#endif
