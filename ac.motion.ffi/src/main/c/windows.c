#include "platform.h"

#include <stdio.h>
#include <string.h>
#include <windows.h>

static SRWLOCK lock = SRWLOCK_INIT;

void platform_lock(void) {
    AcquireSRWLockExclusive(&lock);
}

void platform_unlock(void) {
    ReleaseSRWLockExclusive(&lock);
}

bool platform_path_beside_library(const char *name, char path[PLATFORM_PATH_BYTES]) {
    /* Pinned, because threads that have called the library call it again as they end. */
    DWORD flags = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN;
    HMODULE library;
    wchar_t wide[PLATFORM_PATH_BYTES];
    char file[PLATFORM_PATH_BYTES];
    if (!GetModuleHandleExW(flags, (LPCWSTR)(void *)&lock, &library) ||
        !GetModuleFileNameW(library, wide, PLATFORM_PATH_BYTES) ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, file, sizeof file, NULL, NULL)) {
        return false;
    }
    int folder_length = (int)(strrchr(file, '\\') - file);
    return snprintf(path, PLATFORM_PATH_BYTES, "%.*s\\%s", folder_length, file, name) < PLATFORM_PATH_BYTES;
}

platform_function platform_find_in_loaded_jvm(const char *name) {
    HMODULE jvm = GetModuleHandleW(L"jvm.dll");
    return jvm ? (platform_function)GetProcAddress(jvm, name) : NULL;
}

static bool full_path(const char *folder, const char *name, wchar_t full[PLATFORM_PATH_BYTES]) {
    char path[PLATFORM_PATH_BYTES];
    wchar_t wide[PLATFORM_PATH_BYTES];
    snprintf(path, sizeof path, "%s\\%s", folder, name);
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, PLATFORM_PATH_BYTES) &&
           GetFullPathNameW(wide, PLATFORM_PATH_BYTES, full, NULL);
}

platform_function platform_load_jvm(const char *runtime, const char *name, char cause[PLATFORM_PATH_BYTES]) {
    /* The JVM needs the C run-time libraries in bin. */
    wchar_t path[PLATFORM_PATH_BYTES];
    bool found = full_path(runtime, "lib\\modules", path) && GetFileAttributesW(path) != INVALID_FILE_ATTRIBUTES &&
                 full_path(runtime, "bin", path) && AddDllDirectory(path) &&
                 full_path(runtime, "bin\\server\\jvm.dll", path);
    HMODULE jvm = found ? LoadLibraryExW(path, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS) : NULL;
    FARPROC function = jvm ? GetProcAddress(jvm, name) : NULL;
    if (!function) {
        snprintf(cause, PLATFORM_PATH_BYTES, "Windows error %lu", GetLastError());
    }
    return (platform_function)function;
}

struct job {
    void (*task)(void *);
    void *data;
};

static DWORD WINAPI run_job(void *data) {
    struct job *job = data;
    job->task(job->data);
    return 0;
}

void platform_run_on_new_thread(void (*task)(void *), void *data) {
    struct job job = {task, data};
    HANDLE thread = CreateThread(NULL, 0, run_job, &job, 0, NULL);
    if (thread) {
        WaitForSingleObject(thread, INFINITE);
        CloseHandle(thread);
    }
}

static DWORD attached;

static void WINAPI detach(void *data) {
    JavaVM *vm = data;
    (*vm)->DetachCurrentThread(vm);
}

static BOOL CALLBACK create_key(INIT_ONCE *once, void *parameter, void **context) {
    (void)once;
    (void)parameter;
    (void)context;
    attached = FlsAlloc(detach);
    return TRUE;
}

void platform_detach_at_thread_exit(JavaVM *vm) {
    static INIT_ONCE once = INIT_ONCE_STATIC_INIT;
    InitOnceExecuteOnce(&once, create_key, NULL, NULL);
    FlsSetValue(attached, vm);
}

/* On Windows the JVM takes only its own exceptions, and -Xrs keeps it from the console's events. */

void platform_save_signals(void) {}

void platform_restore_signals(bool jvm_runs) {
    (void)jvm_runs;
}
