/* Pipes and FIFOs. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

static int ends[2];

SCENARIO(creation)
{
    CHECK("pipe2.unmapped", sys(pipe2, UNMAPPED, 0));
    CHECK("pipe2.cut_short", sys(pipe2, cut_short(sizeof(int)), 0));
    CHECK("pipe2.unknown_flag", sys(pipe2, ends, O_APPEND));
    CHECK("pipe2.flag_before_fault", sys(pipe2, UNMAPPED, O_APPEND));
    CHECK("pipe2.plain", sys(pipe2, ends, 0));
    SHOW("pipe2.failures_leak_nothing", "%d %d", ends[0], ends[1]);
    HEX("pipe2.reader_flags", sys(fcntl, ends[0], F_GETFL));
    HEX("pipe2.writer_flags", sys(fcntl, ends[1], F_GETFL));
    OCTAL("pipe2.mode", fd_status(ends[0]).st_mode);
    FACT("pipe2.one_inode", fd_status(ends[0]).st_ino == fd_status(ends[1]).st_ino);
    must(sys(pipe2, ends, O_CLOEXEC | O_NONBLOCK));
    SHOW("pipe2.cloexec", "%ld %ld", closes_on_exec(ends[0]), closes_on_exec(ends[1]));
    SHOW("pipe2.nonblock", "%s %s", status_flags(ends[0]), status_flags(ends[1]));
}

SCENARIO(transfer)
{
    struct channel pipe = pipe_with("", O_NONBLOCK);
    TEXT("read.empty_pipe", read_text(pipe.reader));
    CHECK("read.nothing_from_empty_pipe", sys(read, pipe.reader, scratch, 0));
    CHECK("read.empty_pipe_before_fault", sys(read, pipe.reader, UNMAPPED, 1));
    CHECK("write.pipe_unmapped", sys(write, pipe.writer, UNMAPPED, 1));
    put(pipe.writer, "one");
    put(pipe.writer, "two");
    CHECK("ioctl.fionread_pipe", int_ioctl(pipe.reader, FIONREAD));
    CHECK("ioctl.fionread_pipe_writer", int_ioctl(pipe.writer, FIONREAD));
    CHECK("fstat.pipe_size", fd_status(pipe.reader).st_size);
    CHECK("read.pipe_unmapped", sys(read, pipe.reader, UNMAPPED, 1));
    TEXT("read.pipe_joins_writes", received(read(pipe.reader, scratch, 4)));
    close(pipe.writer);
    TEXT("ppoll.pipe_closed_with_data", readiness(pipe.reader));
    TEXT("read.pipe_after_writer_closed", read_text(pipe.reader));
    TEXT("ppoll.pipe_closed_and_empty", readiness(pipe.reader));
    CHECK("read.pipe_end", read(pipe.reader, scratch, 1));
}

SCENARIO(no_reader)
{
    struct channel pipe = pipe_with("", 0);
    close(pipe.reader);
    TEXT("ppoll.pipe_without_reader", readiness(pipe.writer));
    ENDING("write.pipe_without_reader_kills", write(pipe.writer, "x", 1));
    catch_signal(SIGPIPE, 0);
    CHECK("write.nothing_without_reader", sys(write, pipe.writer, "", 0));
    CHECK("write.pipe_without_reader", sys(write, pipe.writer, "x", 1));
    TEXT("write.pipe_signal", describe(last_caught));
    FACT("write.pipe_signal_sender", last_caught.si_pid == getpid());
    CHECK("write.no_reader_before_fault", sys(write, pipe.writer, UNMAPPED, 1));
    CHECK("write.pipe_signal_count", caught[SIGPIPE]);
}

SCENARIO(capacity)
{
    struct channel pipe = pipe_with("", O_NONBLOCK);
    CHECK("fcntl.pipe_size_default", sys(fcntl, pipe.reader, F_GETPIPE_SZ));
    CHECK("fcntl.pipe_size_minimum", sys(fcntl, pipe.writer, F_SETPIPE_SZ, 0));
    CHECK("fcntl.pipe_size_rounded", sys(fcntl, pipe.writer, F_SETPIPE_SZ, 2 * PAGE + 1));
    CHECK("fcntl.pipe_size_too_large", sys(fcntl, pipe.writer, F_SETPIPE_SZ, 1 << 30));
    CHECK("write.pipe_partial", write(pipe.writer, scratch, 5 * PAGE));
    CHECK("write.pipe_full", write(pipe.writer, "x", 1));
    TEXT("ppoll.pipe_full", readiness(pipe.writer));
    CHECK("fcntl.pipe_size_below_contents", sys(fcntl, pipe.writer, F_SETPIPE_SZ, PAGE));
    must(read(pipe.reader, scratch, 100));
    CHECK("write.pipe_buf_is_atomic", write(pipe.writer, scratch, PIPE_BUF));
    must(read(pipe.reader, scratch, PAGE));
    TEXT("ppoll.pipe_has_room", readiness(pipe.writer));
}

SCENARIO(blocking)
{
    struct channel pipe = pipe_with("", 0);
    must(fcntl(pipe.writer, F_SETPIPE_SZ, PAGE));
    pid_t writer = CHILD(_exit(write(pipe.writer, scratch, 10 * PAGE) / PAGE));
    long total = 0;
    while (total < 10 * PAGE)
        total += must(read(pipe.reader, scratch, 1000));
    TEXT("write.pipe_blocks_until_done", ending_of(writer));
    CHECK("write.pipe_interrupted_midway",
          INTERRUPTED(SA_RESTART, write(pipe.writer, scratch, 3 * PAGE)));
}

SCENARIO(packets)
{
    struct channel pipe = pipe_with("first", O_DIRECT | O_NONBLOCK);
    put(pipe.writer, "second");
    put(pipe.writer, "third");
    TEXT("pipe2.packet_flags", status_flags(pipe.writer));
    TEXT("pipe2.packet_boundary", read_text(pipe.reader));
    TEXT("pipe2.packet_cut", received(read(pipe.reader, scratch, 3)));
    TEXT("pipe2.packet_rest_dropped", read_text(pipe.reader));
}

SCENARIO(named_pipes)
{
    must(mkfifo("fifo", 0600));
    OK("openat.fifo_writer_without_reader", open("fifo", O_WRONLY | O_NONBLOCK));
    OK("openat.fifo_interrupted", INTERRUPTED(0, open("fifo", O_RDONLY)));
    int reader = opened("fifo", O_RDONLY | O_NONBLOCK);
    CHECK("read.fifo_never_written", read(reader, scratch, 1));
    TEXT("ppoll.fifo_never_written", readiness(reader));
    int writer = opened("fifo", O_WRONLY | O_NONBLOCK);
    CHECK("read.fifo_with_writer", read(reader, scratch, 1));
    put(writer, "lost");
    close(writer);
    TEXT("ppoll.fifo_writer_left", readiness(reader));
    close(reader);
    int both = opened("fifo", O_RDWR | O_NONBLOCK);
    TEXT("close.fifo_discards_data", read_text(both));
    close(both);
    CHILD(put(opened("fifo", O_WRONLY), "met"));
    TEXT("openat.fifo_rendezvous", drained(opened("fifo", O_RDONLY)));
}

SCENARIO(signal_driven)
{
    struct channel pipe = pipe_with("", 0);
    struct f_owner_ex owner = {F_OWNER_TID, sys(gettid)};
    block(BIT(SIGIO) | BIT(REALTIME_LOW));
    CHECK("fcntl.getown_initial", sys(fcntl, pipe.reader, F_GETOWN));
    CHECK("fcntl.setown_absent", sys(fcntl, pipe.reader, F_SETOWN, ABSENT_PID));
    CHECK("fcntl.setown_ex", sys(fcntl, pipe.reader, F_SETOWN_EX, &owner));
    FACT("fcntl.getown", sys(fcntl, pipe.reader, F_GETOWN) == getpid());
    must(sys(fcntl, pipe.reader, F_SETOWN, -getpgrp()));
    CHECK("fcntl.getown_ex_group", sys(fcntl, pipe.reader, F_GETOWN_EX, &owner) ?: owner.type);
    CHECK("fcntl.getown_ex_unmapped", sys(fcntl, pipe.reader, F_GETOWN_EX, UNMAPPED));
    CHECK("fcntl.setown_ex_unknown_type",
          sys(fcntl, pipe.reader, F_SETOWN_EX, (&(struct f_owner_ex){9, 0})));
    must(fcntl(pipe.reader, F_SETFL, O_ASYNC));
    put(pipe.writer, "x");
    TEXT("fcntl.async_signal", describe(take(BIT(SIGIO))));
    CHECK("fcntl.setsig_out_of_range", sys(fcntl, pipe.reader, F_SETSIG, LAST_SIGNAL + 1));
    SIGNAL("fcntl.setsig",
           sys(fcntl, pipe.reader, F_SETSIG, REALTIME_LOW) ?: sys(fcntl, pipe.reader, F_GETSIG));
    put(pipe.writer, "x");
    siginfo_t info = take(BIT(REALTIME_LOW));
    TEXT("fcntl.setsig_signal", describe(info));
    SHOW("fcntl.setsig_details", "fd %d %s", info.si_fd, poll_names(info.si_band));
}
