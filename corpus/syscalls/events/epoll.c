/* epoll: registration, level and edge triggering, and the life of a registration. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>

static struct epoll_event events[8];

static int new_epoll(void) { return must(sys(epoll_create1, 0)); }

static long control(int epoll, int operation, int fd, uint32_t wanted)
{
    struct epoll_event event = {.events = wanted, .data.u64 = fd};
    return sys(epoll_ctl, epoll, operation, fd, &event);
}

static int watching(int fd, uint32_t wanted)
{
    int epoll = new_epoll();
    must(control(epoll, EPOLL_CTL_ADD, fd, wanted));
    return epoll;
}

static const char *ready(int epoll)
{
    long count = sys(epoll_pwait, epoll, events, COUNT(events), 0, NULL);
    return count < 0    ? errno_name(errno)
           : count == 1 ? poll_names(events[0].events)
                        : format("%ld events", count);
}

SCENARIO(registration)
{
    int epoll = new_epoll(), fd = pipe_with("", 0).writer;
    CHECK("epoll_create1.cloexec", closes_on_exec(sys(epoll_create1, EPOLL_CLOEXEC)));
    OK("epoll_create1.unknown_flag", sys(epoll_create1, O_NONBLOCK));
    CHECK("epoll_ctl.modify_absent", control(epoll, EPOLL_CTL_MOD, fd, EPOLLIN));
    CHECK("epoll_ctl.delete_absent", control(epoll, EPOLL_CTL_DEL, fd, 0));
    CHECK("epoll_ctl.add_null_event", sys(epoll_ctl, epoll, EPOLL_CTL_ADD, fd, NULL));
    CHECK("epoll_ctl.fault_before_descriptors",
          sys(epoll_ctl, CLOSED_FD, EPOLL_CTL_ADD, CLOSED_FD, UNMAPPED));
    CHECK("epoll_ctl.add", control(epoll, EPOLL_CTL_ADD, fd, EPOLLIN));
    CHECK("epoll_ctl.add_twice", control(epoll, EPOLL_CTL_ADD, fd, EPOLLIN));
    CHECK("epoll_ctl.add_duplicate", control(epoll, EPOLL_CTL_ADD, dup(fd), EPOLLIN));
    CHECK("epoll_ctl.unknown_operation", control(epoll, 9, fd, EPOLLIN));
    CHECK("epoll_ctl.add_itself", control(epoll, EPOLL_CTL_ADD, epoll, EPOLLIN));
    CHECK("epoll_ctl.not_an_epoll", control(STDIN_FILENO, EPOLL_CTL_ADD, fd, EPOLLIN));
    CHECK("epoll_ctl.cycle", control(epoll, EPOLL_CTL_ADD, watching(epoll, EPOLLIN), EPOLLIN));
    CHECK("epoll_ctl.modify_to_exclusive", control(epoll, EPOLL_CTL_MOD, fd, EPOLLEXCLUSIVE));
    CHECK("epoll_ctl.delete_ignores_event", sys(epoll_ctl, epoll, EPOLL_CTL_DEL, fd, UNMAPPED));
    CHECK("epoll_ctl.exclusive_oneshot",
          control(epoll, EPOLL_CTL_ADD, fd, EPOLLEXCLUSIVE | EPOLLONESHOT));
}

SCENARIO(waiting)
{
    int epoll = new_epoll();
    CHECK("epoll_pwait.times_out", sys(epoll_pwait, epoll, events, 1, 1, NULL));
    CHECK("epoll_pwait.no_room", sys(epoll_pwait, epoll, events, 0, 0, NULL));
    CHECK("epoll_pwait.too_much_room", sys(epoll_pwait, epoll, events, INT_MAX, 0, NULL));
    CHECK("epoll_pwait.unmapped_but_idle", sys(epoll_pwait, epoll, UNMAPPED, 1, 0, NULL));
    CHECK("epoll_pwait.not_an_epoll", sys(epoll_pwait, STDIN_FILENO, events, 1, 0, NULL));
    CHECK("epoll_pwait.closed", sys(epoll_pwait, CLOSED_FD, events, 1, 0, NULL));
    CHECK("epoll_pwait.set_size_4", sys(epoll_pwait, epoll, events, 1, 0, SET(0), 4));
    CHECK("epoll_pwait.mask_unmapped", sys(epoll_pwait, epoll, events, 1, 0, UNMAPPED, SET_SIZE));
    CHECK("epoll_pwait2.times_out", sys(epoll_pwait2, epoll, events, 1, TIME(0, 1000), NULL));
    CHECK("epoll_pwait2.bad_nanoseconds", sys(epoll_pwait2, epoll, events, 1, TIME(0, -1), NULL));
    CHECK("epoll_pwait2.timeout_unmapped", sys(epoll_pwait2, epoll, events, 1, UNMAPPED, NULL));
    catch_signal(SIGUSR1, 0);
    block(BIT(SIGUSR1));
    send_self(SIGUSR1);
    CHECK("epoll_pwait.mask_admits_pending",
          sys(epoll_pwait, epoll, events, 1, -1, SET(0), SET_SIZE));
    SHOW("epoll_pwait.handled_and_restored", "%d %s", caught[SIGUSR1], set_names(blocked_set()));
    for (uint64_t i = 1; i <= 3; i++) {
        struct epoll_event event = {.events = EPOLLOUT, .data.u64 = i << 60 | i};
        must(epoll_ctl(epoll, EPOLL_CTL_ADD, eventfd(0, 0), &event));
    }
    CHECK("epoll_pwait2.limited_by_room", sys(epoll_pwait2, epoll, events, 2, NULL, NULL));
    SHOW("epoll_pwait2.data", "%#lx %#lx", events[0].data.u64, events[1].data.u64);
    HEX("epoll_pwait.takes_turns",
        sys(epoll_pwait, epoll, events, 1, 0, NULL) < 0 ? -1 : (long)events[0].data.u64);
    CHECK("epoll_pwait.unmapped", sys(epoll_pwait, epoll, UNMAPPED, 1, 0, NULL));
    CHECK("epoll_pwait.room_cut_short",
          sys(epoll_pwait, epoll, cut_short(2 * sizeof *events), 3, 0, NULL));
}

static void try_triggers(const char *kind, int reader, int writer)
{
    const uint64_t one = 1;
    int level = watching(reader, EPOLLIN), edge = watching(reader, EPOLLIN | EPOLLET),
        once = watching(reader, EPOLLIN | EPOLLONESHOT);
#define STEP(name)                                                                         \
    SHOW(format("epoll_pwait.%s_" name, kind), "level %s, edge %s, once %s", ready(level), \
         ready(edge), ready(once))
    STEP("idle");
    must(write(writer, &one, sizeof one));
    STEP("written");
    STEP("asked_again");
    must(write(writer, &one, sizeof one));
    STEP("written_while_undrained");
    must(control(edge, EPOLL_CTL_MOD, reader, EPOLLIN | EPOLLET));
    must(control(once, EPOLL_CTL_MOD, reader, EPOLLIN | EPOLLONESHOT));
    STEP("rearmed");
    must(write(writer, &one, sizeof one));
    must(read(reader, scratch, PAGE));
    STEP("drained_before_asking");
    if (writer != reader) {
        close(writer);
        STEP("hung_up");
    }
}

SCENARIO(triggers)
{
    int counter = must(eventfd(0, 0)), sockets[2];
    struct channel pipe = pipe_with("", 0);
    must(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets));
    try_triggers("eventfd", counter, counter);
    try_triggers("pipe", pipe.reader, pipe.writer);
    try_triggers("socket", sockets[0], sockets[1]);
}

SCENARIO(lifetimes)
{
    struct channel pipe = pipe_with("x", 0);
    int epoll = watching(pipe.reader, EPOLLIN), copy = dup(pipe.reader),
        outer = watching(epoll, EPOLLIN);
    TEXT("epoll_pwait.nested", ready(outer));
    TEXT("ppoll.epoll_with_event", readiness(epoll));
    close(pipe.reader);
    TEXT("epoll_pwait.closed_but_duplicated", ready(epoll));
    CHECK("epoll_ctl.delete_by_duplicate", control(epoll, EPOLL_CTL_DEL, copy, 0));
    close(copy);
    TEXT("epoll_pwait.last_copy_closed", ready(epoll));
    ending_of(CHILD(control(epoll, EPOLL_CTL_ADD, pipe.writer, 0)));
    TEXT("epoll_pwait.error_is_always_reported", ready(epoll));
}
