/* Socket options: what is kept, what is refused, and how lengths are treated. */
#include "fixtures/sockets.h"

#include <linux/filter.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/time.h>

#define SET_AND_READ(fd, level, name, value) \
    CHECK("setsockopt." #name, set_option(fd, level, name, value) ?: option(fd, level, name))

SCENARIO(round_trips)
{
    int tcp = must(socket(AF_INET, SOCK_STREAM, 0)), udp = must(socket(AF_INET, SOCK_DGRAM, 0)),
        local = socket_pair(SOCK_STREAM).reader;
    SET_AND_READ(tcp, SOL_SOCKET, SO_REUSEADDR, 5);
    SET_AND_READ(tcp, SOL_SOCKET, SO_REUSEPORT, 5);
    SET_AND_READ(tcp, SOL_SOCKET, SO_KEEPALIVE, 5);
    SET_AND_READ(tcp, SOL_SOCKET, SO_OOBINLINE, 5);
    SET_AND_READ(udp, SOL_SOCKET, SO_BROADCAST, 5);
    SET_AND_READ(udp, SOL_SOCKET, SO_TIMESTAMP, 5);
    SET_AND_READ(udp, SOL_SOCKET, SO_SNDBUF, 10000);
    SET_AND_READ(udp, SOL_SOCKET, SO_RCVBUF, 10000);
    SET_AND_READ(udp, SOL_SOCKET, SO_RCVLOWAT, 0);
    SET_AND_READ(udp, SOL_SOCKET, SO_SNDLOWAT, 5);
    SET_AND_READ(udp, SOL_SOCKET, SO_PRIORITY, 6);
    SET_AND_READ(udp, SOL_SOCKET, SO_SNDBUFFORCE, 10000);
    SET_AND_READ(udp, SOL_SOCKET, SO_MARK, 5);
    SET_AND_READ(udp, SOL_SOCKET, SO_TYPE, 1);
    SET_AND_READ(local, SOL_SOCKET, SO_PASSCRED, 5);
    SET_AND_READ(local, SOL_SOCKET, SO_PEEK_OFF, 5);
    SET_AND_READ(tcp, IPPROTO_TCP, TCP_NODELAY, 5);
    SET_AND_READ(tcp, IPPROTO_TCP, TCP_CORK, 5);
    SET_AND_READ(tcp, IPPROTO_TCP, TCP_KEEPIDLE, 77);
    SET_AND_READ(tcp, IPPROTO_TCP, TCP_KEEPINTVL, 0);
    SET_AND_READ(tcp, IPPROTO_TCP, TCP_KEEPCNT, 3);
    SET_AND_READ(tcp, IPPROTO_TCP, TCP_USER_TIMEOUT, 1234);
    SET_AND_READ(udp, IPPROTO_IP, IP_TTL, 256);
    SET_AND_READ(udp, IPPROTO_IP, IP_TOS, 0x10);
    SET_AND_READ(udp, IPPROTO_IP, IP_RECVERR, 5);
    SET_AND_READ(udp, IPPROTO_IP, IP_RECVTOS, 5);
    SET_AND_READ(udp, IPPROTO_IP, IP_MULTICAST_TTL, 9);
    SET_AND_READ(udp, IPPROTO_IP, IP_MTU_DISCOVER, IP_PMTUDISC_DO);
    CHECK("getsockopt.SO_DOMAIN", option(local, SOL_SOCKET, SO_DOMAIN));
    CHECK("getsockopt.SO_PROTOCOL", option(udp, SOL_SOCKET, SO_PROTOCOL));
    CHECK("getsockopt.SO_ACCEPTCONN", option(tcp, SOL_SOCKET, SO_ACCEPTCONN));
    CHECK("getsockopt.tcp_state",
          sys(getsockopt, tcp, IPPROTO_TCP, TCP_INFO, scratch, INT(1)) ?: scratch[0]);
    CHECK("getsockopt.unknown_name", option(tcp, SOL_SOCKET, 9999));
    CHECK("getsockopt.unknown_level", option(udp, 9999, 1));
    CHECK("getsockopt.tcp_level_on_unix", option(local, IPPROTO_TCP, TCP_NODELAY));
    CHECK("setsockopt.unknown_name", set_option(tcp, SOL_SOCKET, 9999, 1));
    CHECK("setsockopt.tcp_level_on_udp", set_option(udp, IPPROTO_TCP, TCP_NODELAY, 1));
}

SCENARIO(lengths)
{
    int fd = must(socket(AF_INET, SOCK_DGRAM, 0)), length = 99;
    CHECK("getsockopt.length_shrinks",
          sys(getsockopt, fd, SOL_SOCKET, SO_TYPE, scratch, &length) ?: length);
    CHECK("getsockopt.one_byte", sys(getsockopt, fd, SOL_SOCKET, SO_TYPE, cut_short(1), INT(1)));
    CHECK("getsockopt.length_negative", sys(getsockopt, fd, SOL_SOCKET, SO_TYPE, scratch, INT(-1)));
    CHECK("getsockopt.length_unmapped",
          sys(getsockopt, fd, SOL_SOCKET, SO_TYPE, scratch, UNMAPPED));
    CHECK("getsockopt.value_unmapped", sys(getsockopt, fd, SOL_SOCKET, SO_TYPE, UNMAPPED, INT(4)));
    CHECK("getsockopt.not_a_socket", option(STDIN_FILENO, SOL_SOCKET, SO_TYPE));
    CHECK("setsockopt.length_short", sys(setsockopt, fd, SOL_SOCKET, SO_BROADCAST, scratch, 3));
    CHECK("setsockopt.length_long", sys(setsockopt, fd, SOL_SOCKET, SO_BROADCAST, scratch, 99));
    CHECK("setsockopt.length_negative", sys(setsockopt, fd, SOL_SOCKET, SO_BROADCAST, scratch, -1));
    CHECK("setsockopt.ip_takes_one_byte",
          sys(setsockopt, fd, IPPROTO_IP, IP_TTL, "\x09", 1) ?: option(fd, IPPROTO_IP, IP_TTL));
    CHECK("setsockopt.value_unmapped", sys(setsockopt, fd, SOL_SOCKET, SO_BROADCAST, UNMAPPED, 4));
    CHECK("setsockopt.descriptor_before_fault",
          sys(setsockopt, CLOSED_FD, SOL_SOCKET, SO_BROADCAST, UNMAPPED, 4));
}

static long set_timeout(int fd, int name, struct timeval timeout)
{
    return sys(setsockopt, fd, SOL_SOCKET, name, &timeout, sizeof timeout);
}

SCENARIO(structures)
{
    struct channel pair = socket_pair(SOCK_DGRAM);
    struct timeval timeout = {0};
    struct linger linger = {5, 7};
    must(sys(setsockopt, pair.reader, SOL_SOCKET, SO_LINGER, &linger, sizeof linger));
    must(sys(getsockopt, pair.reader, SOL_SOCKET, SO_LINGER, &linger, INT(sizeof linger)));
    SHOW("setsockopt.SO_LINGER", "%d %d", linger.l_onoff, linger.l_linger);
    must(set_timeout(pair.reader, SO_RCVTIMEO, (struct timeval){3, 0}));
    CHECK("setsockopt.SO_RCVTIMEO",
          sys(getsockopt, pair.reader, SOL_SOCKET, SO_RCVTIMEO, &timeout, INT(sizeof timeout))
              ?: timeout.tv_sec);
    CHECK("setsockopt.timeout_bad_microseconds",
          set_timeout(pair.reader, SO_RCVTIMEO, (struct timeval){0, 1000000}));
    CHECK("read.socket_times_out", set_timeout(pair.reader, SO_RCVTIMEO, (struct timeval){0, 1000})
                                       ?: read(pair.reader, scratch, 1));
    struct sock_filter keep_two_bytes = BPF_STMT(BPF_RET | BPF_K, 2);
    struct sock_fprog program = {1, &keep_two_bytes};
    CHECK("setsockopt.SO_ATTACH_FILTER",
          sys(setsockopt, pair.reader, SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program));
    TEXT("recvfrom.filtered", (put(pair.writer, "abcdef"), receive(pair.reader, 9, 0)));
    program.filter = UNMAPPED;
    CHECK("setsockopt.filter_unmapped",
          sys(setsockopt, pair.reader, SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program));
    pair = socket_pair(SOCK_STREAM);
    fill(pair.writer);
    CHECK("write.socket_times_out", set_timeout(pair.writer, SO_SNDTIMEO, (struct timeval){0, 1000})
                                        ?: write(pair.writer, scratch, PAGE));
}
