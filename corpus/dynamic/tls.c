/* Thread-local storage of the program, of a library that it starts with, and of one loaded later. */
#include "probe.h"

#include <dlfcn.h>
#include <pthread.h>

static _Thread_local int own_counter = 7;
static _Thread_local char own_zeroes[5000];
static _Thread_local volatile int seen_by_handler;
static int (*count)(void);
static void *(*aligned_address)(void);
static pthread_barrier_t loaded;

static void on_signal(int number)
{
    (void)number;
    seen_by_handler = own_counter;
}

static void observe(const char *who)
{
    CHECK(format("%s.program.initial", who), own_counter++);
    CHECK(format("%s.program.zeroed", who), own_zeroes[sizeof own_zeroes - 1]++);
    CHECK(format("%s.library.first", who), count());
    CHECK(format("%s.library.second", who), count());
    CHECK(format("%s.library.misalignment", who), (uintptr_t)aligned_address() % 256);
    raise(SIGUSR1);
    CHECK(format("%s.handler", who), seen_by_handler);
}

static void *observe_once_loaded(void *who)
{
    pthread_barrier_wait(&loaded);
    observe(who);
    return NULL;
}

IN_PLACE(threads)
{
    signal(SIGUSR1, on_signal);
    pthread_barrier_init(&loaded, NULL, 2);
    pthread_t thread;
    pthread_create(&thread, NULL, observe_once_loaded, "older_thread");

    FACT("library.was_preloaded", dlsym(RTLD_DEFAULT, "library_count"));
    void *library = dlopen("./library.so", RTLD_NOW);
    TEXT("library.open", library ? "ok" : dlerror());
    count = dlsym(library, "library_count");
    aligned_address = dlsym(library, "library_aligned_address");
    observe("main");
    CHECK("main.dlsym", *(int *)dlsym(library, "library_counter"));

    pthread_barrier_wait(&loaded);
    pthread_join(thread, NULL);
    pthread_create(&thread, NULL, observe_once_loaded, "newer_thread");
    pthread_barrier_wait(&loaded);
    pthread_join(thread, NULL);
    CHECK("main.afterwards", count());
    ENDING("child.inherits", _exit(count() % 100));
}
