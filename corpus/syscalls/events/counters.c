/* eventfd and signalfd. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <sys/eventfd.h>
#include <sys/signalfd.h>

static long add(int fd, uint64_t amount) { return write(fd, &amount, sizeof amount); }

static const char *taken(int fd)
{
    uint64_t count;
    return read(fd, &count, sizeof count) < 0 ? errno_name(errno) : format("%#lx", count);
}

SCENARIO(event_counters)
{
    int fd = must(sys(eventfd2, 0x1ffffffffL, EFD_NONBLOCK));
    TEXT("eventfd2.flags", status_flags(fd));
    TEXT("eventfd2.initial_value_is_32_bits", taken(fd));
    TEXT("eventfd2.read_resets", taken(fd));
    TEXT("eventfd2.writes_add_up", (add(fd, 2), add(fd, 3), taken(fd)));
    CHECK("eventfd2.write_all_ones", add(fd, UINT64_MAX));
    CHECK("eventfd2.write_largest", add(fd, UINT64_MAX - 1));
    TEXT("eventfd2.full_readiness", readiness(fd));
    CHECK("eventfd2.write_overflow", add(fd, 1));
    CHECK("eventfd2.write_0_when_full", add(fd, 0));
    CHECK("eventfd2.write_short", write(fd, scratch, 7));
    CHECK("eventfd2.write_unmapped", sys(write, fd, UNMAPPED, 8));
    CHECK("eventfd2.read_short", read(fd, scratch, 7));
    CHECK("eventfd2.read_long", read(fd, scratch, 99));
    TEXT("eventfd2.shared_with_child", (ending_of(CHILD(add(fd, 9))), taken(fd)));
    fd = must(sys(eventfd2, 2, EFD_SEMAPHORE | EFD_NONBLOCK | EFD_CLOEXEC));
    SHOW("eventfd2.semaphore", "%s %s %s", taken(fd), taken(fd), taken(fd));
    CHECK("eventfd2.cloexec", closes_on_exec(fd));
    OK("eventfd2.unknown_flag", sys(eventfd2, 0, 2));
}

static struct signalfd_siginfo records[4];

static const char *next_signal(int fd)
{
    if (read(fd, records, sizeof *records) < 0)
        return errno_name(errno);
    return format("%s %s", signal_name(records->ssi_signo),
                  code_name(records->ssi_signo, records->ssi_code));
}

SCENARIO(signal_descriptors)
{
    block(~0ULL);
    int fd = must(sys(signalfd4, -1, SET(BIT(SIGUSR1)), SET_SIZE, SFD_NONBLOCK));
    CHECK("signalfd4.cloexec", closes_on_exec(sys(signalfd4, -1, SET(0), SET_SIZE, SFD_CLOEXEC)));
    OK("signalfd4.unknown_flag", sys(signalfd4, -1, SET(0), SET_SIZE, 1));
    OK("signalfd4.set_size_4", sys(signalfd4, -1, SET(0), 4, 0));
    OK("signalfd4.other_file", sys(signalfd4, STDIN_FILENO, SET(0), SET_SIZE, 0));
    OK("signalfd4.closed", sys(signalfd4, CLOSED_FD, SET(0), SET_SIZE, 0));
    TEXT("signalfd4.other_signal_unseen", (send_self(SIGUSR2), next_signal(fd)));
    TEXT("signalfd4.readiness", (send_self(SIGUSR1), readiness(fd)));
    OUTPUT("signalfd4.child_reads_own_signals", SAY("%s", next_signal(fd)));
    take(BIT(SIGCHLD));
    CHECK("signalfd4.buffer_short", read(fd, records, sizeof *records - 1));
    TEXT("signalfd4.record", next_signal(fd));
    FACT("signalfd4.names_sender",
         (pid_t)records->ssi_pid == getpid() && records->ssi_uid == getuid());
    FACT("signalfd4.changes_mask_in_place", sys(signalfd4, fd, SET(~0ULL), SET_SIZE, 0) == fd);
    TEXT("signalfd4.earlier_signal_now_seen", next_signal(fd));
    TEXT("signalfd4.sent_sigsegv", (send_self(SIGSEGV), next_signal(fd)));
    TEXT("signalfd4.signal_64", (raise(LAST_SIGNAL), next_signal(fd)));
    TEXT("signalfd4.child_exit", (zombie(7), next_signal(fd)));
    CHECK("signalfd4.child_status", records->ssi_status);
    for (long i = 1; i <= 3; i++)
        must(sigqueue(getpid(), REALTIME_LOW, (union sigval){.sival_ptr = (void *)(i << 32 | i)}));
    CHECK("signalfd4.several_records", read(fd, records, sizeof records));
    SHOW("signalfd4.queued_values", "%d %#lx", records[0].ssi_int, records[2].ssi_ptr);
    TEXT("signalfd4.reading_consumes", pending());
}
