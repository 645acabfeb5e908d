/* Threads and the process around them: signals, fork, exec and exit. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <linux/membarrier.h>

static _Atomic pid_t handled_by;

static void note_thread(int signal, siginfo_t *info, void *context)
{
    note_signal(signal, info, context);
    handled_by = sys(gettid);
}

static pid_t next_handler(void)
{
    UNTIL(handled_by);
    return __c11_atomic_exchange(&handled_by, 0, __ATOMIC_SEQ_CST);
}

static void *report_signals(void *unused)
{
    TEXT("clone.thread_inherits_mask", set_names(blocked_set()));
    TEXT("rt_sigpending.thread_sees_only_shared", pending());
    block(BIT(SIGTERM));
    return unused;
}

SCENARIO(signal_routing)
{
    handle(SIGUSR1, note_thread, 0);
    handle(SIGSEGV, note_thread, 0);
    pid_t thread = idle_thread();
    FACT("tgkill.reaches_thread",
         !sys(tgkill, getpid(), thread, SIGUSR1) && next_handler() == thread);
    FACT("kill.prefers_main_thread", !sys(kill, getpid(), SIGUSR1) && next_handler() == getpid());
    block(BIT(SIGUSR1) | BIT(SIGSEGV));
    FACT("kill.finds_unblocked_thread", !sys(kill, getpid(), SIGUSR1) && next_handler() == thread);
    FACT("kill.sigsegv_finds_unblocked_thread",
         !sys(kill, getpid(), SIGSEGV) && next_handler() == thread);
    CHECK("kill.by_thread_id", sys(kill, thread, 0));
}

SCENARIO(signal_state)
{
    block(BIT(SIGUSR1) | BIT(SIGUSR2));
    send_self(SIGUSR1);
    raise(SIGUSR2);
    join(start_thread(report_signals, NULL));
    TEXT("rt_sigprocmask.is_per_thread", set_names(blocked_set()));
}

ROLE(introduces_itself)
{
    SAY("pid kept %d, is main thread %d, ", getpid() == atoi(probe_argv[0]),
        sys(gettid) == getpid());
    SAY("alone %d", sys(unshare, CLONE_THREAD) == 0);
}

static void *spin(void *unused)
{
    for (;;)
        peek(scratch);
    return unused;
}

static void *replace_process(void *unused)
{
    exec(SELF, STRINGS(format("%d", getpid())), AS_ROLE("introduces_itself"));
    return unused;
}

static void *end_process(void *code) { return (void *)sys(exit_group, code); }
static void *crash(void *unused) { return poke(UNMAPPED, 0), unused; }

static void *outlive_main(void *main_thread)
{
    join(main_thread);
    SAY("still here");
    return (void *)sys(exit_group, 6);
}

static void *fork_here(void *unused)
{
    ENDING("clone.fork_from_thread_is_main_thread", _exit(sys(gettid) == getpid()));
    return unused;
}

static void *leave_child(void *unused) { return (void)unused, (void *)(long)zombie(4); }

SCENARIO(endings)
{
    ENDING("exit_group.from_thread", start_thread(end_process, (void *)3), idle());
    ENDING("exit_group.with_spinning_thread", start_thread(spin, NULL), _exit(4));
    ENDING("exit.thread_fault_kills_process", start_thread(crash, NULL), idle());
    ENDING("tgkill.fatal_signal_kills_process", sys(tgkill, getpid(), idle_thread(), SIGTERM),
           idle());
    OUTPUT("exit.main_thread_first", start_thread(outlive_main, pthread_self()),
           pthread_exit(NULL));
    OUTPUT("execve.with_other_threads", start_thread(spin, NULL), idle_thread(),
           replace_process(NULL));
    OUTPUT("execve.from_second_thread", start_thread(replace_process, NULL), idle());
    join(start_thread(fork_here, NULL));
    TEXT("wait4.child_of_ended_thread", ending_of(join(start_thread(leave_child, NULL))));
    pid_t child = await_child(CHILD(start_thread(spin, NULL), raise(SIGSTOP)), WSTOPPED);
    TEXT("kill.stopped_threaded_process", killed(child));
}

static void *churn_mappings(void *unused)
{
    for (;;)
        munmap(mapped(PAGE, READ_WRITE, ANONYMOUS, -1), PAGE), sched_yield();
    return unused;
}

SCENARIO(forking_beside_busy_thread)
{
    int clean = 0;
    start_thread(churn_mappings, NULL);
    for (int i = 0; i < 10; i++)
        clean += !strcmp(ending_of(CHILD(poke(pages(1), 1))), "exit 0");
    CHECK("clone.fork_while_thread_maps", clean);
}

static _Thread_local int own = 7;
static _Atomic int total;

static void *count(void *unused)
{
    for (int i = 0; i < 1000; i++)
        total++, own++;
    return (void)unused, (void *)(long)own;
}

SCENARIO(many_threads)
{
    pthread_t threads[32];
    long sum = 0;
    FOR_EACH(thread, threads)
        *thread = start_thread(count, NULL);
    FOR_EACH(thread, threads)
        sum += join(*thread);
    CHECK("clone.threads_share_memory", total);
    CHECK("clone.threads_have_own_tls", sum);
}

SCENARIO(barriers)
{
    idle_thread();
    FACT("membarrier.query",
         sys(membarrier, MEMBARRIER_CMD_QUERY) > MEMBARRIER_CMD_PRIVATE_EXPEDITED);
    CHECK("membarrier.unregistered", sys(membarrier, MEMBARRIER_CMD_PRIVATE_EXPEDITED));
    CHECK("membarrier.register", sys(membarrier, MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED));
    CHECK("membarrier.registered", sys(membarrier, MEMBARRIER_CMD_PRIVATE_EXPEDITED));
    CHECK("membarrier.two_commands", sys(membarrier, 3));
    CHECK("membarrier.any_flag", sys(membarrier, MEMBARRIER_CMD_QUERY, 1));
}

/* A C library needs either a working rseq or ENOSYS, and nothing in between. */
SCENARIO(restartable_sequences)
{
    enum { SIGNATURE = 0x53053053 };
    static _Alignas(32) struct {
        uint32_t cpu_at_start, cpu, rest[6];
    } area = {.cpu = -1};
    FACT("rseq.works_or_is_refused",
         sys(rseq, &area, sizeof area, 0, SIGNATURE) ? errno == ENOSYS : area.cpu != -1U);
    FACT("rseq.misaligned_is_not_accepted", sys(rseq, scratch + 4, sizeof area, 0, SIGNATURE) < 0);
}
