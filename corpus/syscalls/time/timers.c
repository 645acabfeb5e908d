/* Interval timers, POSIX timers and timer descriptors. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <sys/timerfd.h>

#define ONCE(seconds, nanoseconds) (&(struct itimerspec){.it_value = {seconds, nanoseconds}})
#define ALARM(seconds, microseconds) (&(struct itimerval){.it_value = {seconds, microseconds}})

enum { SIGNAL_THREAD = 4, ABSENT_TIMER = 9999 };

static const struct itimerspec slow = {.it_interval = {5, 6000}, .it_value = {1000, 0}};
static struct itimerspec setting;

static const char *describe_setting(long result)
{
    if (result < 0)
        return errno_name(errno);
    const char *state = !nanoseconds(setting.it_value) ? "disarmed"
                        : setting.it_value.tv_sec > 900 && setting.it_value.tv_sec <= 1000
                            ? "armed"
                            : "other";
    return format("%s, interval %ld.%ld", state, setting.it_interval.tv_sec,
                  setting.it_interval.tv_nsec);
}

static void spin_until_caught(int signal)
{
    while (!caught[signal])
        continue;
}

/* An itimerval has the layout of an itimerspec, so the same values and descriptions serve. */
SCENARIO(interval_timers)
{
    TEXT("getitimer.initial", describe_setting(sys(getitimer, ITIMER_REAL, &setting)));
    TEXT("setitimer.old_value", describe_setting(sys(setitimer, ITIMER_REAL, &slow, &setting)));
    TEXT("getitimer.armed", describe_setting(sys(getitimer, ITIMER_REAL, &setting)));
    OUTPUT("setitimer.not_inherited",
           SAY("%s", describe_setting(sys(getitimer, ITIMER_REAL, &setting))));
    TEXT("setitimer.disarm", describe_setting(sys(setitimer, ITIMER_REAL, ALARM(0, 0), &setting)));
    CHECK("setitimer.unknown_timer", sys(setitimer, 3, ALARM(0, 0), NULL));
    CHECK("setitimer.a_million_microseconds", sys(setitimer, ITIMER_REAL, ALARM(0, 1000000), NULL));
    CHECK("setitimer.negative_seconds", sys(setitimer, ITIMER_REAL, ALARM(-1, 0), NULL));
    CHECK("setitimer.new_unmapped", sys(setitimer, ITIMER_REAL, UNMAPPED, NULL));
    CHECK("setitimer.old_unmapped", sys(setitimer, ITIMER_REAL, &slow, UNMAPPED));
    TEXT("setitimer.acts_despite_fault", describe_setting(sys(getitimer, ITIMER_REAL, &setting)));
    CHECK("getitimer.unknown_timer", sys(getitimer, 3, &setting));
    CHECK("getitimer.null", sys(getitimer, ITIMER_REAL, NULL));
    ENDING("setitimer.default_action", sys(setitimer, ITIMER_REAL, ALARM(0, 1), NULL), idle());
    static const struct {
        const char *name;
        int timer, signal;
    } timers[] = {
        {"real", ITIMER_REAL, SIGALRM},
        {"virtual", ITIMER_VIRTUAL, SIGVTALRM},
        {"profile", ITIMER_PROF, SIGPROF},
    };
    FOR_EACH(kind, timers) {
        catch_signal(kind->signal, 0);
        must(sys(setitimer, kind->timer, ALARM(0, 1000), NULL));
        TEXT(format("setitimer.%s_stops_busy_loop", kind->name),
             (spin_until_caught(kind->signal), describe(last_caught)));
    }
}

static long create(clockid_t clock, int how, int signal, pid_t thread)
{
    struct sigevent event = {.sigev_notify = how,
                             .sigev_signo = signal,
                             .sigev_value.sival_ptr = (void *)0x1122334455667788};
    event.sigev_notify_thread_id = thread;
    int timer;
    return sys(timer_create, clock, &event, &timer) ?: timer;
}

