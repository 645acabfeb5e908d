/* Unix sockets: names, connections, and how each type carries data. */
#include "fixtures/signals.h"
#include "fixtures/sockets.h"
#include "fixtures/tasks.h"

#include <sys/un.h>

enum { PATH_START = offsetof(struct sockaddr_un, sun_path) };

#define AT(path) (&(struct sockaddr_un){AF_UNIX, path})

static int unix_socket(int type) { return must(sys(socket, AF_UNIX, type, 0)); }
static long bind_to(int fd, const struct sockaddr_un *address)
{
    return sys(bind, fd, address, sizeof *address);
}
static long connect_to(int fd, const struct sockaddr_un *address)
{
    return sys(connect, fd, address, sizeof *address);
}

/* The bytes after the family, as getsockname or getpeername gives them. */
static const char *name_by(long call, int fd)
{
    struct sockaddr_storage address;
    socklen_t length = sizeof address;
    if (syscall(call, (long)fd, &address, &length))
        return errno_name(errno);
    memcpy(scratch, (char *)&address + PATH_START, length - PATH_START);
    return format("<%s>", received(length - PATH_START));
}

SCENARIO(creation)
{
    OK("socket.unknown_family", sys(socket, 999, SOCK_STREAM, 0));
    OK("socket.unspecified_family", sys(socket, AF_UNSPEC, SOCK_STREAM, 0));
    OK("socket.unknown_type", sys(socket, AF_UNIX, 15, 0));
    OK("socket.unsupported_type", sys(socket, AF_UNIX, SOCK_RDM, 0));
    OK("socket.unknown_flag", sys(socket, AF_UNIX, SOCK_STREAM | UNKNOWN_FLAG, 0));
    OK("socket.unknown_protocol", sys(socket, AF_UNIX, SOCK_STREAM, 6));
    CHECK("socket.raw_means_datagram", option(unix_socket(SOCK_RAW), SOL_SOCKET, SO_TYPE));
    CHECK("socket.cloexec", closes_on_exec(unix_socket(SOCK_STREAM | SOCK_CLOEXEC)));
    TEXT("socket.nonblock", status_flags(unix_socket(SOCK_STREAM | SOCK_NONBLOCK)));
    CHECK("socketpair.unmapped", sys(socketpair, AF_UNIX, SOCK_STREAM, 0, UNMAPPED));
    CHECK("socketpair.internet", sys(socketpair, AF_INET, SOCK_STREAM, 0, scratch));
    CHECK("socketpair.cloexec", closes_on_exec(socket_pair(SOCK_DGRAM | SOCK_CLOEXEC).writer));
    TEXT("socketpair.unnamed", name_by(SYS_getpeername, socket_pair(SOCK_STREAM).reader));
}

SCENARIO(names)
{
    int fd = unix_socket(SOCK_STREAM), spare = unix_socket(SOCK_STREAM);
    TEXT("getsockname.unbound", name_by(SYS_getsockname, fd));
    TEXT("getpeername.unconnected", name_by(SYS_getpeername, fd));
    CHECK("bind.path", bind_to(fd, AT("./server")));
    OCTAL("bind.creates_file", path_status("server").st_mode);
    TEXT("getsockname.path_verbatim", name_by(SYS_getsockname, fd));
    CHECK("bind.twice", bind_to(fd, AT("second")));
    CHECK("bind.path_in_use", bind_to(spare, AT("server")));
    CHECK("bind.missing_folder", bind_to(spare, AT("absent/server")));
    CHECK("bind.wrong_family", bind_to(spare, &(struct sockaddr_un){AF_INET, "name"}));
    CHECK("bind.length_1", sys(bind, spare, AT("name"), 1));
    CHECK("bind.length_111", sys(bind, spare, memcpy(scratch, AT("name"), 8), 111));
    CHECK("bind.length_negative", sys(bind, spare, AT("name"), -1));
    CHECK("bind.unmapped", sys(bind, spare, UNMAPPED, 16));
    CHECK("bind.descriptor_before_fault", sys(bind, CLOSED_FD, UNMAPPED, 16));
    CHECK("bind.not_a_socket", bind_to(STDIN_FILENO, AT("name")));
    TEXT("bind.length_ends_path",
         (sys(bind, spare, AT("abcdef"), PATH_START + 3), name_by(SYS_getsockname, spare)));
    struct sockaddr_un longest = {AF_UNIX, ""};
    memset(longest.sun_path, 'n', sizeof longest.sun_path);
    FACT("bind.path_fills_struct", !bind_to(unix_socket(SOCK_STREAM), &longest) &&
                                       exists(repeated('n', sizeof longest.sun_path)));
    socklen_t length = 4;
    memset(scratch, '-', 8);
    CHECK("getsockname.reports_full_length", sys(getsockname, fd, scratch, &length) ?: length);
    TEXT("getsockname.writes_only_room", received(6));
    CHECK("getsockname.no_room_null", sys(getsockname, fd, NULL, INT(0)));
    CHECK("getsockname.length_negative", sys(getsockname, fd, scratch, INT(-1)));
    CHECK("getsockname.length_unmapped", sys(getsockname, fd, scratch, UNMAPPED));
    CHECK("getsockname.address_unmapped", sys(getsockname, fd, UNMAPPED, INT(16)));
}

