/* Record locks, open-file-description locks, flock and leases. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <sys/file.h>

static long lock(int fd, int command, short type, off_t start, off_t length)
{
    struct flock range = {.l_type = type, .l_start = start, .l_len = length};
    return sys(fcntl, fd, command, &range);
}

/* The first lock at or after `start`, as another open file description sees it. */
static const char *lock_from(int observer, off_t start)
{
    static const struct named types[] = {NAMED(F_RDLCK), NAMED(F_WRLCK), NAMED(F_UNLCK)};
    struct flock range = {.l_type = F_WRLCK, .l_start = start};
    if (sys(fcntl, observer, F_OFD_GETLK, &range))
        return errno_name(errno);
    const char *owner = range.l_pid == getpid() ? "self"
                        : range.l_pid > 0       ? "other"
                                                : format("%d", range.l_pid);
    return format("%s %ld+%ld %s", NAME_IN(types, range.l_type), range.l_start, range.l_len, owner);
}

SCENARIO(record_ranges)
{
    int fd = file_with("file", "0123456789"), observer = opened("file", O_RDWR);
    TEXT("fcntl.getlk_none", lock_from(observer, 0));
    CHECK("fcntl.setlk", lock(fd, F_SETLK, F_WRLCK, 10, 10));
    TEXT("fcntl.setlk_seen", lock_from(observer, 0));
    must(lock(fd, F_SETLK, F_WRLCK, 20, 10));
    TEXT("fcntl.setlk_merges", lock_from(observer, 0));
    must(lock(fd, F_SETLK, F_UNLCK, 14, 2));
    TEXT("fcntl.setlk_split_low", lock_from(observer, 0));
    TEXT("fcntl.setlk_split_high", lock_from(observer, 14));
    must(lock(fd, F_SETLK, F_RDLCK, 0, 0));
    TEXT("fcntl.setlk_downgrades_all", lock_from(observer, 0));
    must(lock(fd, F_SETLK, F_UNLCK, 0, 0));
    must(lock(fd, F_SETLK, F_WRLCK, 8, -3));
    TEXT("fcntl.setlk_negative_length", lock_from(observer, 0));
    struct flock from_end = {
        .l_type = F_RDLCK, .l_whence = SEEK_END, .l_start = 5, .l_len = 1L << 33};
    must(sys(fcntl, fd, F_SETLK, &from_end));
    TEXT("fcntl.setlk_from_end", lock_from(observer, 9));
    close(opened("file", O_RDONLY));
    TEXT("close.any_descriptor_drops_record_locks", lock_from(observer, 0));
}

SCENARIO(record_errors)
{
    int fd = file_with("file", "");
    CHECK("fcntl.setlk_unknown_type", lock(fd, F_SETLK, 9, 0, 0));
    CHECK("fcntl.setlk_before_start", lock(fd, F_SETLK, F_RDLCK, -1, 1));
    CHECK("fcntl.setlk_length_before_start", lock(fd, F_SETLK, F_RDLCK, 1, -2));
    CHECK("fcntl.setlk_overflow", lock(fd, F_SETLK, F_RDLCK, INT64_MAX, 2));
    CHECK("fcntl.setlk_unknown_whence", sys(fcntl, fd, F_SETLK, (&(struct flock){.l_whence = 9})));
    CHECK("fcntl.setlk_unmapped", sys(fcntl, fd, F_SETLK, UNMAPPED));
    CHECK("fcntl.setlk_descriptor_before_fault", sys(fcntl, CLOSED_FD, F_SETLK, UNMAPPED));
    CHECK("fcntl.setlk_write_on_read_only", lock(opened("file", O_RDONLY), F_SETLK, F_WRLCK, 0, 0));
    CHECK("fcntl.setlk_read_on_write_only", lock(opened("file", O_WRONLY), F_SETLK, F_RDLCK, 0, 0));
    CHECK("fcntl.getlk_unlock_type", lock(fd, F_GETLK, F_UNLCK, 0, 0));
    CHECK("fcntl.getlk_read_only_struct", sys(fcntl, fd, F_GETLK, read_only_page()));
    CHECK("fcntl.ofd_setlk_with_pid", sys(fcntl, fd, F_OFD_SETLK, (&(struct flock){.l_pid = 1})));
}

