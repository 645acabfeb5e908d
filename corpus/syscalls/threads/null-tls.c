/* clone with CLONE_SETTLS and a null pointer, which Rosetta is reported to hang on at times. It
 * has a probe of its own so that a mode can skip it and lose nothing else. */
#include "probe.h"

#include <linux/futex.h>
#include <sched.h>

/* musl's bare wrapper; its public one refuses CLONE_SETTLS. */
int __clone(int (*)(void *), void *stack, int flags, void *, pid_t *, void *tls, pid_t *cleared);

static char stack[64 << 10] __attribute__((aligned(16)));

/* Runs with no thread pointer, so it may not call libc. */
__attribute__((no_stack_protector)) static int note(void *ran)
{
    *(volatile bool *)ran = true;
    return 7;
}

static bool thread_runs(void)
{
    static pid_t thread;
    static bool ran;
    int flags = CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_THREAD | CLONE_SETTLS |
                CLONE_PARENT_SETTID | CLONE_CHILD_CLEARTID;
    if (__clone(note, stack + sizeof stack, flags, &ran, &thread, NULL, &thread) < 0)
        return false;
    for (pid_t id; (id = __atomic_load_n(&thread, __ATOMIC_ACQUIRE));)
        sys(futex, &thread, FUTEX_WAIT, id);
    return ran;
}

SCENARIO(null_thread_pointer)
{
    bool ran;
    FACT("clone.null_tls_thread_runs", thread_runs());
    TEXT("clone.null_tls_process",
         ending_of(must(
             __clone(note, stack + sizeof stack, CLONE_SETTLS | SIGCHLD, &ran, NULL, NULL, NULL))));
}
