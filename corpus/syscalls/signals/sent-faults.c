/* SIGSEGV and SIGBUS sent like any other signal. An emulator needs both for itself. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <sys/signalfd.h>

ROLE(report) { SAY("%s pending, %s blocked", pending(), set_names(blocked_set())); }

static long bad_pointer(void) { return sys(rt_sigaction, SIGUSR1, UNMAPPED, NULL, SET_SIZE); }

/* Sleeps while a child sends the signal. */
static long sleep_through(int signal)
{
    pid_t sleeper = getpid();
    pid_t sender = CHILD(nanosleep(MILLISECONDS(10), NULL), kill(sleeper, signal));
    long result = sys(nanosleep, MILLISECONDS(60), NULL);
    await_child(sender, WEXITED);
    return result;
}

SCENARIO(blocked)
{
    struct signalfd_siginfo record = {0};
    catch_signal(SIGSEGV, 0);
    block(BIT(SIGSEGV) | BIT(SIGBUS));
    CHECK("rt_sigaction.efault_with_faults_blocked", bad_pointer());
    CHECK("nanosleep.outlasts_blocked_sigbus", sleep_through(SIGBUS));
    send_self(SIGSEGV);
    TEXT("kill.blocked_faults_wait", pending());
    CHECK("rt_sigaction.efault_with_faults_pending", bad_pointer());
    CHECK("rt_sigaction.read_only_with_faults_pending",
          sys(rt_sigaction, SIGUSR1, NULL, read_only_page(), SET_SIZE));
    catch_signal(SIGUSR1, 0);
    CHECK("kill.handler_runs_with_faults_pending", (send_self(SIGUSR1), caught[SIGUSR1]));
    int fd = must(sys(signalfd4, -1, SET(BIT(SIGBUS)), SET_SIZE, SFD_NONBLOCK));
    SIGNAL("signalfd4.reads_sigbus", read(fd, &record, sizeof record) < 0 ? 0 : record.ssi_signo);
    CHECK("rt_sigsuspend.ended_by_sigsegv", sys(rt_sigsuspend, SET(0), SET_SIZE));
    TEXT("kill.sigsegv_keeps_its_code", describe(last_caught));
    CHECK("rt_sigaction.efault_after_sent_faults", bad_pointer());
    OUTPUT("execve.keeps_pending_sigsegv", send_self(SIGSEGV), become("report"));
}

SCENARIO(ignored)
{
    block(BIT(SIGBUS));
    send_self(SIGBUS);
    signal(SIGBUS, SIG_IGN);
    signal(SIGSEGV, SIG_IGN);
    TEXT("rt_sigaction.ignoring_discards_sigbus", pending());
    CHECK("nanosleep.outlasts_ignored_sigsegv", sleep_through(SIGSEGV));
    CHECK("rt_sigaction.efault_with_faults_ignored", bad_pointer());
}

/* An emulator's own C library may want signals 32 and 33 for its threads. */
SCENARIO(library_signals)
{
    for (int number = 32; number <= 33; number++)
        ENDING(format("tkill.signal_%d_after_first_thread", number), idle_thread(),
               unblock(BIT(number)), sys(tkill, gettid(), number));
}
