/* UDP-Lite on the loopback interface. Later kernels have dropped it. */
#include "probe.h"

#include <netinet/in.h>
#include <sys/socket.h>

enum { SEND_COVERAGE = 10, RECEIVE_COVERAGE = 11 };

static int option(int socket, int level, int name)
{
    int value;
    return getsockopt(socket, level, name, &value, &(socklen_t){sizeof value}) ? -1 : value;
}

static int coverage_after_setting(int socket, int name, int value)
{
    int failed = setsockopt(socket, IPPROTO_UDPLITE, name, &value, sizeof value);
    return failed ? -1 : option(socket, IPPROTO_UDPLITE, name);
}

SCENARIO(options)
{
    int lite = must(socket(AF_INET, SOCK_DGRAM, IPPROTO_UDPLITE));
    CHECK("udplite.protocol_of_copy", option(dup(lite), SOL_SOCKET, SO_PROTOCOL));
    CHECK("udplite.first_coverage", option(lite, IPPROTO_UDPLITE, SEND_COVERAGE));
    CHECK("udplite.short_coverage", coverage_after_setting(lite, SEND_COVERAGE, 3));
    CHECK("udplite.long_coverage", coverage_after_setting(lite, RECEIVE_COVERAGE, 70000));
    CHECK("udplite.short_option", setsockopt(lite, IPPROTO_UDPLITE, SEND_COVERAGE, "", 1));
    CHECK("udplite.coverage_of_udp",
          coverage_after_setting(socket(AF_INET, SOCK_DGRAM, 0), SEND_COVERAGE, 8));
    OK("udplite.stream", socket(AF_INET, SOCK_STREAM, IPPROTO_UDPLITE));
}

SCENARIO(datagrams)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int lite = must(socket(AF_INET, SOCK_DGRAM, IPPROTO_UDPLITE));
    char received[8];
    must(bind(lite, (void *)&address, sizeof address));
    must(getsockname(lite, (void *)&address, &(socklen_t){sizeof address}));
    CHECK("udplite.sent", sendto(lite, "hello", 5, 0, (void *)&address, sizeof address));
    CHECK("udplite.received", recv(lite, received, sizeof received, 0));
}
