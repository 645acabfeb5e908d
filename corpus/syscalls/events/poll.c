/* ppoll and pselect6. */
#include "fixtures/signals.h"

#include <sys/select.h>

SCENARIO(polling)
{
    static const struct timespec constant = {1, 0};
    struct channel pipe = pipe_with("x", 0);
    struct pollfd watches[] = {{pipe.reader, POLLIN | POLLRDNORM, -1},
                               {-5, POLLIN, -1},
                               {CLOSED_FD, 0, -1},
                               {pipe.writer, POLLIN, -1},
                               {pipe.reader, POLLIN, -1}};
    struct timespec timeout = {1000, 0};
    CHECK("ppoll.counts_entries", sys(ppoll, watches, COUNT(watches), &timeout, NULL));
    TEXT("ppoll.reports_what_was_asked", poll_names(watches[0].revents));
    TEXT("ppoll.negative_descriptor", poll_names(watches[1].revents));
    TEXT("ppoll.closed_descriptor", poll_names(watches[2].revents));
    TEXT("ppoll.not_ready", poll_names(watches[3].revents));
    FACT("ppoll.updates_timeout", timeout.tv_sec < 1000 && timeout.tv_sec > 900);
    timeout = *MILLISECONDS(1);
    CHECK("ppoll.times_out", sys(ppoll, UNMAPPED, 0, &timeout, NULL));
    CHECK("ppoll.timeout_used_up", nanoseconds(timeout));
    CHECK("ppoll.timeout_read_only", sys(ppoll, watches, 1, &constant, NULL));
    CHECK("ppoll.bad_nanoseconds", sys(ppoll, watches, 1, TIME(0, 1000000000), NULL));
    CHECK("ppoll.negative_seconds", sys(ppoll, watches, 1, TIME(-1, 0), NULL));
    CHECK("ppoll.timeout_unmapped", sys(ppoll, watches, 1, UNMAPPED, NULL));
    CHECK("ppoll.array_unmapped", sys(ppoll, UNMAPPED, 1, NO_WAIT, NULL));
    CHECK("ppoll.array_read_only", sys(ppoll, read_only_page(), 1, NO_WAIT, NULL));
    CHECK("ppoll.set_size_4", sys(ppoll, watches, 1, NO_WAIT, SET(0), 4));
    CHECK("ppoll.set_size_ignored_without_mask", sys(ppoll, watches, 1, NO_WAIT, NULL, 4));
    CHECK("ppoll.mask_unmapped", sys(ppoll, watches, 1, NO_WAIT, UNMAPPED, SET_SIZE));
    set_limit(RLIMIT_NOFILE, 16);
    CHECK("ppoll.more_than_limit", sys(ppoll, scratch, 17, NO_WAIT, NULL));
}

#define MASK(bits) ((long[]){(long)SET(bits), SET_SIZE})

SCENARIO(selecting)
{
    struct channel pipe = pipe_with("x", 0);
    uint64_t both = 1 << pipe.reader | 1 << pipe.writer, readable = both, writable = both,
             urgent = both;
    struct timespec timeout = {1000, 0};
    CHECK("pselect6.counts_bits", sys(pselect6, 8, &readable, &writable, &urgent, &timeout, NULL));
    SHOW("pselect6.sets", "%#lx %#lx %#lx", readable, writable, urgent);
    FACT("pselect6.updates_timeout", timeout.tv_sec < 1000 && timeout.tv_sec > 900);
    readable = both | 1L << 40;
    HEX("pselect6.bits_past_count",
        sys(pselect6, 8, &readable, NULL, NULL, NO_WAIT, NULL) < 0 ? -1 : (long)readable);
    readable = both | 1L << 40;
    CHECK("pselect6.closed", sys(pselect6, 64, &readable, NULL, NULL, NO_WAIT, NULL));
    HEX("pselect6.failure_leaves_set", readable);
    urgent = both;
    CHECK("pselect6.timeout_clears_set",
          sys(pselect6, 8, NULL, NULL, &urgent, MILLISECONDS(1), NULL) ?: (long)urgent);
    CHECK("pselect6.negative_count", sys(pselect6, -1, NULL, NULL, NULL, NO_WAIT, NULL));
    CHECK("pselect6.reads_only_needed_words",
          sys(pselect6, 64, cut_short(8), NULL, NULL, NO_WAIT, NULL));
    CHECK("pselect6.set_unmapped", sys(pselect6, 1, UNMAPPED, NULL, NULL, NO_WAIT, NULL));
    CHECK("pselect6.set_read_only", sys(pselect6, 1, NULL, read_only_page(), NULL, NO_WAIT, NULL));
    CHECK("pselect6.bad_nanoseconds", sys(pselect6, 0, NULL, NULL, NULL, TIME(0, -1), NULL));
    CHECK("pselect6.timeout_unmapped", sys(pselect6, 0, NULL, NULL, NULL, UNMAPPED, NULL));
    CHECK("pselect6.mask_pair_unmapped", sys(pselect6, 0, NULL, NULL, NULL, NO_WAIT, UNMAPPED));
    CHECK("pselect6.mask_null", sys(pselect6, 0, NULL, NULL, NULL, NO_WAIT, ((long[]){0, 99})));
    CHECK("pselect6.set_size_4",
          sys(pselect6, 0, NULL, NULL, NULL, NO_WAIT, ((long[]){(long)scratch, 4})));
    enum { PAST_FD_SETSIZE = 1500 };
    uint64_t wide[32] = {[PAST_FD_SETSIZE / 64] = 1L << PAST_FD_SETSIZE % 64};
    set_limit(RLIMIT_NOFILE, 2048);
    must(dup2(pipe.reader, PAST_FD_SETSIZE));
    CHECK("pselect6.past_1024",
          sys(pselect6, PAST_FD_SETSIZE + 1, wide, NULL, NULL, NO_WAIT, NULL));
}

SCENARIO(temporary_masks)
{
    struct pollfd ready = {pipe_with("x", 0).reader, POLLIN, 0};
    catch_signal(SIGUSR1, 0);
    block(BIT(SIGUSR1));
    send_self(SIGUSR1);
    CHECK("ppoll.ready_beats_pending_signal", sys(ppoll, &ready, 1, NULL, SET(0), SET_SIZE));
    TEXT("ppoll.signal_left_pending", pending());
    CHECK("ppoll.mask_admits_pending", sys(ppoll, NULL, 0, NULL, SET(0), SET_SIZE));
    SHOW("ppoll.handled_and_restored", "%d %s", caught[SIGUSR1], set_names(blocked_set()));
    send_self(SIGUSR1);
    CHECK("pselect6.mask_admits_pending", sys(pselect6, 0, NULL, NULL, NULL, NULL, MASK(0)));
    SHOW("pselect6.handled_and_restored", "%d %s", caught[SIGUSR1], set_names(blocked_set()));
    CHECK("ppoll.mask_holds_signal_back",
          INTERRUPTED(0, sys(ppoll, NULL, 0, MILLISECONDS(6), SET(BIT(SIGALRM)), SET_SIZE)));
}