SCENARIO(posix_settings)
{
    int timer = must(create(CLOCK_MONOTONIC, SIGEV_SIGNAL, SIGUSR1, 0));
    CHECK("timer_create.first_id", timer);
    CHECK("timer_create.second_id", create(CLOCK_MONOTONIC, SIGEV_NONE, 0, 0));
    OK("timer_create.unknown_notification", create(CLOCK_MONOTONIC, 9, SIGUSR1, 0));
    OK("timer_create.signal_0", create(CLOCK_MONOTONIC, SIGEV_SIGNAL, 0, 0));
    OK("timer_create.signal_64", create(CLOCK_MONOTONIC, SIGEV_SIGNAL, LAST_SIGNAL, 0));
    OK("timer_create.signal_65", create(CLOCK_MONOTONIC, SIGEV_SIGNAL, LAST_SIGNAL + 1, 0));
    OK("timer_create.foreign_thread", create(CLOCK_MONOTONIC, SIGNAL_THREAD, SIGUSR1, getppid()));
    CHECK("timer_create.event_unmapped", sys(timer_create, CLOCK_MONOTONIC, UNMAPPED, INT(0)));
    CHECK("timer_create.id_unmapped", sys(timer_create, CLOCK_MONOTONIC, NULL, UNMAPPED));
    int created = 0;
    for (int i = 0; i < 100; i++)
        created += create(CLOCK_MONOTONIC, SIGEV_NONE, 0, 0) >= 0;
    CHECK("timer_create.a_hundred", created);
    TEXT("timer_settime.old_value",
         describe_setting(sys(timer_settime, timer, 0, &slow, &setting)));
    TEXT("timer_gettime.armed", describe_setting(sys(timer_gettime, timer, &setting)));
    ENDING("timer_gettime.not_inherited", _exit(sys(timer_gettime, timer, &setting) ? errno : 0));
    CHECK("timer_settime.bad_nanoseconds", sys(timer_settime, timer, 0, ONCE(0, 1000000000), NULL));
    CHECK("timer_settime.new_null", sys(timer_settime, timer, 0, NULL, NULL));
    CHECK("timer_settime.new_unmapped", sys(timer_settime, timer, 0, UNMAPPED, NULL));
    CHECK("timer_settime.old_unmapped", sys(timer_settime, timer, 0, &slow, UNMAPPED));
    CHECK("timer_settime.absent", sys(timer_settime, ABSENT_TIMER, 0, &slow, NULL));
    CHECK("timer_gettime.unmapped", sys(timer_gettime, timer, UNMAPPED));
    CHECK("timer_gettime.absent_before_fault", sys(timer_gettime, ABSENT_TIMER, UNMAPPED));
    CHECK("timer_getoverrun.initial", sys(timer_getoverrun, timer));
    CHECK("timer_getoverrun.negative_id", sys(timer_getoverrun, -1));
    CHECK("timer_delete.armed", sys(timer_delete, timer));
    CHECK("timer_delete.twice", sys(timer_delete, timer));
}