SCENARIO(abstract_names)
{
    struct sockaddr_un address;
    socklen_t length = sizeof address;
    int server = unix_socket(SOCK_DGRAM), client = unix_socket(SOCK_DGRAM);
    CHECK("bind.automatic", sys(bind, server, AT(""), PATH_START));
    CHECK("bind.automatic_length", sys(getsockname, server, &address, &length) ?: length);
    CHECK("bind.abstract_in_use", sys(bind, client, &address, length));
    CHECK("sendto.abstract", sys(sendto, client, "x", 1, 0, &address, length));
    address.sun_path[length - PATH_START] = 0;
    CHECK("bind.abstract_length_counts", sys(bind, client, &address, length + 1));
    close(server);
    CHECK("close.frees_abstract_name", sys(bind, unix_socket(SOCK_DGRAM), &address, length));
}

SCENARIO(connections)
{
    int server = unix_socket(SOCK_STREAM | SOCK_NONBLOCK), client = unix_socket(SOCK_STREAM);
    make_file("file", "", 0644);
    CHECK("listen.unbound", sys(listen, server, 1));
    CHECK("listen.datagram", sys(listen, unix_socket(SOCK_DGRAM), 1));
    CHECK("listen.not_a_socket", sys(listen, STDIN_FILENO, 1));
    must(bind_to(server, AT("server")));
    OK("accept.not_listening", sys(accept, server, NULL, NULL));
    CHECK("connect.not_listening", connect_to(client, AT("server")));
    CHECK("listen.backlog_0", sys(listen, server, 0));
    OK("accept.nobody_waiting", sys(accept, server, NULL, NULL));
    OK("accept4.unknown_flag", sys(accept4, server, NULL, NULL, 1));
    OK("accept.datagram", sys(accept, unix_socket(SOCK_DGRAM), NULL, NULL));
    CHECK("connect.missing", connect_to(client, AT("absent")));
    CHECK("connect.regular_file", connect_to(client, AT("file")));
    CHECK("connect.other_type", connect_to(unix_socket(SOCK_SEQPACKET), AT("server")));
    CHECK("connect.unmapped", connect_to(client, UNMAPPED));
    CHECK("connect.no_permission", chmod("server", 0500) ?: connect_to(client, AT("server")));
    must(chmod("server", 0700));
    must(symlink("server", "link"));
    CHECK("connect.through_link", connect_to(client, AT("link")));
    TEXT("getpeername.bound_name", name_by(SYS_getpeername, client));
    CHECK("connect.backlog_full",
          connect_to(unix_socket(SOCK_STREAM | SOCK_NONBLOCK), AT("server")));
    CHECK("connect.interrupted",
          INTERRUPTED(0, connect_to(unix_socket(SOCK_STREAM), AT("server"))));
    TEXT("ppoll.listener_with_client", readiness(server));
    put(client, "early");
    socklen_t length = 99;
    int accepted = must(sys(accept, server, scratch, &length));
    CHECK("accept.unnamed_peer_length", length);
    TEXT("accept.does_not_inherit_nonblock", status_flags(accepted));
    TEXT("accept.data_sent_before", read_text(accepted));
    CHECK("connect.twice", connect_to(client, AT("server")));
    must(connect_to(client = unix_socket(SOCK_STREAM), AT("server")));
    OK("accept.address_unmapped", sys(accept, server, UNMAPPED, INT(16)));
    TEXT("accept.fault_drops_connection", readiness(client));
    must(connect_to(unix_socket(SOCK_STREAM), AT("server")));
    accepted = must(sys(accept4, server, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK));
    SHOW("accept4.flags", "%s, cloexec %ld", status_flags(accepted), closes_on_exec(accepted));
}

