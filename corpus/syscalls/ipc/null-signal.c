/* A message queue's notification by signal zero, which kernels after 6.12 came to refuse. */
#include "fixtures/basics.h"

#include <mqueue.h>

SCENARIO(null_signal)
{
    char name[32];
    snprintf(name, sizeof name, "/null-signal-%d", getpid());
    struct mq_attr small = {.mq_maxmsg = 1, .mq_msgsize = 1};
    mqd_t queue = must(mq_open(name, O_RDWR | O_CREAT | O_EXCL, 0600, &small));
    must(mq_unlink(name));
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = 0};
    CHECK("mq_notify.null_signal", sys(mq_notify, queue, &event));
    CHECK("mq_notify.null_signal_holds_the_place", sys(mq_notify, queue, &event));
    must(mq_send(queue, "x", 1, 0));
    CHECK("mq_notify.null_signal_is_used_up", sys(mq_notify, queue, &event));
}
