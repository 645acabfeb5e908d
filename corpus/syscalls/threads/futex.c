/* Futexes: waiting, waking, requeueing, priority inheritance and robust lists. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <linux/futex.h>

static _Atomic int word, other, staging;

static long futex(void *address, int operation, int value, long extra, void *second, int third)
{
    return sys(futex, address, operation, value, extra, second, third);
}

static long wait_on(void *address, int operation, int value, const struct timespec *timeout)
{
    return futex(address, operation, value, (long)timeout, NULL, FUTEX_BITSET_MATCH_ANY);
}

static long wake(void *address, int count) { return futex(address, FUTEX_WAKE, count, 0, NULL, 0); }

SCENARIO(arguments)
{
    CHECK("futex.wait_value_differs", wait_on(&word, FUTEX_WAIT, 1, NULL));
    CHECK("futex.wait_times_out", wait_on(&word, FUTEX_WAIT_PRIVATE, 0, MILLISECONDS(1)));
    CHECK("futex.wait_zero_timeout", wait_on(&word, FUTEX_WAIT, 0, NO_WAIT));
    CHECK("futex.wait_value_high_bits", sys(futex, &word, FUTEX_WAIT, 1L << 32, NO_WAIT));
    CHECK("futex.wait_bad_nanoseconds", wait_on(&word, FUTEX_WAIT, 1, TIME(0, -1)));
    CHECK("futex.wait_timeout_unmapped", wait_on(&word, FUTEX_WAIT, 1, UNMAPPED));
    CHECK("futex.wait_unmapped", wait_on(UNMAPPED, FUTEX_WAIT_PRIVATE, 0, NULL));
    CHECK("futex.wait_misaligned", wait_on(scratch + 1, FUTEX_WAIT, 0, NULL));
    CHECK("futex.wait_private_read_only",
          wait_on(read_only_page(), FUTEX_WAIT_PRIVATE, 0, NO_WAIT));
    CHECK("futex.wait_realtime_flag",
          wait_on(&word, FUTEX_WAIT | FUTEX_CLOCK_REALTIME, 0, NO_WAIT));
    CHECK("futex.bitset_timeout_is_absolute",
          wait_on(&word, FUTEX_WAIT_BITSET | FUTEX_CLOCK_REALTIME, 0, LONG_WAIT));
    CHECK("futex.wait_empty_bitset", futex(&word, FUTEX_WAIT_BITSET, 0, 0, NULL, 0));
    CHECK("futex.wake_nobody", wake(&word, 1));
    CHECK("futex.wake_ignores_timeout", futex(&word, FUTEX_WAKE, 1, (long)UNMAPPED, NULL, 0));
    CHECK("futex.wake_empty_bitset", futex(&word, FUTEX_WAKE_BITSET, 1, 0, NULL, 0));
    CHECK("futex.wake_shared_unmapped", wake(UNMAPPED, 1));
    CHECK("futex.wake_private_unmapped", futex(UNMAPPED, FUTEX_WAKE_PRIVATE, 1, 0, NULL, 0));
    CHECK("futex.wake_misaligned", wake(scratch + 2, 1));
    CHECK("futex.wake_realtime_flag",
          futex(&word, FUTEX_WAKE | FUTEX_CLOCK_REALTIME, 1, 0, NULL, 0));
    CHECK("futex.retired_operation", futex(&word, FUTEX_FD, 0, 0, NULL, 0));
    CHECK("futex.unknown_operation", futex(&word, 99, 0, 0, NULL, 0));
    CHECK("futex.requeue_value_differs", futex(&word, FUTEX_CMP_REQUEUE, 0, 1, &other, 1));
    CHECK("futex.requeue_negative_count", futex(&word, FUTEX_REQUEUE, 0, -1, &other, 0));
    CHECK("futex.requeue_target_unmapped", futex(&word, FUTEX_REQUEUE, 0, 1, UNMAPPED, 0));
}

static void *sleeper(void *bitset)
{
    return (void *)futex(&staging, FUTEX_WAIT_BITSET, 0, 0, NULL, (long)bitset);
}

/* Returns once a new thread is asleep on `address`, which moving it there proves. */
static pthread_t park(void *address, long bitset)
{
    pthread_t thread = start_thread(sleeper, (void *)bitset);
    UNTIL(must(futex(&staging, FUTEX_REQUEUE, 0, 1, address, 0)));
    return thread;
}

