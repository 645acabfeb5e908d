/* sendmsg and recvmsg, their batch forms, and ancillary data. */
#include "fixtures/sockets.h"
#include "fixtures/tasks.h"

static _Alignas(8) char control[2048];
static struct iovec data;
static struct msghdr message;

#define MESSAGE(...) (&(struct msghdr){__VA_ARGS__})
#define HEADER ((struct cmsghdr *)control)
#define PASSED ((int *)CMSG_DATA(HEADER))

static struct msghdr *with_control(int type, const void *payload, size_t size)
{
    data = (struct iovec){"text", 4};
    message = (struct msghdr){.msg_iov = &data,
                              .msg_iovlen = 1,
                              .msg_control = control,
                              .msg_controllen = CMSG_SPACE(size)};
    *HEADER =
        (struct cmsghdr){.cmsg_len = CMSG_LEN(size), .cmsg_level = SOL_SOCKET, .cmsg_type = type};
    memcpy(CMSG_DATA(HEADER), payload, size);
    return &message;
}

static long pass(int socket, const int *fds, int count)
{
    return sys(sendmsg, socket, with_control(SCM_RIGHTS, fds, count * sizeof *fds), 0);
}

static const char *take_message(int socket, size_t room, int flags)
{
    data = (struct iovec){scratch, 99};
    message = (struct msghdr){.msg_iov = &data,
                              .msg_iovlen = 1,
                              .msg_control = memset(control, 0, sizeof control),
                              .msg_controllen = room};
    const char *text = received(sys(recvmsg, socket, &message, flags | MSG_DONTWAIT));
    return format("%s, control %u, first %u, flags %s", text, message.msg_controllen,
                  HEADER->cmsg_len, message_flags(message.msg_flags));
}

SCENARIO(plain_messages)
{
    struct channel pair = socket_pair(SOCK_DGRAM | SOCK_NONBLOCK);
    CHECK("sendmsg.gathers",
          sys(sendmsg, pair.writer,
              MESSAGE(.msg_iov = VECTOR({"abc", 3}, {"defg", 4}), .msg_iovlen = 2), 0));
    message = (struct msghdr){.msg_iov = VECTOR({scratch + 2, 3}, {scratch, 2}),
                              .msg_iovlen = 2,
                              .msg_flags = -1,
                              .msg_namelen = 9};
    TEXT("recvmsg.scatters", received(sys(recvmsg, pair.reader, &message, 0)));
    TEXT("recvmsg.truncation_flag", message_flags(message.msg_flags));
    CHECK("recvmsg.name_length_without_name", message.msg_namelen);
    CHECK("sendmsg.header_unmapped", sys(sendmsg, pair.writer, UNMAPPED, 0));
    CHECK("sendmsg.descriptor_before_fault", sys(sendmsg, CLOSED_FD, UNMAPPED, 0));
    CHECK("sendmsg.array_unmapped",
          sys(sendmsg, pair.writer, MESSAGE(.msg_iov = UNMAPPED, .msg_iovlen = 1), 0));
    CHECK("sendmsg.second_buffer_unmapped",
          sys(sendmsg, pair.writer,
              MESSAGE(.msg_iov = VECTOR({"a", 1}, {UNMAPPED, 1}), .msg_iovlen = 2), 0));
    CHECK("sendmsg.too_many_vectors",
          sys(sendmsg, pair.writer, MESSAGE(.msg_iov = (void *)pages(5), .msg_iovlen = IOV_MAX + 1),
              0));
    CHECK("sendmsg.name_unmapped",
          sys(sendmsg, pair.writer, MESSAGE(.msg_name = UNMAPPED, .msg_namelen = 8), 0));
    CHECK("sendmsg.name_length_negative",
          sys(sendmsg, pair.writer, MESSAGE(.msg_name = scratch, .msg_namelen = -1), 0));
    CHECK("sendmsg.control_unmapped",
          sys(sendmsg, pair.writer, MESSAGE(.msg_control = UNMAPPED, .msg_controllen = 24), 0));
    CHECK("sendmsg.out_of_band_datagram", sys(sendmsg, pair.writer, MESSAGE(0), MSG_OOB));
    CHECK("recvmsg.failures_sent_nothing", sys(recvmsg, pair.reader, MESSAGE(0), 0));
    CHECK("recvmsg.header_unmapped", sys(recvmsg, pair.reader, UNMAPPED, 0));
    CHECK("recvmsg.not_a_socket", sys(recvmsg, STDIN_FILENO, MESSAGE(0), 0));
    put(pair.writer, "lost");
    CHECK("recvmsg.buffer_unmapped",
          sys(recvmsg, pair.reader, MESSAGE(.msg_iov = VECTOR({UNMAPPED, 9}), .msg_iovlen = 1), 0));
    TEXT("recvmsg.fault_consumes_datagram", receive(pair.reader, 9, 0));
    put(pair.writer, "x");
    CHECK("recvmsg.header_read_only", sys(recvmsg, pair.reader, read_only_page(), 0));
}

