/* TCP and UDP between the probe's own sockets on the loopback interface. */
#include "fixtures/signals.h"
#include "fixtures/sockets.h"

#include <arpa/inet.h>
#include <linux/netlink.h>
#include <linux/rtnetlink.h>
#include <net/if.h>

static struct sockaddr_in address;

static int new_socket(int type) { return must(sys(socket, AF_INET, type, 0)); }

/* Binds to a free port, which `address` then names. */
static int bound(int type)
{
    int fd = new_socket(type);
    address = (struct sockaddr_in){.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    must(sys(bind, fd, &address, sizeof address));
    must(sys(getsockname, fd, &address, INT(sizeof address)));
    return fd;
}

static long dial(int fd) { return sys(connect, fd, &address, sizeof address); }

static struct channel connected(void)
{
    int server = bound(SOCK_STREAM), client = new_socket(SOCK_STREAM);
    must(listen(server, 1));
    must(dial(client));
    return (struct channel){must(accept(server, NULL, NULL)), client};
}

SCENARIO(binding)
{
    int fd = bound(SOCK_STREAM), spare = new_socket(SOCK_STREAM);
    OK("socket.stream_with_udp", sys(socket, AF_INET, SOCK_STREAM, IPPROTO_UDP));
    OK("socket.protocol_out_of_range", sys(socket, AF_INET, SOCK_DGRAM, 9999));
    OK("socket.raw_without_privilege", sys(socket, AF_INET, SOCK_RAW, IPPROTO_ICMP));
    FACT("bind.picks_port", address.sin_port);
    CHECK("bind.tcp_twice", sys(bind, fd, &address, sizeof address));
    CHECK("bind.port_in_use", sys(bind, spare, &address, sizeof address));
    CHECK("bind.tcp_address_short", sys(bind, spare, &address, sizeof address - 1));
    CHECK("bind.tcp_wrong_family",
          sys(bind, spare, &(struct sockaddr_in){.sin_family = AF_UNIX}, sizeof address));
    CHECK("connect.refused", dial(spare));
    CHECK("connect.tcp_address_short", sys(connect, spare, &address, 8));
    CHECK("shutdown.tcp_unconnected", sys(shutdown, new_socket(SOCK_STREAM), SHUT_RDWR));
    TEXT("ppoll.tcp_unconnected", readiness(new_socket(SOCK_STREAM)));
    TEXT("recvfrom.tcp_unconnected", receive(fd, 1, 0));
    CHECK("sendto.tcp_unconnected", send_text(fd, "x", MSG_NOSIGNAL));
    int eager = new_socket(SOCK_STREAM | SOCK_NONBLOCK);
    CHECK("connect.nonblocking", dial(eager));
    ERROR("getsockopt.connect_error", (await(eager, POLLOUT), option(eager, SOL_SOCKET, SO_ERROR)));
    ERROR("getsockopt.error_is_cleared", option(eager, SOL_SOCKET, SO_ERROR));
    CHECK("listen.negative_backlog", sys(listen, fd, -1));
    TEXT("ppoll.tcp_listener", readiness(fd));
    OK("accept.interrupted", INTERRUPTED(0, sys(accept, fd, NULL, NULL)));
    CHECK("connect.from_listener", dial(fd));
    OK("shutdown.stops_listening", sys(shutdown, fd, SHUT_RD) ?: sys(accept, fd, NULL, NULL));
}

SCENARIO(stream)
{
    struct channel pair = connected();
    struct sockaddr_in peer;
    FACT("getpeername.tcp", !sys(getpeername, pair.writer, &peer, INT(sizeof peer)) &&
                                !memcmp(&peer, &address, sizeof peer));
    CHECK("connect.tcp_twice", dial(pair.writer));
    CHECK("listen.connected", sys(listen, pair.writer, 1));
    put(pair.writer, "abc");
    put(pair.writer, "defgh");
    TEXT("recvfrom.waitall", received(recv(pair.reader, scratch, 6, MSG_WAITALL)));
    CHECK("recvfrom.tcp_trunc_discards",
          sys(recvfrom, pair.reader, NULL, 2, MSG_TRUNC | MSG_WAITALL));
    TEXT("recvfrom.no_urgent_data", receive(pair.reader, 1, MSG_OOB));
    must(send_text(pair.writer, "xy!", MSG_OOB));
    TEXT("ppoll.urgent_data", (await(pair.reader, POLLPRI), readiness(pair.reader)));
    TEXT("recvfrom.urgent_byte", receive(pair.reader, 9, MSG_OOB));
    TEXT("recvfrom.stops_at_mark", receive(pair.reader, 9, 0));
    CHECK("ioctl.at_mark", int_ioctl(pair.reader, SIOCATMARK));
    must(shutdown(pair.writer, SHUT_WR));
    TEXT("ppoll.tcp_half_closed", (await(pair.reader, POLLRDHUP), readiness(pair.reader)));
    CHECK("read.tcp_end", read(pair.reader, scratch, 1));
    CHECK("sendto.tcp_shut_down", send_text(pair.writer, "x", MSG_NOSIGNAL));
}

SCENARIO(reset)
{
    struct channel pair = connected();
    must(setsockopt(pair.writer, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0},
                    sizeof(struct linger)));
    close(pair.writer);
    TEXT("ppoll.tcp_reset", (await(pair.reader, POLLIN), readiness(pair.reader)));
    CHECK("read.tcp_reset", read(pair.reader, scratch, 1));
    CHECK("read.tcp_reset_reported_once", read(pair.reader, scratch, 1));
    CHECK("getpeername.tcp_reset", sys(getpeername, pair.reader, scratch, INT(16)));
    ENDING("write.tcp_reset_kills", write(pair.reader, "x", 1));
}

