/* Which parts of a process's state pass through fork, and which through execve. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <fenv.h>
#include <sys/auxv.h>
#include <sys/prctl.h>

enum { KEPT_FD = 30, CLOEXEC_FD = 31 };

static const char *disposition(int signal)
{
    struct sigaction action;
    must(sigaction(signal, NULL, &action));
    const char *kind = action.sa_handler == SIG_DFL   ? "default"
                       : action.sa_handler == SIG_IGN ? "ignored"
                                                      : "handled";
    return format("%s%s", kind, action.sa_flags & SA_RESTART ? " with SA_RESTART" : "");
}

static void change_everything(void)
{
    int timer;
    must(dup2(file_with("file", "0123456789"), KEPT_FD));
    must(dup3(KEPT_FD, CLOEXEC_FD, O_CLOEXEC));
    must(lseek(KEPT_FD, 4, SEEK_SET));
    must(fchdir(new_folder("inner")));
    umask(027);
    catch_signal(SIGUSR1, SA_RESTART);
    catch_signal(SIGSEGV, 0);
    signal(SIGUSR2, SIG_IGN);
    signal(SIGBUS, SIG_IGN);
    block(BIT(SIGTERM) | BIT(SIGSEGV) | BIT(REALTIME_LOW) | BIT(LAST_SIGNAL));
    send_self(SIGTERM);
    raise(REALTIME_LOW);
    must(sigaltstack(&(stack_t){.ss_sp = scratch, .ss_size = sizeof scratch}, NULL));
    alarm(1000);
    must(sys(timer_create, CLOCK_MONOTONIC, NULL, &timer));
    set_limit(RLIMIT_NOFILE, 99);
    set_limit(RLIMIT_STACK, 4 << 20);
    set_limit(RLIMIT_DATA, 1L << 40);
    must(prctl(PR_SET_PDEATHSIG, SIGHUP));
    must(prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L));
    must(prctl(PR_SET_KEEPCAPS, 1L));
    must(prctl(PR_SET_TIMERSLACK, 12345L));
    must(prctl(PR_SET_CHILD_SUBREAPER, 1L));
    must(setpriority(PRIO_PROCESS, 0, 19));
    fesetround(FE_UPWARD);
    CHILD();
}

static long limit(int resource)
{
    struct rlimit value;
    return getrlimit(resource, &value) ?: (long)value.rlim_cur;
}

static void observe(const char *call)
{
#define AFTER(what) format("%s.inherits_" what, call)
    stack_t stack;
    int number = -2;
    CHECK(AFTER("position"), position(KEPT_FD));
    CHECK(AFTER("cloexec_descriptor"), closes_on_exec(CLOEXEC_FD));
    TEXT(AFTER("working_folder"), strrchr(getcwd(scratch, PATH_MAX), '/'));
    OCTAL(AFTER("umask"), umask(0));
    TEXT(AFTER("handler"), disposition(SIGUSR1));
    TEXT(AFTER("fault_handler"), disposition(SIGSEGV));
    TEXT(AFTER("ignored_signal"), disposition(SIGUSR2));
    TEXT(AFTER("ignored_fault"), disposition(SIGBUS));
    TEXT(AFTER("untouched_sigpipe"), disposition(SIGPIPE));
    TEXT(AFTER("signal_mask"), set_names(blocked_set()));
    TEXT(AFTER("pending_signals"), pending());
    CHECK(AFTER("alternate_stack"), sigaltstack(NULL, &stack) ?: (long)stack.ss_size);
    FACT(AFTER("alarm"), alarm(0));
    CHECK(AFTER("posix_timer"), sys(timer_getoverrun, 0));
    CHECK(AFTER("descriptor_limit"), limit(RLIMIT_NOFILE));
    CHECK(AFTER("stack_limit"), limit(RLIMIT_STACK));
    CHECK(AFTER("data_limit"), limit(RLIMIT_DATA));
    SIGNAL(AFTER("parent_death_signal"), prctl(PR_GET_PDEATHSIG, &number) ?: number);
    CHECK(AFTER("subreaper"), prctl(PR_GET_CHILD_SUBREAPER, &number) ?: number);
    CHECK(AFTER("no_new_privs"), sys(prctl, PR_GET_NO_NEW_PRIVS));
    CHECK(AFTER("keepcaps"), sys(prctl, PR_GET_KEEPCAPS));
    CHECK(AFTER("timer_slack"), sys(prctl, PR_GET_TIMERSLACK));
    CHECK(AFTER("niceness"), getpriority(PRIO_PROCESS, 0));
    FACT(AFTER("rounding_mode"), fegetround() == FE_UPWARD);
    OK(AFTER("children"), wait(NULL));
}

ROLE(observer)
{
    observe("execve");
    FACT("execve.keeps_pid", getpid() == atoi(probe_argv[1]));
    CHECK("execve.auxv_page_size", getauxval(AT_PAGESZ));
    CHECK("execve.auxv_clock_ticks", getauxval(AT_CLKTCK));
    CHECK("execve.auxv_secure", getauxval(AT_SECURE));
    CHECK("execve.auxv_base_of_static", getauxval(AT_BASE));
    CHECK("execve.auxv_header_size", getauxval(AT_PHENT));
    TEXT("execve.auxv_platform", (char *)getauxval(AT_PLATFORM));
    FACT("execve.auxv_ids", getauxval(AT_UID) == getuid() && getauxval(AT_EGID) == getegid());
    FACT("execve.auxv_random", !all_bytes_are((void *)getauxval(AT_RANDOM), 0, 16));
    FACT("execve.auxv_vdso",
         getauxval(AT_SYSINFO_EHDR) && !memcmp((void *)getauxval(AT_SYSINFO_EHDR), "\177ELF", 4));
    CHECK("execve.stack_alignment", (uintptr_t)(probe_argv - 1) % 16);
}

SCENARIO(through_fork)
{
    change_everything();
    ending_of(CHILD(observe("clone")));
}

SCENARIO(through_exec)
{
    change_everything();
    exec(SELF, STRINGS("probe", format("%d", getpid())), AS_ROLE("observer"));
}

SCENARIO(through_failed_exec)
{
    change_everything();
    make_file("text", "not a program", 0755);
    CHECK("execve.fails_late", sys(execve, "text", STRINGS("p"), NULL));
    CHECK("execve.failure_keeps_cloexec_descriptor", closes_on_exec(CLOEXEC_FD));
    TEXT("execve.failure_keeps_handler", disposition(SIGUSR1));
    TEXT("execve.failure_keeps_pending", pending());
    CHECK("execve.failure_keeps_timer", sys(timer_getoverrun, 0));
}