SCENARIO(batches)
{
    struct channel pair = socket_pair(SOCK_DGRAM);
    struct iovec parts[] = {{"a", 1}, {"bcd", 3}, {UNMAPPED, 1}}, room = {scratch, 9};
    struct mmsghdr out[3], in[3];
    for (int i = 0; i < 3; i++) {
        out[i] = (struct mmsghdr){{.msg_iov = &parts[i], .msg_iovlen = 1}, 99};
        in[i] = (struct mmsghdr){{.msg_iov = &room, .msg_iovlen = 1}, 99};
    }
    CHECK("sendmmsg.stops_at_fault", sys(sendmmsg, pair.writer, out, 3, 0));
    SHOW("sendmmsg.lengths", "%u %u %u", out[0].msg_len, out[1].msg_len, out[2].msg_len);
    CHECK("sendmmsg.first_fails", sys(sendmmsg, pair.writer, out + 2, 1, 0));
    CHECK("sendmmsg.none", sys(sendmmsg, pair.writer, UNMAPPED, 0, 0));
    CHECK("sendmmsg.array_unmapped", sys(sendmmsg, pair.writer, UNMAPPED, 1, 0));
    CHECK("recvmmsg.bad_timeout",
          sys(recvmmsg, pair.reader, in, 1, MSG_DONTWAIT | MSG_PEEK, TIME(0, -1)));
    CHECK("recvmmsg.timeout_unmapped",
          sys(recvmmsg, pair.reader, in, 1, MSG_DONTWAIT | MSG_PEEK, UNMAPPED));
    CHECK("recvmmsg.wait_for_one", sys(recvmmsg, pair.reader, in, 3, MSG_WAITFORONE, NULL));
    SHOW("recvmmsg.lengths", "%u %u %u", in[0].msg_len, in[1].msg_len, in[2].msg_len);
    CHECK("recvmmsg.nothing_sent", sys(recvmmsg, pair.reader, in, 3, MSG_DONTWAIT, NULL));
}

