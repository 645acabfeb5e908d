/* The core of ptrace: stopping a child, reading and writing its memory, and letting it go. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <sys/ptrace.h>

static volatile long cell = 5;

static const char *next_event(pid_t child)
{
    int status;
    return waitpid(child, &status, WUNTRACED) < 0 ? errno_name(errno) : status_name(status);
}

SCENARIO(refusals)
{
    CHECK("ptrace.absent", sys(ptrace, PTRACE_ATTACH, ABSENT_PID));
    CHECK("ptrace.attach_to_self", sys(ptrace, PTRACE_ATTACH, getpid()));
    CHECK("ptrace.not_traced", sys(ptrace, PTRACE_CONT, idle_child()));
}

SCENARIO(tracing)
{
    siginfo_t info = {0};
    long word = 0;
    pid_t child = CHILD(sys(ptrace, PTRACE_TRACEME), send_self(SIGUSR1), _exit(cell));
    TEXT("ptrace.signal_stops_tracee", next_event(child));
    TEXT("ptrace.getsiginfo",
         sys(ptrace, PTRACE_GETSIGINFO, child, 0, &info) ? errno_name(errno) : describe(info));
    CHECK("ptrace.peek", sys(ptrace, PTRACE_PEEKDATA, child, &cell, &word) ?: word);
    CHECK("ptrace.poke", sys(ptrace, PTRACE_POKEDATA, child, &cell, 42));
    TEXT("ptrace.continue_drops_signal",
         sys(ptrace, PTRACE_CONT, child) ? errno_name(errno) : next_event(child));
}