SCENARIO(waking)
{
    pthread_t first = park(&word, 1);
    CHECK("futex.requeue_empties_source", wake(&staging, 1));
    park(&word, 2), park(&word, 2), park(&word, 4), park(&word, 4), park(&word, 4);
    CHECK("futex.private_wake_misses_shared", futex(&word, FUTEX_WAKE_PRIVATE, 1, 0, NULL, 0));
    CHECK("futex.wake_count_0_wakes_one", wake(&word, 0));
    CHECK("futex.oldest_waiter_woken", join(first));
    CHECK("futex.wake_other_bits", futex(&word, FUTEX_WAKE_BITSET, INT_MAX, 0, NULL, 8));
    CHECK("futex.wake_matching_bits", futex(&word, FUTEX_WAKE_BITSET, INT_MAX, 0, NULL, 2));
    CHECK("futex.requeue_counts_both", futex(&word, FUTEX_CMP_REQUEUE, 1, 1, &other, 0));
    CHECK("futex.requeue_left_behind", wake(&word, INT_MAX));
    CHECK("futex.requeue_moved", wake(&other, INT_MAX));
}

static long wake_and_change(int operation)
{
    return futex(&word, FUTEX_WAKE_OP, 1, 1, &other, operation);
}

SCENARIO(wake_with_operation)
{
    static const struct named operations[] = {
        {"set", FUTEX_OP_SET}, {"add", FUTEX_OP_ADD},
        {"or", FUTEX_OP_OR},   {"andn", FUTEX_OP_ANDN},
        {"xor", FUTEX_OP_XOR}, {"shifted_or", FUTEX_OP_OR | FUTEX_OP_OPARG_SHIFT},
        {"unknown", 7},
    };
    FOR_EACH(operation, operations) {
        other = 12;
        CHECK(format("futex.wake_op_%s", operation->name),
              wake_and_change(FUTEX_OP(operation->value, 6, FUTEX_OP_CMP_EQ, 0)) ?: other);
    }
    CHECK("futex.wake_op_signed_argument",
          wake_and_change(FUTEX_OP(FUTEX_OP_SET, -5, FUTEX_OP_CMP_EQ, 0)) ?: other);
    CHECK("futex.wake_op_read_only",
          futex(&word, FUTEX_WAKE_OP_PRIVATE, 1, 1, read_only_page(), 0));
    park(&word, 1), park(&other, 1);
    CHECK("futex.wake_op_test_fails",
          wake_and_change(FUTEX_OP(FUTEX_OP_SET, 3, FUTEX_OP_CMP_GT, 0)));
    CHECK("futex.wake_op_test_holds",
          wake_and_change(FUTEX_OP(FUTEX_OP_SET, 0, FUTEX_OP_CMP_GT, 0)));
}

SCENARIO(between_processes)
{
    int fd = must(memfd_create("futex", 0));
    must(ftruncate(fd, PAGE));
    void *view = mapped(PAGE, READ_WRITE, MAP_SHARED, fd),
         *alias = mapped(PAGE, READ_WRITE, MAP_SHARED, fd);
    pid_t child = CHILD(_exit(wait_on(view, FUTEX_WAIT, 0, NULL)));
    TEXT("futex.woken_through_other_mapping", ({
             UNTIL(wake(alias, 1));
             ending_of(child);
         }));
}

static long pi(int operation) { return futex(&word, operation, 0, 0, NULL, 0); }

static void *contend(void *unused)
{
    CHECK("futex.trylock_pi_held", pi(FUTEX_TRYLOCK_PI));
    CHECK("futex.unlock_pi_not_owner", pi(FUTEX_UNLOCK_PI));
    CHECK("futex.lock_pi_times_out", wait_on(&word, FUTEX_LOCK_PI, 0, LONG_WAIT));
    CHECK("futex.lock_pi2_times_out", wait_on(&word, FUTEX_LOCK_PI2, 0, NO_WAIT));
    return unused;
}

static void *acquire(void *unused)
{
    (void)unused;
    return (void *)(long)(!pi(FUTEX_LOCK_PI) && (word & FUTEX_TID_MASK) == sys(gettid));
}