SCENARIO(datagrams)
{
    enum { LARGEST = 65507 };
    int server = bound(SOCK_DGRAM), client = new_socket(SOCK_DGRAM);
    CHECK("sendto.udp_without_address", send_text(client, "x", 0));
    CHECK("sendto.udp_too_large",
          sys(sendto, client, scratch, LARGEST + 1, 0, &address, sizeof address));
    CHECK("sendto.udp_largest", sys(sendto, client, scratch, LARGEST, 0, &address, sizeof address));
    CHECK("recvfrom.udp_true_length", recv(server, scratch, 1, MSG_TRUNC));
    must(dial(client));
    must(send_text(client, "one ", MSG_MORE));
    must(send_text(client, "message", 0));
    struct sockaddr_in from;
    TEXT("sendto.udp_more_joins",
         received(sys(recvfrom, server, scratch, 99, 0, &from, INT(sizeof from))));
    TEXT("recvfrom.udp_sender", inet_ntoa(from.sin_addr));
    must(set_option(server, IPPROTO_IP, IP_PKTINFO, 1));
    must(set_option(server, IPPROTO_IP, IP_RECVTTL, 1));
    must(set_option(client, IPPROTO_IP, IP_TTL, 7));
    put(client, "x");
    struct msghdr message = {.msg_control = scratch, .msg_controllen = PAGE};
    must(sys(recvmsg, server, &message, 0));
    struct cmsghdr *first = (void *)scratch,
                   *second = (void *)(scratch + CMSG_ALIGN(first->cmsg_len));
    TEXT("recvmsg.packet_info", inet_ntoa(((struct in_pktinfo *)CMSG_DATA(first))->ipi_addr));
    CHECK("recvmsg.time_to_live", *(int *)CMSG_DATA(second));
    CHECK("listen.udp", sys(listen, server, 1));
    /* A socket that is connected to itself keeps its port and refuses everyone else. */
    must(dial(server));
    put(client, "x");
    CHECK("recvfrom.udp_refused", recv(client, scratch, 1, 0));
}

SCENARIO(interfaces)
{
    int fd = new_socket(SOCK_DGRAM);
    struct ifreq request = {.ifr_name = "lo"}, absent = {.ifr_name = "absent"};
    CHECK("ioctl.interface_index", sys(ioctl, fd, SIOCGIFINDEX, &request) ?: request.ifr_ifindex);
    TEXT("ioctl.interface_name",
         sys(ioctl, fd, SIOCGIFNAME, &request) ? errno_name(errno) : request.ifr_name);
    HEX("ioctl.interface_flags", sys(ioctl, fd, SIOCGIFFLAGS, &request) ?: request.ifr_flags);
    TEXT("ioctl.interface_address",
         sys(ioctl, fd, SIOCGIFADDR, &request)
             ? errno_name(errno)
             : inet_ntoa(((struct sockaddr_in *)&request.ifr_addr)->sin_addr));
    CHECK("ioctl.interface_absent", sys(ioctl, fd, SIOCGIFINDEX, &absent));
    CHECK("ioctl.interface_unmapped", sys(ioctl, fd, SIOCGIFINDEX, UNMAPPED));
    struct ifconf list = {.ifc_len = sizeof request, .ifc_buf = scratch};
    TEXT("ioctl.interface_list", sys(ioctl, fd, SIOCGIFCONF, &list)
                                     ? errno_name(errno)
                                     : format("%d %s", list.ifc_len, scratch));
    struct {
        struct nlmsghdr header;
        struct ifinfomsg link;
    } query = {{sizeof query, RTM_GETLINK, NLM_F_REQUEST, 77, 0}, {.ifi_index = 1}},
      *reply = (void *)scratch;
    fd = must(sys(socket, AF_NETLINK, SOCK_RAW, NETLINK_ROUTE));
    must(write(fd, &query, sizeof query));
    must(read(fd, scratch, sizeof scratch));
    SHOW("recvfrom.netlink_link", "message %d, sequence %d, hardware %d", reply->header.nlmsg_type,
         reply->header.nlmsg_seq, reply->link.ifi_type);
}