SCENARIO(posix_expiry)
{
    int plain;
    block(BIT(SIGALRM) | BIT(REALTIME_LOW));
    int timer = must(create(CLOCK_REALTIME, SIGEV_SIGNAL, REALTIME_LOW, 0));
    must(sys(timer_create, CLOCK_MONOTONIC, NULL, &plain));
    must(sys(timer_settime, plain, 0, ONCE(0, 1), NULL));
    siginfo_t info = take(BIT(SIGALRM));
    TEXT("timer_create.default_signal", describe(info));
    FACT("timer_create.default_value_is_id", info.si_value.sival_int == plain);
    FACT("timer_create.signal_names_timer", info.si_timerid == plain);
    TEXT("timer_gettime.expired", describe_setting(sys(timer_gettime, plain, &setting)));
    const struct itimerspec since_1970 = {.it_interval = {1000000, 0}, .it_value = {1, 0}};
    must(sys(timer_settime, timer, TIMER_ABSTIME, &since_1970, NULL));
    info = take(BIT(REALTIME_LOW));
    HEX("timer_create.signal_value", info.si_value.sival_ptr);
    FACT("timer_settime.overruns_counted",
         info.si_overrun == now(CLOCK_REALTIME) / 1000000000 / 1000000);
    FACT("timer_getoverrun.as_signal", sys(timer_getoverrun, timer) == info.si_overrun);
    catch_signal(SIGUSR1, 0);
    pid_t thread = idle_thread();
    block(BIT(SIGUSR1));
    must(sys(timer_settime, must(create(CLOCK_MONOTONIC, SIGNAL_THREAD, SIGUSR1, thread)), 0,
             ONCE(0, 1), NULL));
    TEXT("timer_create.thread_directed", ({
             UNTIL(caught[SIGUSR1]);
             describe(last_caught);
         }));
    catch_signal(SIGUSR2, 0);
    must(sys(timer_settime, must(create(CLOCK_THREAD_CPUTIME_ID, SIGNAL_THREAD, SIGUSR2, getpid())),
             0, ONCE(0, 1000000), NULL));
    TEXT("timer_create.cpu_time_expires", (spin_until_caught(SIGUSR2), describe(last_caught)));
}

SCENARIO(descriptors)
{
    uint64_t expirations;
    int fd = must(sys(timerfd_create, CLOCK_REALTIME, TFD_NONBLOCK));
    TEXT("timerfd_create.flags", status_flags(fd));
    CHECK("timerfd_create.cloexec",
          closes_on_exec(sys(timerfd_create, CLOCK_MONOTONIC, TFD_CLOEXEC)));
    OK("timerfd_create.unknown_flag", sys(timerfd_create, CLOCK_MONOTONIC, 1));
    TEXT("timerfd_settime.old_value",
         describe_setting(sys(timerfd_settime, fd, 0, &slow, &setting)));
    TEXT("timerfd_gettime.armed", describe_setting(sys(timerfd_gettime, fd, &setting)));
    CHECK("timerfd_settime.unknown_flag", sys(timerfd_settime, fd, 4, &slow, NULL));
    CHECK("timerfd_settime.bad_nanoseconds", sys(timerfd_settime, fd, 0, ONCE(0, -1), NULL));
    CHECK("timerfd_settime.new_null", sys(timerfd_settime, fd, 0, NULL, NULL));
    CHECK("timerfd_settime.old_unmapped", sys(timerfd_settime, fd, 0, &slow, UNMAPPED));
    CHECK("timerfd_settime.other_file", sys(timerfd_settime, STDIN_FILENO, 0, &slow, NULL));
    CHECK("timerfd_settime.fault_before_descriptor",
          sys(timerfd_settime, CLOSED_FD, 0, UNMAPPED, NULL));
    CHECK("timerfd_gettime.null", sys(timerfd_gettime, fd, NULL));
    CHECK("timerfd_gettime.closed", sys(timerfd_gettime, CLOSED_FD, &setting));
    must(sys(timerfd_settime, fd, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, ONCE(1, 0), NULL));
    await(fd, POLLIN);
    CHECK("read.timerfd_short_buffer", read(fd, &expirations, 7));
    CHECK("read.timerfd_expired_once", read(fd, &expirations, 8) < 0 ? -1 : (long)expirations);
    CHECK("read.timerfd_consumed", read(fd, &expirations, 8));
    must(sys(timerfd_settime, fd, 0, ONCE(0, 1), NULL));
    await(fd, POLLIN);
    TEXT("timerfd_settime.clears_expiry",
         sys(timerfd_settime, fd, 0, ONCE(0, 0), NULL) ? "failed" : readiness(fd));
    ending_of(CHILD(sys(timerfd_settime, fd, 0, &slow, NULL)));
    TEXT("timerfd_settime.shared_with_child", describe_setting(sys(timerfd_gettime, fd, &setting)));
}
