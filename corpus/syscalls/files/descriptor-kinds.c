/* Each call that takes a descriptor, on each kind of descriptor. */
#include "fixtures/signals.h"

#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/file.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/timerfd.h>
#include <termios.h>

#define ON_KIND(call) format("%s.%s", call, kind)

static void try_calls(const char *kind, int fd)
{
    uint64_t word = 1;
    int epoll = must(epoll_create1(0));
    TEXT(ON_KIND("ppoll"), readiness(fd));
    CHECK(ON_KIND("epoll_ctl"), sys(epoll_ctl, epoll, EPOLL_CTL_ADD, fd, &(struct epoll_event){0}));
    CHECK(ON_KIND("write"), sys(write, fd, &word, sizeof word));
    CHECK(ON_KIND("read"), sys(read, fd, scratch, sizeof word));
    CHECK(ON_KIND("pwrite64"), sys(pwrite64, fd, &word, sizeof word, 0));
    CHECK(ON_KIND("pread64"), sys(pread64, fd, scratch, sizeof word, 0));
    CHECK(ON_KIND("lseek"), sys(lseek, fd, 0, SEEK_SET));
    CHECK(ON_KIND("ftruncate"), sys(ftruncate, fd, 16));
    CHECK(ON_KIND("fchdir"), sys(fchdir, fd));
    OK(ON_KIND("getdents64"), sys(getdents64, fd, scratch, PAGE));
    OK(ON_KIND("mmap"), sys(mmap, NULL, PAGE, PROT_READ, MAP_SHARED, fd, 0));
    CHECK(ON_KIND("flock"), sys(flock, fd, LOCK_SH | LOCK_NB));
    CHECK(ON_KIND("fadvise64"), sys(fadvise64, fd, 0, 0, POSIX_FADV_NORMAL));
    CHECK(ON_KIND("getsockname"), sys(getsockname, fd, scratch, INT(16)));
    OK(format("fcntl.pipe_size_of_%s", kind), sys(fcntl, fd, F_GETPIPE_SZ));
}

/* These depend on the inode's type, which Linux has changed over time for anonymous inodes. */
static void try_calls_by_type(const char *kind, int fd)
{
    try_calls(kind, fd);
    OCTAL(ON_KIND("fstat"), sys(fstat, fd, scratch) ?: fd_status(fd).st_mode & S_IFMT);
    CHECK(format("ioctl.tcgets_%s", kind), sys(ioctl, fd, TCGETS, scratch));
    CHECK(ON_KIND("fallocate"), sys(fallocate, fd, 0, 0, 1));
    CHECK(ON_KIND("readahead"), sys(readahead, fd, 0, 1));
    CHECK(ON_KIND("sync_file_range"), sys(sync_file_range, fd, 0, 0, 0));
}

static int file_opened(int flags)
{
    make_file("file", "some text in a file", 0644);
    return opened("file", flags);
}

SCENARIO(closed) { try_calls_by_type("closed", CLOSED_FD); }
SCENARIO(read_only) { try_calls_by_type("read_only", file_opened(O_RDONLY)); }
SCENARIO(write_only) { try_calls_by_type("write_only", file_opened(O_WRONLY)); }
SCENARIO(path_only) { try_calls_by_type("path_only", file_opened(O_PATH)); }
SCENARIO(folder) { try_calls_by_type("folder", opened(".", O_RDONLY)); }
SCENARIO(null_device) { try_calls_by_type("null_device", opened("/dev/null", O_RDWR)); }
SCENARIO(memfd) { try_calls_by_type("memfd", must(memfd_create("m", 0))); }
SCENARIO(pipe_reader) { try_calls_by_type("pipe_reader", pipe_with("text", 0).reader); }
SCENARIO(pipe_writer) { try_calls_by_type("pipe_writer", pipe_with("", 0).writer); }
SCENARIO(socket) { try_calls_by_type("socket", must(socket(AF_UNIX, SOCK_STREAM, 0))); }
SCENARIO(eventfd) { try_calls("eventfd", must(eventfd(0, EFD_NONBLOCK))); }
SCENARIO(epoll) { try_calls("epoll", must(epoll_create1(0))); }
SCENARIO(timerfd) { try_calls("timerfd", must(timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK))); }
SCENARIO(signalfd)
{
    try_calls("signalfd", must(sys(signalfd4, -1, SET(0), SET_SIZE, SFD_NONBLOCK)));
}

SCENARIO(not_for_flushing_or_changing)
{
    const struct named kinds[] = {{"closed", CLOSED_FD},
                                  {"path_only", file_opened(O_PATH)},
                                  {"pipe", pipe_with("", 0).writer}};
    FOR_EACH(row, kinds) {
        const char *kind = row->name;
        CHECK(ON_KIND("fsync"), sys(fsync, row->value));
        CHECK(ON_KIND("fdatasync"), sys(fdatasync, row->value));
        CHECK(ON_KIND("fchmod"), sys(fchmod, row->value, 0600));
        CHECK(ON_KIND("fchown"), sys(fchown, row->value, -1, -1));
        CHECK(ON_KIND("fstatfs"), sys(fstatfs, row->value, scratch));
        CHECK(ON_KIND("utimensat"), sys(utimensat, row->value, NULL, NULL));
    }
}