static void *wait_for_requeue(void *unused)
{
    (void)unused;
    return (void *)(long)(!futex(&staging, FUTEX_WAIT_REQUEUE_PI, 0, 0, &other, 0) &&
                          (other & FUTEX_TID_MASK) == sys(gettid));
}

SCENARIO(priority_inheritance)
{
    FACT("futex.lock_pi_stores_tid", !pi(FUTEX_LOCK_PI) && word == getpid());
    CHECK("futex.lock_pi_twice", pi(FUTEX_LOCK_PI));
    join(start_thread(contend, NULL));
    CHECK("futex.unlock_pi_clears", pi(FUTEX_UNLOCK_PI) ?: word);
    word = FUTEX_TID_MASK;
    CHECK("futex.lock_pi_absent_owner", pi(FUTEX_LOCK_PI));
    word = FUTEX_OWNER_DIED;
    HEX("futex.lock_pi_keeps_owner_died", pi(FUTEX_TRYLOCK_PI) ?: word ^ getpid());
    word = getpid();
    pthread_t thread = start_thread(acquire, NULL);
    FACT("futex.unlock_pi_hands_over", ({
             UNTIL(word & FUTEX_WAITERS);
             !pi(FUTEX_UNLOCK_PI) && join(thread);
         }));
    CHECK("futex.lock_pi_read_only", futex(read_only_page(), FUTEX_LOCK_PI_PRIVATE, 0, 0, NULL, 0));
    CHECK("futex.requeue_pi_onto_itself",
          futex(&staging, FUTEX_WAIT_REQUEUE_PI, 0, 0, &staging, 0));
    CHECK("futex.requeue_pi_wakes_exactly_one",
          futex(&staging, FUTEX_CMP_REQUEUE_PI, 2, 0, &other, 0));
    thread = start_thread(wait_for_requeue, NULL);
    FACT("futex.requeue_pi_takes_lock", ({
             UNTIL(futex(&staging, FUTEX_CMP_REQUEUE_PI, 1, 0, &other, 0));
             join(thread);
         }));
}

struct robust {
    struct robust_list_head head;
    struct robust_list entry;
    _Atomic int lock;
};

static void hold(struct robust *state, bool listed, int lock)
{
    state->head.list.next = listed ? &state->entry : &state->head.list;
    state->head.list_op_pending = listed ? NULL : &state->entry;
    state->head.futex_offset = (char *)&state->lock - (char *)&state->entry;
    state->entry.next = &state->head.list;
    state->lock = lock;
    sys(set_robust_list, &state->head, sizeof state->head);
}

ROLE(nothing) {}

/* The lock's flag bits after a child that ran the statements has gone. */
#define LEFT_BY(name, ...) HEX(name, (ending_of(CHILD(__VA_ARGS__)), state->lock & ~FUTEX_TID_MASK))

SCENARIO(robust_lists)
{
    struct robust *state = shared_page();
    void *head = NULL;
    size_t size = 0;
    LEFT_BY("set_robust_list.exit_group", hold(state, true, getpid()));
    LEFT_BY("set_robust_list.keeps_waiters_bit", hold(state, true, getpid() | FUTEX_WAITERS),
            sys(exit));
    LEFT_BY("set_robust_list.pending_entry", hold(state, false, getpid()));
    LEFT_BY("set_robust_list.other_owner", hold(state, true, getppid()));
    LEFT_BY("set_robust_list.fault", hold(state, true, getpid()), poke(UNMAPPED, 0));
    LEFT_BY("set_robust_list.sigkill", hold(state, true, getpid()), raise(SIGKILL));
    LEFT_BY("set_robust_list.exec", hold(state, true, getpid()), become("nothing"));
    LEFT_BY("set_robust_list.endless_list", hold(state, true, getpid()),
            state->entry.next = &state->entry);
    ENDING("set_robust_list.unmapped_head",
           _exit(sys(set_robust_list, UNMAPPED, sizeof state->head)));
    CHECK("set_robust_list.wrong_size", sys(set_robust_list, state, sizeof state->head - 1));
    hold(state, true, 0);
    FACT("get_robust_list.own", !sys(get_robust_list, 0, &head, &size) && head == state);
    CHECK("get_robust_list.size", size);
    CHECK("get_robust_list.absent", sys(get_robust_list, ABSENT_PID, &head, &size));
    CHECK("get_robust_list.unmapped", sys(get_robust_list, 0, UNMAPPED, &size));
}
