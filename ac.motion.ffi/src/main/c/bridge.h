/* The way into Java: starts or joins a JVM, and calls ac.motion.ffi.Gateway. */
#ifndef ACM_BRIDGE_H
#define ACM_BRIDGE_H

#include "acmotion.h"

#include <stdatomic.h>

#define BRIDGE_ARGUMENTS 7

/* Calls the Java function of a name. `function` starts as 0, and keeps that function's number. */
acm_status bridge_call(atomic_int *function, const char *name, const uint64_t arguments[BRIDGE_ARGUMENTS]);

/* Sets this thread's last error as printf would, and returns the status. */
acm_status bridge_fail(acm_status status, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
