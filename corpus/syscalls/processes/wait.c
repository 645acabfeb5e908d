/* How children end, stop and continue, as wait4, waitid and SIGCHLD tell it. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <sys/prctl.h>

static int status;

static const char *wait_for(pid_t which, int options)
{
    long found = sys(wait4, which, &status, options, NULL);
    return found < 0 ? errno_name(errno) : found ? status_name(status) : "nothing yet";
}

static const char *child_event(siginfo_t info)
{
    return format("%s %d", describe(info), info.si_status);
}

static const char *wait_id(idtype_t type, id_t id, int options)
{
    siginfo_t info;
    memset(&info, 0x55, sizeof info);
    return sys(waitid, type, id, &info, options, NULL) ? errno_name(errno) : child_event(info);
}

SCENARIO(exits)
{
    ENDING("exit_group.code", sys(exit_group, 42));
    ENDING("exit_group.keeps_low_byte", sys(exit_group, 0x1234));
    ENDING("exit_group.code_139_is_no_signal", sys(exit_group, 139));
    ENDING("exit.last_thread", sys(exit, 7));
    ENDING("exit_group.ends_other_threads", idle_thread(), sys(exit_group, 5));
    HEX("wait4.raw_exit_status", sys(wait4, zombie(3), &status) < 0 ? -1 : status);
    pid_t child = zombie(0);
    CHECK("kill.zombie", sys(kill, child, SIGKILL));
    FACT("wait4.returns_pid", sys(wait4, -1, NULL, 0, NULL) == child);
    TEXT("wait4.twice", wait_for(child, 0));
    CHECK("kill.reaped", sys(kill, child, 0));
}

SCENARIO(arguments)
{
    TEXT("wait4.no_children", wait_for(-1, 0));
    TEXT("wait4.no_children_nohang", wait_for(-1, WNOHANG));
    TEXT("waitid.no_children", wait_id(P_ALL, 0, WEXITED));
    pid_t child = idle_child();
    status = 77;
    TEXT("wait4.nohang", wait_for(child, WNOHANG));
    CHECK("wait4.nohang_leaves_status", status);
    TEXT("wait4.parent", wait_for(getppid(), 0));
    TEXT("wait4.int_min", wait_for(INT_MIN, 0));
    TEXT("wait4.nowait_refused", wait_for(child, WNOWAIT | WNOHANG));
    TEXT("wait4.clone_children_only", wait_for(child, __WCLONE | WNOHANG));
    TEXT("waitid.nohang_clears_info", wait_id(P_PID, child, WEXITED | WNOHANG));
    TEXT("waitid.no_event_chosen", wait_id(P_PID, child, WNOHANG));
    TEXT("waitid.unknown_option", wait_id(P_PID, child, WEXITED | 0x100));
    TEXT("waitid.unknown_type", wait_id(9, child, WEXITED));
    TEXT("waitid.pid_0", wait_id(P_PID, 0, WEXITED));
    CHECK("wait4.status_unmapped", sys(wait4, child = zombie(1), UNMAPPED, 0, NULL));
    TEXT("wait4.fault_still_reaps", wait_for(child, WNOHANG));
    CHECK("wait4.usage_unmapped", sys(wait4, zombie(1), NULL, 0, UNMAPPED));
    CHECK("waitid.info_unmapped", sys(waitid, P_PID, zombie(1), UNMAPPED, WEXITED, NULL));
    CHECK("waitid.info_null", sys(waitid, P_PID, zombie(1), NULL, WEXITED, NULL));
    CHECK("waitid.usage_unmapped", sys(waitid, P_PID, zombie(1), scratch, WEXITED, UNMAPPED));
    struct rusage usage = {0};
    FACT("waitid.reports_usage",
         !sys(waitid, P_PID, zombie(1), scratch, WEXITED, &usage) && usage.ru_minflt > 0);
}

SCENARIO(groups)
{
    pid_t outsider = await_child(CHILD(setpgid(0, 0), _exit(1)), WEXITED);
    TEXT("wait4.own_group_empty", wait_for(0, WNOHANG));
    zombie(2);
    zombie(3);
    TEXT("wait4.own_group_oldest_first", wait_for(0, 0));
    TEXT("waitid.own_group", wait_id(P_PGID, 0, WEXITED));
    TEXT("waitid.other_group_nowait", wait_id(P_PGID, outsider, WEXITED | WNOWAIT));
    TEXT("wait4.other_group", wait_for(-outsider, 0));
}

SCENARIO(stop_and_continue)
{
    block(BIT(SIGCHLD));
    pid_t child = idle_child();
    must(kill(child, SIGSTOP));
    siginfo_t info = take(BIT(SIGCHLD));
    TEXT("kill.stop_notice", child_event(info));
    FACT("kill.notice_names_child", info.si_pid == child && info.si_uid == getuid());
    TEXT("wait4.stop_not_asked_for", wait_for(child, WNOHANG));
    TEXT("waitid.stopped", wait_id(P_PID, child, WSTOPPED | WNOWAIT));
    TEXT("wait4.stopped", wait_for(child, WUNTRACED));
    TEXT("wait4.stop_reported_once", wait_for(child, WUNTRACED | WNOHANG));
    must(kill(child, SIGCONT));
    TEXT("kill.continue_notice", child_event(take(BIT(SIGCHLD))));
    TEXT("waitid.continued", wait_id(P_PID, child, WCONTINUED | WNOWAIT));
    TEXT("wait4.continued", wait_for(child, WCONTINUED));
    must(kill(child, SIGTERM));
    TEXT("kill.death_notice", child_event(take(BIT(SIGCHLD))));
    TEXT("waitid.killed", wait_id(P_ALL, 0, WEXITED));
    ending_of(CHILD(_exit(0x1ff)));
    TEXT("exit_group.notice", child_event(take(BIT(SIGCHLD))));
    ending_of(CHILD(kill(getpid(), REALTIME_LOW)));
    TEXT("kill.realtime_death_notice", child_event(take(BIT(SIGCHLD))));
    catch_signal(SIGCHLD, SA_NOCLDSTOP);
    await_child(child = CHILD(raise(SIGSTOP)), WSTOPPED);
    TEXT("rt_sigaction.nocldstop", pending());
    TEXT("kill.stopped_child", killed(child));
}

SCENARIO(no_zombies)
{
    signal(SIGCHLD, SIG_IGN);
    TEXT("wait4.sigchld_ignored", wait_for(CHILD(), 0));
    catch_signal(SIGCHLD, SA_NOCLDWAIT | SA_RESTART);
    TEXT("wait4.nocldwait", wait_for(CHILD(), 0));
    CHECK("rt_sigaction.nocldwait_still_signals", ({
              UNTIL(caught[SIGCHLD]);
              caught[SIGCHLD];
          }));
}

SCENARIO(orphans)
{
    pid_t self = getpid();
    int flag = -1;
    CHECK("prctl.subreaper", sys(prctl, PR_SET_CHILD_SUBREAPER, 1) ?: sys(prctl, PR_GET_CHILD_SUBREAPER, &flag) ?: flag);
    CHECK("prctl.subreaper_unmapped", sys(prctl, PR_GET_CHILD_SUBREAPER, UNMAPPED));
    ending_of(CHILD(CHILD(UNTIL(getppid() == self); _exit(9))));
    TEXT("wait4.adopted_orphan", wait_for(-1, 0));
    struct channel ready = pipe_with("", 0);
    ending_of(CHILD(CHILD(prctl(PR_SET_PDEATHSIG, REALTIME_LOW), put(ready.writer, "x"), idle());
                    read_text(ready.reader)));
    TEXT("prctl.parent_death_signal", wait_for(-1, 0));
}