SCENARIO(record_owners)
{
    int fd = file_with("file", ""), second = opened("file", O_RDWR);
    must(lock(fd, F_SETLK, F_WRLCK, 0, 1));
    must(lock(fd, F_SETLK, F_RDLCK, 1, 1));
    CHECK("fcntl.setlk_same_process", lock(second, F_SETLK, F_WRLCK, 0, 1));
    CHECK("fcntl.ofd_conflicts_with_own_record", lock(second, F_OFD_SETLK, F_WRLCK, 0, 1));
    ending_of(CHILD({
        struct flock range = {.l_type = F_RDLCK};
        FACT("fcntl.getlk_names_holder",
             !sys(fcntl, fd, F_GETLK, &range) && range.l_pid == getppid());
        CHECK("fcntl.setlk_not_inherited", lock(fd, F_SETLK, F_RDLCK, 0, 1));
        CHECK("fcntl.setlk_readers_share", lock(fd, F_SETLK, F_RDLCK, 1, 1));
        CHECK("fcntl.setlkw_interrupted", INTERRUPTED(0, lock(fd, F_SETLKW, F_WRLCK, 0, 1)));
        must(lock(fd, F_SETLK, F_WRLCK, 5, 1));
    }));
    TEXT("exit_group.drops_record_locks", lock_from(second, 2));
    pid_t waiter = CHILD(must(lock(fd, F_SETLKW, F_WRLCK, 0, 1)));
    must(lock(fd, F_SETLK, F_UNLCK, 0, 0));
    TEXT("fcntl.setlkw_granted", ending_of(waiter));
}

SCENARIO(description_locks)
{
    int fd = file_with("file", ""), second = opened("file", O_RDWR), copy = must(dup(fd));
    CHECK("fcntl.ofd_setlk", lock(fd, F_OFD_SETLK, F_WRLCK, 3, 4));
    TEXT("fcntl.ofd_getlk", lock_from(second, 0));
    CHECK("fcntl.ofd_other_description", lock(second, F_OFD_SETLK, F_RDLCK, 0, 0));
    CHECK("fcntl.ofd_duplicate", lock(copy, F_OFD_SETLK, F_WRLCK, 3, 4));
    CHECK("fcntl.ofd_setlkw_interrupted",
          INTERRUPTED(0, lock(second, F_OFD_SETLKW, F_RDLCK, 0, 0)));
    close(fd);
    TEXT("fcntl.ofd_outlives_one_close", lock_from(second, 0));
    close(copy);
    TEXT("fcntl.ofd_ends_with_last_close", lock_from(second, 0));
}

SCENARIO(whole_file_locks)
{
    int fd = file_with("file", ""), second = opened("file", O_RDONLY);
    CHECK("flock.shared", sys(flock, fd, LOCK_SH));
    CHECK("flock.second_shared", sys(flock, second, LOCK_SH | LOCK_NB));
    CHECK("flock.upgrade_refused", sys(flock, second, LOCK_EX | LOCK_NB));
    CHECK("flock.refused_upgrade_lost_lock", sys(flock, fd, LOCK_EX | LOCK_NB));
    CHECK("flock.duplicate_shares_lock", sys(flock, dup(fd), LOCK_EX | LOCK_NB));
    ENDING("flock.child_shares_lock", _exit(sys(flock, fd, LOCK_EX | LOCK_NB)));
    CHECK("flock.apart_from_record_locks", lock(second, F_SETLK, F_RDLCK, 0, 0));
    CHECK("flock.interrupted", INTERRUPTED(0, sys(flock, second, LOCK_SH)));
    CHECK("flock.unlock", sys(flock, fd, LOCK_UN));
    CHECK("flock.exclusive_on_read_only", sys(flock, second, LOCK_EX | LOCK_NB));
    CHECK("flock.no_operation", sys(flock, fd, LOCK_NB));
    CHECK("flock.two_operations", sys(flock, fd, LOCK_SH | LOCK_EX));
}

SCENARIO(leases)
{
    int writer = file_with("file", ""), fd = opened("file", O_RDONLY);
    CHECK("fcntl.getlease_none", sys(fcntl, fd, F_GETLEASE));
    CHECK("fcntl.setlease_with_writer", sys(fcntl, fd, F_SETLEASE, F_RDLCK));
    close(writer);
    CHECK("fcntl.setlease_read", sys(fcntl, fd, F_SETLEASE, F_RDLCK) ?: sys(fcntl, fd, F_GETLEASE));
    CHECK("fcntl.setlease_unknown_type", sys(fcntl, fd, F_SETLEASE, 9));
    block(BIT(SIGIO));
    OK("openat.breaking_lease_nonblocking", open("file", O_WRONLY | O_NONBLOCK));
    TEXT("fcntl.lease_break_signal", pending());
    CHECK("fcntl.setlease_release", sys(fcntl, fd, F_SETLEASE, F_UNLCK));
    CHECK("fcntl.setlease_pipe", sys(fcntl, pipe_with("", 0).reader, F_SETLEASE, F_RDLCK));
}
