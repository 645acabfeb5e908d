/* The descriptor table: dup, close, close_range and the flags of fcntl and ioctl. */
#include "fixtures/basics.h"

#include <linux/close_range.h>

static int count_open(int first, int last)
{
    int count = 0;
    for (int fd = first; fd <= last; fd++)
        count += closes_on_exec(fd) >= 0;
    return count;
}

SCENARIO(numbering)
{
    CHECK("openat.first_descriptor", file_with("file", "text"));
    CHECK("dup.next_descriptor", sys(dup, 3));
    CHECK("close.open", sys(close, 3));
    CHECK("close.twice", sys(close, 3));
    CHECK("close.negative", sys(close, -1));
    CHECK("close.huge", sys(close, INT_MAX));
    CHECK("dup.fills_gap", sys(dup, 4));
    must(sys(close, STDIN_FILENO));
    CHECK("openat.reuses_0", opened("file", O_RDONLY));
    must(sys(close, STDERR_FILENO));
    CHECK("openat.reuses_2", opened("file", O_RDONLY));
    CHECK("fcntl.no_hidden_descriptors", count_open(5, 1100));
    CHECK("fcntl.dupfd_minimum", sys(fcntl, 4, F_DUPFD, 50));
    CHECK("fcntl.dupfd_next_free", sys(fcntl, 4, F_DUPFD, 50));
    CHECK("fcntl.dupfd_negative", sys(fcntl, 4, F_DUPFD, -1));
    CHECK("fcntl.dupfd_cloexec", closes_on_exec(sys(fcntl, 4, F_DUPFD_CLOEXEC, 0)));
}

SCENARIO(duplicates)
{
    int fd = file_with("file", "0123456789");
    must(fcntl(fd, F_SETFD, FD_CLOEXEC));
    int copy = must(sys(dup, fd));
    CHECK("dup.clears_cloexec", closes_on_exec(copy));
    must(lseek(fd, 4, SEEK_SET));
    must(fcntl(fd, F_SETFL, O_APPEND));
    CHECK("dup.shares_position", position(copy));
    TEXT("dup.shares_flags", status_flags(copy));
    CHECK("openat.has_own_position", position(opened("file", O_RDONLY)));
    CHECK("dup3.chosen_number", sys(dup3, fd, 100, 0));
    CHECK("dup3.cloexec", closes_on_exec(sys(dup3, fd, 100, O_CLOEXEC)));
    CHECK("dup3.replacing_clears_cloexec", closes_on_exec(sys(dup3, fd, 100, 0)));
    CHECK("dup3.same_number", sys(dup3, fd, fd, 0));
    CHECK("dup3.same_closed_number", sys(dup3, CLOSED_FD, CLOSED_FD, 0));
    CHECK("dup3.other_flag", sys(dup3, fd, 101, O_NONBLOCK));
    CHECK("dup3.negative_target", sys(dup3, fd, -1, 0));
    CHECK("dup3.closed_source", sys(dup3, CLOSED_FD, 100, 0));
    CHECK("dup3.failure_keeps_target", position(100));
    struct channel pipe = pipe_with("", O_NONBLOCK);
    must(sys(dup3, fd, pipe.writer, 0));
    CHECK("dup3.closes_target", read(pipe.reader, scratch, 1));
}

SCENARIO(every_number_is_usable)
{
    struct rlimit limit;
    must(getrlimit(RLIMIT_NOFILE, &limit));
    int fd = file_with("file", "text"), top = limit.rlim_cur - 1, usable = 0;
    for (int target = top; target > top - 64; target--)
        usable += sys(dup3, fd, target, 0) == target && close(target) == 0;
    CHECK("dup3.highest_numbers", usable);
    CHECK("dup3.at_limit", sys(dup3, fd, top + 1, 0));
    CHECK("fcntl.dupfd_at_limit", sys(fcntl, fd, F_DUPFD, top + 1));
    CHECK("close_range.everything", sys(close_range, 3, ~0U, 0));
    TEXT("close_range.files_still_open_after", contents("file"));
    ENDING("close_range.fork_still_works_after", _exit(3));
}

