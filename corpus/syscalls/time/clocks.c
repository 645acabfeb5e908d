/* Reading clocks and sleeping on them. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <sys/times.h>
#include <sys/timex.h>

enum { UNKNOWN_CLOCK = 100, MILLISECOND = 1000000 };

static struct timespec reading;

/* The kernel's encoding of another task's CPU clock. */
static clockid_t cpu_clock(pid_t task, bool of_thread)
{
    return ~(unsigned)task << 3 | (of_thread ? 6 : 2);
}

SCENARIO(each_clock)
{
    static const struct named clocks[] = {
        {"realtime", CLOCK_REALTIME},
        {"monotonic", CLOCK_MONOTONIC},
        {"process", CLOCK_PROCESS_CPUTIME_ID},
        {"thread", CLOCK_THREAD_CPUTIME_ID},
        {"raw", CLOCK_MONOTONIC_RAW},
        {"realtime_coarse", CLOCK_REALTIME_COARSE},
        {"monotonic_coarse", CLOCK_MONOTONIC_COARSE},
        {"boottime", CLOCK_BOOTTIME},
        {"tai", CLOCK_TAI},
        {"retired", 10},
        {"unknown", UNKNOWN_CLOCK},
    };
    FOR_EACH(clock, clocks) {
        CHECK(format("clock_gettime.%s", clock->name), sys(clock_gettime, clock->value, &reading));
        CHECK(format("clock_getres.%s", clock->name), sys(clock_getres, clock->value, &reading));
        CHECK(format("clock_nanosleep.%s", clock->name),
              sys(clock_nanosleep, clock->value, TIMER_ABSTIME, TIME(0, 1), NULL));
        CHECK(format("timer_create.%s", clock->name),
              sys(timer_create, clock->value, NULL, INT(0)));
        OK(format("timerfd_create.%s", clock->name), sys(timerfd_create, clock->value, 0));
    }
}

static bool libc_agrees(clockid_t clock)
{
    int64_t before = now(clock);
    must(clock_gettime(clock, &reading));
    return before <= nanoseconds(reading) && nanoseconds(reading) <= now(clock);
}

SCENARIO(readings)
{
    CHECK("clock_gettime.unmapped", sys(clock_gettime, CLOCK_MONOTONIC, UNMAPPED));
    CHECK("clock_gettime.null", sys(clock_gettime, CLOCK_MONOTONIC, NULL));
    CHECK("clock_gettime.clock_before_fault", sys(clock_gettime, UNKNOWN_CLOCK, UNMAPPED));
    CHECK("clock_gettime.child_process",
          sys(clock_gettime, cpu_clock(idle_child(), false), &reading));
    CHECK("clock_gettime.absent_process",
          sys(clock_gettime, cpu_clock(0xfffffff, false), &reading));
    CHECK("clock_gettime.other_thread",
          sys(clock_gettime, cpu_clock(idle_thread(), true), &reading));
    CHECK("clock_gettime.foreign_thread", sys(clock_gettime, cpu_clock(getppid(), true), &reading));
    FACT("clock_gettime.libc_agrees_on_monotonic", libc_agrees(CLOCK_MONOTONIC));
    FACT("clock_gettime.libc_agrees_on_boottime", libc_agrees(CLOCK_BOOTTIME));
    FACT("clock_gettime.libc_agrees_on_thread", libc_agrees(CLOCK_THREAD_CPUTIME_ID));
    CHECK("clock_gettime.libc_unknown_clock", clock_gettime(UNKNOWN_CLOCK, &reading));
    CHECK("clock_getres.null", sys(clock_getres, CLOCK_MONOTONIC, NULL));
    CHECK("clock_getres.unmapped", sys(clock_getres, CLOCK_MONOTONIC, UNMAPPED));
    struct timeval day;
    int64_t before = now(CLOCK_REALTIME) / 1000;
    CHECK("gettimeofday.plain", sys(gettimeofday, &day, NULL));
    FACT("gettimeofday.agrees_with_realtime",
         labs(day.tv_sec * 1000000 + day.tv_usec - before) < 60000000);
    CHECK("gettimeofday.both_null", sys(gettimeofday, NULL, NULL));
    CHECK("gettimeofday.time_unmapped", sys(gettimeofday, UNMAPPED, NULL));
    CHECK("gettimeofday.zone_unmapped", sys(gettimeofday, &day, UNMAPPED));
    CHECK("adjtimex.query_tick_sane",
          sys(adjtimex, scratch) < 0 ? -1 : labs(((struct timex *)scratch)->tick - 10000) <= 1000);
    CHECK("adjtimex.unmapped", sys(adjtimex, UNMAPPED));
    OK("clock_adjtime.query", sys(clock_adjtime, CLOCK_REALTIME, &(struct timex){0}));
    OK("clock_adjtime.monotonic", sys(clock_adjtime, CLOCK_MONOTONIC, &(struct timex){0}));
    OK("clock_adjtime.unknown_clock", sys(clock_adjtime, UNKNOWN_CLOCK, &(struct timex){0}));
    CHECK("clock_settime.monotonic", sys(clock_settime, CLOCK_MONOTONIC, NO_WAIT));
    CHECK("clock_settime.bad_nanoseconds", sys(clock_settime, CLOCK_REALTIME, TIME(0, -1)));
    CHECK("clock_settime.unmapped", sys(clock_settime, CLOCK_REALTIME, UNMAPPED));
    CHECK("settimeofday.bad_microseconds", sys(settimeofday, (&(struct timeval){0, -1}), NULL));
    CHECK("settimeofday.unmapped", sys(settimeofday, UNMAPPED, NULL));
}

