/* Sending, queueing and waiting for signals. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

static siginfo_t info;

static siginfo_t *message(int code, long value)
{
    static siginfo_t sent;
    sent = (siginfo_t){.si_code = code, .si_errno = 5};
    sent.si_pid = 1234;
    sent.si_uid = 4321;
    sent.si_value.sival_ptr = (void *)value;
    return &sent;
}

static long queue(int signal, long value)
{
    return sys(rt_sigqueueinfo, getpid(), signal, message(SI_QUEUE, value));
}

static const char *take_all(void)
{
    char text[512] = "";
    while (sys(rt_sigtimedwait, SET(~0ULL), &info, NO_WAIT, SET_SIZE) > 0)
        strcat(text, format(" %s:%d", signal_name(info.si_signo), info.si_value.sival_int));
    return format("%s", text + !!*text);
}

SCENARIO(targets)
{
    pid_t self = getpid();
    catch_signal(SIGUSR1, 0);
    CHECK("kill.signal_0", sys(kill, self, 0));
    CHECK("kill.signal_65", sys(kill, self, LAST_SIGNAL + 1));
    CHECK("kill.signal_negative", sys(kill, self, -1));
    CHECK("kill.absent", sys(kill, ABSENT_PID, 0));
    CHECK("kill.absent_before_signal", sys(kill, ABSENT_PID, LAST_SIGNAL + 1));
    CHECK("kill.int_min", sys(kill, INT_MIN, 0));
    CHECK("kill.handled_before_return", sys(kill, self, SIGUSR1) ?: caught[SIGUSR1]);
    FACT("kill.names_sender", last_caught.si_pid == self && last_caught.si_uid == getuid());
    TEXT("tkill.self", (sys(tkill, self, SIGUSR1), describe(last_caught)));
    CHECK("tkill.tid_0", sys(tkill, 0, 0));
    CHECK("tkill.absent", sys(tkill, ABSENT_PID, 0));
    CHECK("tkill.signal_65", sys(tkill, self, LAST_SIGNAL + 1));
    TEXT("tgkill.self", (sys(tgkill, self, self, SIGUSR1), describe(last_caught)));
    FACT("tgkill.names_sender", last_caught.si_pid == self);
    CHECK("tgkill.wrong_process", sys(tgkill, getppid(), self, 0));
    CHECK("tgkill.process_negative", sys(tgkill, -1, self, 0));
    CHECK("tgkill.tid_0", sys(tgkill, self, 0, 0));
    block(BIT(SIGUSR2) | BIT(SIGSEGV));
    pid_t child = CHILD(kill(self, SIGUSR2), kill(self, SIGSEGV));
    FACT("kill.names_other_sender", take(BIT(SIGUSR2)).si_pid == child);
    TEXT("kill.sigsegv_from_other_process", describe(take(BIT(SIGSEGV))));
}

SCENARIO(with_information)
{
    pid_t self = getpid(), child = idle_child();
    catch_signal(SIGUSR1, 0);
    catch_signal(SIGSEGV, 0);
    CHECK("rt_sigqueueinfo.self", queue(SIGUSR1, 0x1122334455667788));
    TEXT("rt_sigqueueinfo.code", describe(last_caught));
    HEX("rt_sigqueueinfo.value", last_caught.si_value.sival_ptr);
    SHOW("rt_sigqueueinfo.fields_as_given", "%d %d %d", last_caught.si_pid, last_caught.si_uid,
         last_caught.si_errno);
    CHECK("rt_sigqueueinfo.user_code_to_other",
          sys(rt_sigqueueinfo, child, SIGURG, message(SI_USER, 0)));
    CHECK("rt_sigqueueinfo.tkill_code_to_other",
          sys(rt_sigqueueinfo, child, SIGURG, message(SI_TKILL, 0)));
    CHECK("rt_sigqueueinfo.queue_code_to_other",
          sys(rt_sigqueueinfo, child, SIGURG, message(SI_QUEUE, 0)));
    CHECK("rt_sigqueueinfo.absent", sys(rt_sigqueueinfo, ABSENT_PID, SIGURG, message(SI_QUEUE, 0)));
    CHECK("rt_sigqueueinfo.unmapped", sys(rt_sigqueueinfo, self, SIGURG, UNMAPPED));
    CHECK("rt_sigqueueinfo.signal_65", queue(LAST_SIGNAL + 1, 0));
    TEXT("rt_sigqueueinfo.kernel_code_to_self",
         (sys(rt_sigqueueinfo, self, SIGUSR1, message(SI_KERNEL, 0)), describe(last_caught)));
    TEXT("rt_tgsigqueueinfo.fault_code_to_self",
         (sys(rt_tgsigqueueinfo, self, self, SIGSEGV, message(SEGV_ACCERR, 0)),
          describe(last_caught)));
    CHECK("rt_tgsigqueueinfo.value",
          sys(rt_tgsigqueueinfo, self, self, SIGUSR1, message(SI_QUEUE, 8))
              ?: last_caught.si_value.sival_int);
    CHECK("rt_tgsigqueueinfo.wrong_process",
          sys(rt_tgsigqueueinfo, child, self, SIGURG, message(SI_QUEUE, 0)));
    CHECK("rt_tgsigqueueinfo.tid_0", sys(rt_tgsigqueueinfo, self, 0, SIGURG, message(SI_QUEUE, 0)));
    CHECK("rt_tgsigqueueinfo.unmapped", sys(rt_tgsigqueueinfo, self, self, SIGURG, UNMAPPED));
}

static char order[256];

static void note_order(int signal, siginfo_t *details, void *context)
{
    (void)context;
    strcat(order, format("<%s:%d>", signal_name(signal), details->si_value.sival_int));
}

SCENARIO(ordering)
{
    block(~0ULL);
    TEXT("rt_sigqueueinfo.standard_keeps_first",
         (queue(SIGUSR1, 1), queue(SIGUSR1, 2), take_all()));
    TEXT("rt_sigqueueinfo.realtime_in_order",
         (queue(REALTIME_HIGH, 1), queue(REALTIME_LOW, 2), queue(REALTIME_HIGH, 3),
          queue(SIGTERM, 4), take_all()));
    TEXT("rt_sigtimedwait.faults_come_first",
         (queue(SIGHUP, 1), queue(SIGSEGV, 2), queue(SIGFPE, 3), take_all()));
    TEXT("rt_sigtimedwait.thread_before_process",
         (queue(SIGHUP, 1), queue(SIGTERM, 2), sys(tkill, getpid(), SIGTERM), take_all()));
    static const int signals[] = {REALTIME_HIGH, SIGUSR2, REALTIME_LOW, SIGUSR1, REALTIME_LOW};
    FOR_EACH(signal, signals) {
        handle(*signal, note_order, 0);
        must(queue(*signal, signal - signals));
    }
    TEXT("rt_sigprocmask.handlers_nest_on_unblock", (unblock(~0ULL), order));
    catch_signal(REALTIME_LOW, 0);
    block(BIT(REALTIME_LOW));
    for (int i = 0; i < 100; i++)
        must(queue(REALTIME_LOW, i));
    CHECK("rt_sigqueueinfo.a_hundred_delivered", (unblock(~0ULL), caught[REALTIME_LOW]));
    block(~0ULL);
    set_limit(RLIMIT_SIGPENDING, 0);
    CHECK("rt_sigqueueinfo.over_limit", queue(REALTIME_LOW, 1));
    CHECK("kill.over_limit", sys(kill, getpid(), REALTIME_LOW));
}

SCENARIO(waiting)
{
    const uint64_t wanted = BIT(SIGUSR1);
    block(wanted);
    catch_signal(SIGUSR1, 0);
    SIGNAL("rt_sigtimedwait.poll_nothing", sys(rt_sigtimedwait, &wanted, &info, NO_WAIT, SET_SIZE));
    SIGNAL("rt_sigtimedwait.times_out",
           sys(rt_sigtimedwait, &wanted, &info, MILLISECONDS(1), SET_SIZE));
    send_self(SIGUSR1);
    SIGNAL("rt_sigtimedwait.bad_nanoseconds",
           sys(rt_sigtimedwait, &wanted, &info, TIME(0, -1), SET_SIZE));
    SIGNAL("rt_sigtimedwait.set_size_4", sys(rt_sigtimedwait, &wanted, &info, NO_WAIT, 4));
    SIGNAL("rt_sigtimedwait.set_unmapped",
           sys(rt_sigtimedwait, UNMAPPED, &info, NO_WAIT, SET_SIZE));
    SIGNAL("rt_sigtimedwait.timeout_unmapped",
           sys(rt_sigtimedwait, &wanted, &info, UNMAPPED, SET_SIZE));
    SIGNAL("rt_sigtimedwait.without_info", sys(rt_sigtimedwait, &wanted, NULL, NULL, SET_SIZE));
    CHECK("rt_sigtimedwait.skips_handler", caught[SIGUSR1]);
    send_self(SIGUSR1);
    SIGNAL("rt_sigtimedwait.info_unmapped",
           sys(rt_sigtimedwait, &wanted, UNMAPPED, NO_WAIT, SET_SIZE));
    TEXT("rt_sigtimedwait.fault_consumes_signal", pending());
    CHECK("rt_sigsuspend.set_size_4", sys(rt_sigsuspend, SET(0), 4));
    CHECK("rt_sigsuspend.unmapped", sys(rt_sigsuspend, UNMAPPED, SET_SIZE));
    send_self(SIGUSR1);
    CHECK("rt_sigsuspend.already_pending", sys(rt_sigsuspend, SET(BIT(SIGHUP)), SET_SIZE));
    SHOW("rt_sigsuspend.handled_and_restored", "%d %s", caught[SIGUSR1], set_names(blocked_set()));
}

/* A signal that slips in between a check and the start of a wait would make this hang. */
SCENARIO(no_lost_wakeups)
{
    enum { ROUNDS = 200 };
    pid_t self = getpid();
    block(BIT(SIGUSR1));
    catch_signal(SIGUSR1, 0);
    pid_t partner = CHILD(for (;;) take(BIT(SIGUSR1)), kill(self, SIGUSR1));
    CHECK("rt_sigsuspend.ping_pong", ({
              for (int i = 0; i < ROUNDS; i++)
                  kill(partner, SIGUSR1), sys(rt_sigsuspend, SET(0), SET_SIZE);
              caught[SIGUSR1];
          }));
}