SCENARIO(descriptors)
{
    struct channel pair = socket_pair(SOCK_STREAM);
    int file = file_with("file", "contents"), many[254];
    FOR_EACH(fd, many)
        *fd = file;
    CHECK("sendmsg.rights", pass(pair.writer, many, 1));
    TEXT("recvmsg.rights", take_message(pair.reader, sizeof control, 0));
    SHOW("recvmsg.rights_share_position", "%s %ld", read_text(*PASSED), position(file));
    TEXT("recvmsg.rights_cloexec",
         (pass(pair.writer, many, 3), take_message(pair.reader, sizeof control, MSG_CMSG_CLOEXEC)));
    CHECK("recvmsg.rights_cloexec_set", closes_on_exec(PASSED[2]));
    TEXT("recvmsg.rights_room_for_two",
         (pass(pair.writer, many, 3), take_message(pair.reader, CMSG_SPACE(8), 0)));
    TEXT("recvmsg.rights_unpadded_room",
         (pass(pair.writer, many, 1), take_message(pair.reader, CMSG_LEN(4), 0)));
    TEXT("recvmsg.rights_no_room", (pass(pair.writer, many, 1), take_message(pair.reader, 0, 0)));
    CHECK("recvmsg.dropped_rights_leak_nothing", dup(file));
    put(pair.writer, "before ");
    pass(pair.writer, many, 1);
    put(pair.writer, "after");
    TEXT("recvmsg.rights_end_a_stream_read", take_message(pair.reader, sizeof control, 0));
    TEXT("recvmsg.after_rights", take_message(pair.reader, sizeof control, 0));
    CHECK("sendmsg.rights_253", pass(pair.writer, many, 253));
    CHECK("sendmsg.rights_254", pass(pair.writer, many, 254));
    CHECK("sendmsg.rights_closed", pass(pair.writer, INT(CLOSED_FD), 1));
    CHECK("sendmsg.control_unknown_type", sys(sendmsg, pair.writer, with_control(99, many, 4), 0));
    CHECK("sendmsg.control_length_short", (with_control(SCM_RIGHTS, many, 4), HEADER->cmsg_len = 8,
                                           sys(sendmsg, pair.writer, &message, 0)));
    CHECK("sendmsg.control_length_long", (with_control(SCM_RIGHTS, many, 4), HEADER->cmsg_len = 99,
                                          sys(sendmsg, pair.writer, &message, 0)));
}

SCENARIO(descriptors_in_flight)
{
    struct channel pair = socket_pair(SOCK_DGRAM), pipe = pipe_with("", O_NONBLOCK);
    must(pass(pair.writer, &pipe.writer, 1));
    must(pass(pair.writer, &pipe.writer, 1));
    must(close(pipe.writer));
    TEXT("sendmsg.rights_keep_file_open", read_text(pipe.reader));
    set_limit(RLIMIT_NOFILE, pipe.writer);
    TEXT("recvmsg.rights_at_descriptor_limit", take_message(pair.reader, sizeof control, 0));
    close(pair.reader);
    CHECK("close.releases_rights_in_flight", read(pipe.reader, scratch, 1));
}

SCENARIO(credentials)
{
    struct channel pair = socket_pair(SOCK_DGRAM);
    struct ucred own = {getpid(), getuid(), getgid()}, peer,
                 claimed = {getppid(), getuid(), getgid()};
    FACT("getsockopt.peer_credentials",
         !sys(getsockopt, pair.reader, SOL_SOCKET, SO_PEERCRED, &peer, INT(sizeof peer)) &&
             !memcmp(&peer, &own, sizeof own));
    must(set_option(pair.reader, SOL_SOCKET, SO_PASSCRED, 1));
    pid_t child = await_child(CHILD(put(pair.writer, "hello")), WEXITED);
    TEXT("recvmsg.credentials_added", take_message(pair.reader, sizeof control, 0));
    FACT("recvmsg.credentials_name_sender", *PASSED == child);
    CHECK("sendmsg.own_credentials",
          sys(sendmsg, pair.writer, with_control(SCM_CREDENTIALS, &own, sizeof own), 0));
    TEXT("recvmsg.credentials_cut_short", take_message(pair.reader, CMSG_LEN(4), 0));
    CHECK("sendmsg.false_credentials",
          sys(sendmsg, pair.writer, with_control(SCM_CREDENTIALS, &claimed, sizeof own), 0));
    CHECK("sendmsg.credentials_wrong_size",
          sys(sendmsg, pair.writer, with_control(SCM_CREDENTIALS, &own, 8), 0));
    TEXT("recvmsg.credentials_and_rights",
         (pass(pair.writer, &pair.writer, 1), take_message(pair.reader, sizeof control, 0)));
    must(set_option(pair.writer, SOL_SOCKET, SO_TIMESTAMPNS, 1));
    TEXT("recvmsg.timestamp",
         (put(pair.reader, "x"), take_message(pair.writer, sizeof control, 0)));
}
