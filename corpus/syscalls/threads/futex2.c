/* requires: linux 6.7 */
/* The futex calls that each do one job. */
#include "fixtures/tasks.h"

#include <linux/futex.h>

enum { SYS_futex_wake = 454, SYS_futex_wait, SYS_futex_requeue };
#define ANY_BITS 0xffffffffL

static int source, target;

static void *sleeper(void *unused)
{
    (void)unused;
    return (void *)sys(futex_wait, &source, 0, ANY_BITS, FUTEX_32);
}

SCENARIO(calls)
{
    struct futex_waitv pair[] = {{.uaddr = (uint64_t)&source, .flags = FUTEX_32},
                                 {.uaddr = (uint64_t)&target, .flags = FUTEX_32}};
    CHECK("futex_wait.value_differs", sys(futex_wait, &source, 1, ANY_BITS, FUTEX_32));
    CHECK("futex_wait.value_too_wide", sys(futex_wait, &source, 1L << 32, ANY_BITS, FUTEX_32));
    CHECK("futex_wait.times_out",
          sys(futex_wait, &source, 0, ANY_BITS, FUTEX_32, NO_WAIT, CLOCK_REALTIME));
    CHECK("futex_wait.unmapped", sys(futex_wait, UNMAPPED, 0, ANY_BITS, FUTEX_32));
    CHECK("futex_wake.no_size", sys(futex_wake, &source, ANY_BITS, 1, 0));
    CHECK("futex_wake.empty_mask", sys(futex_wake, &source, 0, 1, FUTEX_32));
    CHECK("futex_requeue.any_flag", sys(futex_requeue, pair, 1, 0, 1));
    CHECK("futex_requeue.unmapped", sys(futex_requeue, UNMAPPED, 0, 0, 1));
    pthread_t thread = start_thread(sleeper, NULL);
    CHECK("futex_requeue.moves", ({
              long moved;
              UNTIL(moved = sys(futex_requeue, pair, 0, 0, 1));
              moved;
          }));
    long woken = sys(futex_wake, &target, ANY_BITS, 1, FUTEX_32);
    CHECK("futex_wake.wakes", woken);
    if (woken > 0)
        CHECK("futex_wait.woken", join(thread));
}
