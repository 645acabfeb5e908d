/* Acting on another process through a pid descriptor, and on its memory. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

SCENARIO(pid_descriptors)
{
    siginfo_t info = {.si_signo = SIGURG, .si_code = SI_QUEUE};
    int file = file_with("file", "shared text");
    pid_t child = idle_child();
    int fd = must(sys(pidfd_open, child, 0));
    CHECK("pidfd_open.cloexec", closes_on_exec(fd));
    OK("pidfd_open.absent", sys(pidfd_open, ABSENT_PID, 0));
    OK("pidfd_open.pid_0", sys(pidfd_open, 0, 0));
    OK("pidfd_open.unknown_flag", sys(pidfd_open, child, 1));
    TEXT("pidfd_open.running", readiness(fd));
    int impatient = sys(pidfd_open, child, O_NONBLOCK);
    CHECK("waitid.pidfd_nonblocking", sys(waitid, P_PIDFD, impatient, scratch, WEXITED));
    CHECK("waitid.pidfd_other_file", sys(waitid, P_PIDFD, file, scratch, WEXITED));
    long copy = sys(pidfd_getfd, fd, file, 0);
    CHECK("pidfd_getfd.cloexec", closes_on_exec(copy));
    SHOW("pidfd_getfd.shares_position", "%s %ld", read_text(copy), position(file));
    OK("pidfd_getfd.closed_in_target", sys(pidfd_getfd, fd, CLOSED_FD, 0));
    OK("pidfd_getfd.any_flag", sys(pidfd_getfd, fd, file, 1));
    OK("pidfd_getfd.other_file", sys(pidfd_getfd, file, file, 0));
    CHECK("pidfd_send_signal.signal_0", sys(pidfd_send_signal, fd, 0, NULL, 0));
    CHECK("pidfd_send_signal.with_info", sys(pidfd_send_signal, fd, SIGURG, &info, 0));
    CHECK("pidfd_send_signal.info_disagrees", sys(pidfd_send_signal, fd, SIGWINCH, &info, 0));
    CHECK("pidfd_send_signal.info_unmapped", sys(pidfd_send_signal, fd, SIGURG, UNMAPPED, 0));
    CHECK("pidfd_send_signal.unknown_flag", sys(pidfd_send_signal, fd, 0, NULL, UNKNOWN_FLAG));
    CHECK("pidfd_send_signal.other_file", sys(pidfd_send_signal, file, 0, NULL, 0));
    CHECK("pidfd_send_signal.proc_folder",
          sys(pidfd_send_signal, opened("/proc/self", O_RDONLY), 0, NULL, 0));
    CHECK("process_mrelease.not_dying", sys(process_mrelease, fd, 0));
    CHECK("process_mrelease.other_file", sys(process_mrelease, file, 0));
    CHECK("process_madvise.any_flag",
          sys(process_madvise, fd, VECTOR({scratch, 1}), 1, MADV_COLD, 1));
    CHECK("process_madvise.destructive",
          sys(process_madvise, fd, VECTOR({scratch, 1}), 1, MADV_DONTNEED, 0));
    CHECK("process_madvise.array_unmapped", sys(process_madvise, fd, UNMAPPED, 1, MADV_COLD, 0));
    must(sys(pidfd_send_signal, fd, REALTIME_LOW, NULL, 0));
    TEXT("pidfd_open.ended", (await(fd, POLLIN), readiness(fd)));
    SIGNAL("waitid.pidfd", sys(waitid, P_PIDFD, fd, &info, WEXITED) ?: info.si_status);
    CHECK("pidfd_send_signal.reaped", sys(pidfd_send_signal, fd, 0, NULL, 0));
}

SCENARIO(remote_memory)
{
    char *page = strcpy(pages(1), "in the child");
    struct channel go = pipe_with("", 0);
    pid_t child = CHILD(read_text(go.reader), _exit(page[0]));
    struct iovec local = {scratch, 99}, remote = {page, 12};
    strcpy(page, "in the parent");
    TEXT("process_vm_readv.child",
         received(sys(process_vm_readv, child, &local, 1, &remote, 1, 0)));
    TEXT("process_vm_readv.self", received(sys(process_vm_readv, getpid(), &local, 1,
                                               VECTOR({page + 7, 6}, {page, 2}), 2, 0)));
    CHECK("process_vm_readv.stops_at_fault",
          sys(process_vm_readv, child, &local, 1, VECTOR({page + PAGE - 5, 50}), 1, 0));
    CHECK("process_vm_readv.remote_unmapped",
          sys(process_vm_readv, child, &local, 1, VECTOR({UNMAPPED, 1}), 1, 0));
    CHECK("process_vm_readv.local_unmapped",
          sys(process_vm_readv, child, VECTOR({UNMAPPED, 1}), 1, &remote, 1, 0));
    CHECK("process_vm_readv.array_unmapped",
          sys(process_vm_readv, child, &local, 1, UNMAPPED, 1, 0));
    CHECK("process_vm_readv.absent", sys(process_vm_readv, ABSENT_PID, &local, 1, &remote, 1, 0));
    CHECK("process_vm_readv.any_flag", sys(process_vm_readv, child, &local, 1, &remote, 1, 1));
    CHECK("process_vm_writev.child",
          sys(process_vm_writev, child, VECTOR({"\x2a", 1}), 1, &remote, 1, 0));
    CHECK("process_vm_writev.read_only",
          sys(process_vm_writev, child, &local, 1, VECTOR({"constant", 1}), 1, 0));
    put(go.writer, "x");
    TEXT("process_vm_writev.seen_by_child", ending_of(child));
}