SCENARIO(sleeping)
{
    int64_t start = now(CLOCK_MONOTONIC);
    reading = (struct timespec){7, 7};
    CHECK("nanosleep.completes", sys(nanosleep, MILLISECONDS(3), &reading));
    FACT("nanosleep.lasts_long_enough", now(CLOCK_MONOTONIC) - start >= 3 * MILLISECOND);
    CHECK("nanosleep.completion_leaves_remainder", nanoseconds(reading));
    CHECK("nanosleep.remainder_unused_if_unmapped", sys(nanosleep, NO_WAIT, UNMAPPED));
    CHECK("nanosleep.negative_seconds", sys(nanosleep, TIME(-1, 0), NULL));
    CHECK("nanosleep.negative_nanoseconds", sys(nanosleep, TIME(0, -1), NULL));
    CHECK("nanosleep.a_billion_nanoseconds", sys(nanosleep, TIME(0, 1000000000), NULL));
    CHECK("nanosleep.nanoseconds_high_bits", sys(nanosleep, TIME(0, 1L << 32), NULL));
    CHECK("nanosleep.unmapped", sys(nanosleep, UNMAPPED, NULL));
    CHECK("nanosleep.interrupted", INTERRUPTED(0, sys(nanosleep, LONG_WAIT, &reading)));
    FACT("nanosleep.remainder", reading.tv_sec > 900 && reading.tv_sec <= 1000);
    CHECK("nanosleep.remainder_unmapped", INTERRUPTED(0, sys(nanosleep, LONG_WAIT, UNMAPPED)));
    CHECK("nanosleep.longest", INTERRUPTED(0, sys(nanosleep, TIME(INT64_MAX, 999999999), NULL)));
    int64_t deadline = now(CLOCK_MONOTONIC) + 2 * MILLISECOND;
    CHECK("clock_nanosleep.absolute",
          sys(clock_nanosleep, CLOCK_MONOTONIC, TIMER_ABSTIME,
              TIME(deadline / 1000000000, deadline % 1000000000), NULL));
    FACT("clock_nanosleep.reaches_deadline", now(CLOCK_MONOTONIC) >= deadline);
    reading = (struct timespec){7, 7};
    CHECK("clock_nanosleep.absolute_interrupted",
          INTERRUPTED(0, sys(clock_nanosleep, CLOCK_MONOTONIC, TIMER_ABSTIME, TIME(1L << 32, 0),
                             &reading)));
    CHECK("clock_nanosleep.absolute_leaves_remainder", nanoseconds(reading));
    CHECK("clock_nanosleep.relative_interrupted",
          INTERRUPTED(0, sys(clock_nanosleep, CLOCK_REALTIME, 0, LONG_WAIT, &reading)));
    FACT("clock_nanosleep.remainder", reading.tv_sec > 900 && reading.tv_sec <= 1000);
    CHECK("clock_nanosleep.bad_nanoseconds",
          sys(clock_nanosleep, CLOCK_MONOTONIC, 0, TIME(0, -1), NULL));
    CHECK("clock_nanosleep.unmapped", sys(clock_nanosleep, CLOCK_MONOTONIC, 0, UNMAPPED, NULL));
    CHECK("clock_nanosleep.clock_before_fault",
          sys(clock_nanosleep, UNKNOWN_CLOCK, 0, UNMAPPED, NULL));
}

static long used_microseconds(int who)
{
    struct rusage usage;
    must(sys(getrusage, who, &usage));
    return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 + usage.ru_utime.tv_usec +
           usage.ru_stime.tv_usec;
}

SCENARIO(accounting)
{
    struct tms ticks;
    struct rusage usage;
    CHECK("times.children_start_at_0",
          sys(times, &ticks) == -1 ? -1 : ticks.tms_cutime + ticks.tms_cstime);
    OK("times.null", sys(times, NULL));
    OK("times.unmapped", sys(times, UNMAPPED));
    pid_t child = await_child(
        CHILD(while (now(CLOCK_PROCESS_CPUTIME_ID) < 30 * MILLISECOND) continue), WEXITED);
    CHECK("getrusage.children_before_wait", used_microseconds(RUSAGE_CHILDREN));
    FACT("wait4.reports_usage", wait4(child, NULL, 0, &usage) == child &&
                                    usage.ru_utime.tv_usec + usage.ru_stime.tv_usec > 0);
    FACT("getrusage.children_after_wait", used_microseconds(RUSAGE_CHILDREN) >= 20000);
    FACT("times.children_after_wait",
         sys(times, &ticks) != -1 && ticks.tms_cutime + ticks.tms_cstime > 0);
    CHECK("getrusage.thread", sys(getrusage, RUSAGE_THREAD, &usage));
    FACT("getrusage.counts_page_faults", usage.ru_minflt > 0);
    CHECK("getrusage.unknown_who", sys(getrusage, 2, &usage));
    CHECK("getrusage.unmapped", sys(getrusage, RUSAGE_SELF, UNMAPPED));
    CHECK("getrusage.who_before_fault", sys(getrusage, -2, UNMAPPED));
}