static void try_transfers(const char *kind, int type)
{
#define ON_TYPE(call, what) format(call ".%s_" what, kind)
    struct channel pair = socket_pair(type);
    block(BIT(SIGPIPE));
    TEXT(ON_TYPE("recvfrom", "nothing_sent"), receive(pair.reader, 9, 0));
    CHECK(ON_TYPE("sendto", "unmapped"), sys(sendto, pair.writer, UNMAPPED, 1, 0, NULL, 0));
    CHECK(ON_TYPE("sendto", "empty"), send_text(pair.writer, "", 0));
    TEXT(ON_TYPE("recvfrom", "empty_message"), receive(pair.reader, 9, 0));
    put(pair.writer, "first");
    put(pair.writer, "second");
    CHECK(ON_TYPE("ioctl", "fionread"), int_ioctl(pair.reader, FIONREAD));
    TEXT(ON_TYPE("recvfrom", "peek"), receive(pair.reader, 99, MSG_PEEK));
    CHECK(ON_TYPE("recvfrom", "true_length"), recv(pair.reader, scratch, 2, MSG_PEEK | MSG_TRUNC));
    TEXT(ON_TYPE("recvfrom", "part"), receive(pair.reader, 3, 0));
    TEXT(ON_TYPE("recvfrom", "after_part"), receive(pair.reader, 99, 0));
    CHECK(ON_TYPE("shutdown", "unknown_direction"), sys(shutdown, pair.writer, 3));
    CHECK(ON_TYPE("shutdown", "write"), sys(shutdown, pair.writer, SHUT_WR));
    TEXT(ON_TYPE("ppoll", "peer_shut_down"), readiness(pair.reader));
    TEXT(ON_TYPE("recvfrom", "peer_shut_down"), receive(pair.reader, 9, 0));
    CHECK(ON_TYPE("sendto", "shut_down"), send_text(pair.writer, "x", MSG_NOSIGNAL));
    TEXT(ON_TYPE("sendto", "nosignal"), pending());
    CHECK(ON_TYPE("sendto", "other_direction"), send_text(pair.reader, "unread", 0));
    close(pair.writer);
    TEXT(ON_TYPE("ppoll", "peer_closed_with_unread"), readiness(pair.reader));
    TEXT(ON_TYPE("recvfrom", "peer_closed_with_unread"), receive(pair.reader, 9, 0));
    CHECK(ON_TYPE("sendto", "peer_closed"), send_text(pair.reader, "x", 0));
    TEXT(ON_TYPE("sendto", "peer_closed_signal"), pending());
    CHECK(ON_TYPE("sendto", "unconnected"), send_text(unix_socket(type), "x", 0));
}

SCENARIO(stream) { try_transfers("stream", SOCK_STREAM); }
SCENARIO(datagram) { try_transfers("datagram", SOCK_DGRAM); }
SCENARIO(sequenced) { try_transfers("seqpacket", SOCK_SEQPACKET); }

SCENARIO(addressed_datagrams)
{
    int server = unix_socket(SOCK_DGRAM), client = unix_socket(SOCK_DGRAM);
    struct sockaddr_un from = {0};
    socklen_t length = sizeof from;
    must(bind_to(server, AT("server")));
    must(sys(sendto, client, "x", 1, 0, AT("server"), sizeof from));
    CHECK("recvfrom.unnamed_sender_length",
          sys(recvfrom, server, scratch, 1, 0, &from, &length) < 0 ? -1 : (long)length);
    must(bind_to(client, AT("client")));
    must(connect_to(client, AT("server")));
    put(client, "x");
    TEXT("recvfrom.named_sender", sys(recvfrom, server, scratch, 1, 0, &from, INT(sizeof from)) < 0
                                      ? "failed"
                                      : from.sun_path);
    CHECK("sendto.socket_connected_elsewhere",
          sys(sendto, unix_socket(SOCK_DGRAM), "x", 1, 0, AT("client"), sizeof from));
    CHECK("sendto.address_unmapped", sys(sendto, client, "x", 1, 0, UNMAPPED, sizeof from));
    CHECK("sendto.larger_than_buffer",
          set_option(client, SOL_SOCKET, SO_SNDBUF, PAGE) ?: write(client, scratch, 3 * PAGE));
    TEXT("connect.unspecified_disconnects",
         (connect_to(client, &(struct sockaddr_un){AF_UNSPEC, ""}),
          name_by(SYS_getpeername, client)));
}
