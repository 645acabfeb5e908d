/* Process groups and sessions. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

ROLE(waits) { idle(); }

SCENARIO(process_groups)
{
    pid_t self = sys(getpid), child = idle_child(), sibling = idle_child();
    FACT("gettid.main_thread_is_pid", sys(gettid) == self);
    ENDING("getppid.is_parent", _exit(sys(getppid) == self));
    FACT("getpgid.inherited", sys(getpgid, child) == sys(getpgid, 0));
    CHECK("getpgid.absent", sys(getpgid, ABSENT_PID));
    CHECK("getpgid.negative", sys(getpgid, -1));
    FACT("setpgid.child_leads", !sys(setpgid, child, 0) && getpgid(child) == child);
    FACT("setpgid.joins_sibling", !sys(setpgid, sibling, child) && getpgid(sibling) == child);
    CHECK("setpgid.negative_group", sys(setpgid, 0, -1));
    CHECK("setpgid.absent_group", sys(setpgid, 0, ABSENT_PID));
    CHECK("setpgid.absent_process", sys(setpgid, ABSENT_PID, 0));
    CHECK("setpgid.parent", sys(setpgid, getppid(), self));
    CHECK("kill.group", sys(kill, -child, SIGTERM));
    SHOW("kill.group_reaches_all", "%s %s", ending_of(child), ending_of(sibling));
    CHECK("kill.empty_group", sys(kill, -child, 0));
    child = idle_child();
    block(BIT(SIGUSR1));
    CHECK("kill.own_group", sys(kill, 0, SIGUSR1));
    SHOW("kill.own_group_includes_self", "%s %s", pending(), ending_of(child));
    CHECK("setpgid.thread", sys(setpgid, idle_thread(), 0));
}

SCENARIO(after_exec)
{
    struct channel until_exec = pipe_with("", O_CLOEXEC);
    pid_t child = CHILD(become("waits"));
    close(until_exec.writer);
    drained(until_exec.reader);
    CHECK("setpgid.child_after_exec", sys(setpgid, child, 0));
}

SCENARIO(sessions)
{
    pid_t group = getpgrp();
    OK("setsid.group_leader", sys(setsid));
    CHECK("getsid.absent", sys(getsid, ABSENT_PID));
    FACT("getsid.inherited", sys(getsid, 0) == sys(getsid, getppid()));
    pid_t leader = await_child(
        CHILD({
            FACT("setsid.returns_pid", sys(setsid) == getpid());
            FACT("setsid.leads_session_and_group", getsid(0) == getpid() && getpgrp() == getpid());
            OK("setsid.twice", sys(setsid));
            CHECK("setpgid.session_leader", sys(setpgid, 0, 0));
            CHECK("setpgid.group_of_other_session", sys(setpgid, CHILD(), group));
            OK("setsid.no_terminal", open("/dev/tty", O_RDWR));
            CHECK("kill.orphaned_group_ignores_tstp", raise(SIGTSTP));
        }),
        WEXITED | WSTOPPED);
    FACT("getsid.of_zombie", sys(getsid, leader) == leader);
    CHECK("setpgid.child_in_other_session", sys(setpgid, leader, 0));
    killed(leader);
}

SCENARIO(orphaned_group)
{
    struct channel report = pipe_with("", 0);
    ending_of(CHILD({
        must(setsid());
        await_child(CHILD({
                        setpgid(0, 0);
                        block(BIT(SIGHUP) | BIT(SIGCONT));
                        raise(SIGSTOP);
                        put(report.writer, format("%s, ", describe(take(BIT(SIGHUP)))));
                        put(report.writer, describe(take(BIT(SIGCONT))));
                    }),
                    WSTOPPED);
    }));
    close(report.writer);
    TEXT("exit_group.hangs_up_stopped_orphans", drained(report.reader));
}
