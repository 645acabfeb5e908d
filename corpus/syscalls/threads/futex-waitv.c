/* requires: linux 5.16 */
/* Waiting on several futexes at once. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <linux/futex.h>

static int words[2];
static struct futex_waitv waiters[FUTEX_WAITV_MAX + 1];

static long wait_many(int count, const struct timespec *deadline)
{
    return sys(futex_waitv, waiters, count, 0, deadline, CLOCK_MONOTONIC);
}

static long with_second(uint64_t value, void *address, unsigned flags)
{
    waiters[1] = (struct futex_waitv){.val = value, .uaddr = (uint64_t)address, .flags = flags};
    return wait_many(2, NO_WAIT);
}

static void *wake_second(void *unused)
{
    UNTIL(sys(futex, &words[1], FUTEX_WAKE, 1));
    return unused;
}

SCENARIO(waiting)
{
    FOR_EACH(waiter, waiters)
        *waiter = (struct futex_waitv){.uaddr = (uint64_t)words, .flags = FUTEX_32};
    CHECK("futex_waitv.128_waiters", wait_many(FUTEX_WAITV_MAX, NO_WAIT));
    CHECK("futex_waitv.129_waiters", wait_many(FUTEX_WAITV_MAX + 1, NO_WAIT));
    CHECK("futex_waitv.no_waiters", wait_many(0, NO_WAIT));
    CHECK("futex_waitv.any_flag", sys(futex_waitv, waiters, 1, 1, NO_WAIT, CLOCK_MONOTONIC));
    CHECK("futex_waitv.other_clock", sys(futex_waitv, waiters, 1, 0, NO_WAIT, CLOCK_TAI));
    CHECK("futex_waitv.array_null", sys(futex_waitv, NULL, 1));
    CHECK("futex_waitv.array_unmapped", sys(futex_waitv, UNMAPPED, 1));
    CHECK("futex_waitv.deadline_unmapped", wait_many(1, UNMAPPED));
    CHECK("futex_waitv.value_differs", with_second(1, &words[1], FUTEX_32));
    CHECK("futex_waitv.no_size", with_second(0, &words[1], 0));
    CHECK("futex_waitv.misaligned", with_second(0, scratch + 1, FUTEX_32));
    CHECK("futex_waitv.word_unmapped", with_second(0, UNMAPPED, FUTEX_32));
    CHECK("futex_waitv.times_out", with_second(0, &words[1], FUTEX_32));
    CHECK("futex_waitv.interrupted", INTERRUPTED(0, wait_many(2, NULL)));
    start_thread(wake_second, NULL);
    CHECK("futex_waitv.returns_index", wait_many(2, NULL));
}