SCENARIO(ranges)
{
    for (int fd = 20; fd < 30; fd++)
        must(dup2(STDIN_FILENO, fd));
    CHECK("close_range.middle", sys(close_range, 22, 24, 0) ?: count_open(20, 29));
    CHECK("close_range.already_closed", sys(close_range, 22, 24, 0));
    CHECK("close_range.single", sys(close_range, 20, 20, 0) ?: count_open(20, 29));
    CHECK("close_range.reversed", sys(close_range, 29, 28, 0));
    CHECK("close_range.unknown_flag", sys(close_range, 28, 29, 1));
    CHECK("close_range.cloexec",
          sys(close_range, 26, 27, CLOSE_RANGE_CLOEXEC) ?: closes_on_exec(27));
    CHECK("close_range.cloexec_stops_at_end", closes_on_exec(28));
    CHECK("close_range.unshare",
          sys(close_range, 28, ~0U, CLOSE_RANGE_UNSHARE) ?: count_open(20, 29));
    CHECK("close_range.beyond_table", sys(close_range, INT_MAX, ~0U, 0));
}

SCENARIO(flags)
{
    static const struct named flags[] = {
        NAMED(O_APPEND), NAMED(O_NONBLOCK), NAMED(O_NOATIME),  NAMED(O_SYNC), NAMED(O_ASYNC),
        NAMED(O_WRONLY), NAMED(O_TRUNC),    NAMED(O_NOFOLLOW), NAMED(O_PATH), NAMED(UNKNOWN_FLAG),
    };
    int fd = file_with("file", "0123456789");
    FOR_EACH(flag, flags)
        TEXT(format("fcntl.setfl_%s", flag->name),
             sys(fcntl, fd, F_SETFL, flag->value) ? errno_name(errno) : status_flags(fd));
    CHECK("fcntl.setfd_keeps_one_bit", sys(fcntl, fd, F_SETFD, 0xff) ?: closes_on_exec(fd));
    CHECK("fcntl.setfd_other_bits_clear", sys(fcntl, fd, F_SETFD, 0xfe) ?: closes_on_exec(fd));
    CHECK("fcntl.unknown_command", sys(fcntl, fd, 9999));
    CHECK("fcntl.descriptor_before_command", sys(fcntl, CLOSED_FD, 9999));
    CHECK("ioctl.fioclex", sys(ioctl, fd, FIOCLEX) ?: closes_on_exec(fd));
    CHECK("ioctl.fionclex", sys(ioctl, fd, FIONCLEX) ?: closes_on_exec(fd));
    TEXT("ioctl.fionbio_on",
         sys(ioctl, fd, FIONBIO, INT(7)) ? errno_name(errno) : status_flags(fd));
    TEXT("ioctl.fionbio_off",
         sys(ioctl, fd, FIONBIO, INT(0)) ? errno_name(errno) : status_flags(fd));
    CHECK("ioctl.fionbio_unmapped", sys(ioctl, fd, FIONBIO, UNMAPPED));
    CHECK("ioctl.fioasync_on_file", sys(ioctl, fd, FIOASYNC, INT(1)));
    must(lseek(fd, 3, SEEK_SET));
    CHECK("ioctl.fionread_is_rest_of_file", int_ioctl(fd, FIONREAD));
    CHECK("ioctl.fionread_unmapped", sys(ioctl, fd, FIONREAD, UNMAPPED));
    CHECK("ioctl.request_high_bits_ignored",
          sys(ioctl, fd, 0xffffffff00000000 | FIONREAD, scratch));
    CHECK("ioctl.unknown_request", sys(ioctl, fd, 0x7fff, scratch));
    CHECK("ioctl.descriptor_before_request", sys(ioctl, CLOSED_FD, 0x7fff, scratch));
    CHECK("ioctl.request_before_fault", sys(ioctl, fd, TIOCSWINSZ, UNMAPPED));
}

SCENARIO(path_only)
{
    int fd = opened(".", O_PATH);
    CHECK("ioctl.fioclex_path_only_no_effect", (sys(ioctl, fd, FIOCLEX), closes_on_exec(fd)));
    CHECK("fcntl.setfd_path_only", sys(fcntl, fd, F_SETFD, FD_CLOEXEC) ?: closes_on_exec(fd));
    CHECK("ioctl.fionclex_path_only", sys(ioctl, fd, FIONCLEX));
    CHECK("ioctl.fionclex_path_only_no_effect", closes_on_exec(fd));
    CHECK("ioctl.fionbio_path_only", sys(ioctl, fd, FIONBIO, INT(1)));
    CHECK("fcntl.setfl_path_only", sys(fcntl, fd, F_SETFL, O_NONBLOCK));
    CHECK("fcntl.getown_path_only", sys(fcntl, fd, F_GETOWN));
    CHECK("fcntl.unknown_command_path_only", sys(fcntl, fd, 9999));
    TEXT("dup.keeps_path_only", status_flags(sys(dup, fd)));
}
