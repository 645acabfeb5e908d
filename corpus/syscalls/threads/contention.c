/* Threads, forks, execs and signals all at once: an emulator's locks and windows show here. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <linux/futex.h>
#include <spawn.h>

enum { ROUNDS = 40, SIGNALS = 2000 };

ROLE(quit) { _exit(9); }

static void *return_at_once(void *result) { return result; }

static void *churn(void *unused)
{
    for (;;) {
        /* Linux refuses new threads while another thread execs. */
        pthread_t thread;
        if (pthread_create(&thread, NULL, return_at_once, NULL) == 0)
            join(thread);
        munmap(mapped(PAGE, READ_WRITE | PROT_EXEC, ANONYMOUS, -1), PAGE);
        catch_signal(SIGUSR2, 0);
    }
    return unused;
}

static bool ends_with_9(pid_t child) { return !strcmp(ending_of(child), "exit 9"); }

static int forks_that_start_threads(void)
{
    int good = 0;
    for (int round = 0; round < ROUNDS; round++)
        good += ends_with_9(CHILD(_exit(join(start_thread(return_at_once, (void *)9)))));
    return good;
}

static int spawns(void)
{
    int good = 0;
    for (int round = 0; round < ROUNDS; round++) {
        pid_t child;
        good += !posix_spawn(&child, SELF, NULL, NULL, STRINGS("probe"), AS_ROLE("quit")) &&
                ends_with_9(child);
    }
    return good;
}

SCENARIO(busy_parent)
{
    start_thread(churn, NULL);
    CHECK("clone.forks_beside_busy_threads", forks_that_start_threads());
    CHECK("clone.spawns_beside_busy_threads", spawns());
    ENDING("execve.beside_busy_threads", start_thread(churn, NULL), become("quit"));
}

static int answered;

/* A sleep that misses the handler's change to the word lasts for ever. */
static void answer(int signal, siginfo_t *info, void *context)
{
    (void)signal, (void)info, (void)context;
    __atomic_add_fetch(&answered, 1, __ATOMIC_SEQ_CST);
}

static void *await_signals(void *seen)
{
    for (int count; (count = __atomic_load_n(&answered, __ATOMIC_SEQ_CST)) < SIGNALS;)
        sys(futex, &answered, FUTEX_WAIT_PRIVATE, count);
    return seen;
}

static int storm(void)
{
    pthread_t target = start_thread(await_signals, NULL);
    for (int sent = 0; sent < SIGNALS;)
        sent += pthread_kill(target, REALTIME_LOW) == 0;
    join(target);
    return answered;
}

SCENARIO(signal_storm)
{
    handle(REALTIME_LOW, answer, SA_RESTART);
    CHECK("tkill.storm_loses_nothing", storm());
}
