/* POSIX message queues. */
#include "fixtures/signals.h"

#include <mqueue.h>

enum { SLOTS = 3, SLOT_SIZE = 16 };

#define SHAPE(slots, size) (&(struct mq_attr){.mq_maxmsg = slots, .mq_msgsize = size})

/* A name that no other probe on this machine has. As in libc's calls, a slash lies before it. */
static const char *own_name(void)
{
    return format("/probe-%lu-%d", path_status(".").st_ino, getpid()) + 1;
}

static int new_queue(void)
{
    int queue = must(sys(mq_open, own_name(), O_RDWR | O_CREAT, 0600, SHAPE(SLOTS, SLOT_SIZE)));
    must(sys(mq_unlink, own_name()));
    return queue;
}

static long post(int queue, const char *text, unsigned priority)
{
    return sys(mq_timedsend, queue, text, strlen(text), priority, NO_WAIT);
}

static const char *fetch(int queue)
{
    unsigned priority;
    long length = sys(mq_timedreceive, queue, scratch, SLOT_SIZE, &priority, NO_WAIT);
    return length < 0 ? errno_name(errno) : format("%s at %u", received(length), priority);
}

SCENARIO(opening)
{
    OK("mq_open.absent", sys(mq_open, own_name(), O_RDWR));
    OK("mq_open.name_at_page_start", sys(mq_open, strcpy(pages(1), own_name()), O_RDWR));
    OK("mq_open.slash", sys(mq_open, "a/b", O_RDWR));
    OK("mq_open.empty_name", sys(mq_open, "", O_RDWR));
    OK("mq_open.name_unmapped", sys(mq_open, UNMAPPED, O_RDWR));
    OK("mq_open.no_slots", sys(mq_open, own_name(), O_RDWR | O_CREAT, 0600, SHAPE(0, 1)));
    OK("mq_open.shape_unmapped", sys(mq_open, own_name(), O_RDWR | O_CREAT, 0600, UNMAPPED));
    int queue = must(sys(mq_open, own_name(), O_RDONLY | O_CREAT, 0466, SHAPE(1, 1)));
    OK("mq_open.exclusive", sys(mq_open, own_name(), O_RDONLY | O_CREAT | O_EXCL, 0600, NULL));
    OK("mq_open.no_permission", sys(mq_open, own_name(), O_WRONLY));
    CHECK("mq_unlink.existing", sys(mq_unlink, own_name()));
    CHECK("mq_unlink.absent", sys(mq_unlink, own_name()));
    CHECK("mq_unlink.name_unmapped", sys(mq_unlink, UNMAPPED));
    CHECK("mq_open.always_cloexec", closes_on_exec(queue));
    OCTAL("mq_open.mode", fd_status(queue).st_mode);
    CHECK("mq_timedsend.read_only", post(queue, "x", 0));
}

SCENARIO(messages)
{
    int queue = new_queue();
    struct mq_attr state;
    TEXT("mq_timedreceive.times_out", fetch(queue));
    CHECK("mq_timedreceive.interrupted",
          INTERRUPTED(0, sys(mq_timedreceive, queue, scratch, SLOT_SIZE, NULL, NULL)));
    CHECK("mq_timedreceive.bad_nanoseconds",
          sys(mq_timedreceive, queue, scratch, SLOT_SIZE, NULL, TIME(0, -1)));
    CHECK("mq_timedsend.too_long", post(queue, repeated('x', SLOT_SIZE + 1), 0));
    CHECK("mq_timedsend.priority_too_high", post(queue, "x", MQ_PRIO_MAX));
    CHECK("mq_timedsend.unmapped", sys(mq_timedsend, queue, UNMAPPED, 1, 0, NULL));
    CHECK("mq_timedsend.other_file", post(STDIN_FILENO, "x", 0));
    must(post(queue, "first", 1));
    must(post(queue, "", 1));
    must(post(queue, "urgent", 9));
    CHECK("mq_timedsend.times_out", post(queue, "x", 0));
    TEXT("ppoll.full_queue", readiness(queue));
    CHECK("mq_getsetattr.set",
          sys(mq_getsetattr, queue, &(struct mq_attr){.mq_flags = O_NONBLOCK}, &state));
    SHOW("mq_getsetattr.previous", "flags %ld, %ld of %ld, size %ld", state.mq_flags,
         state.mq_curmsgs, state.mq_maxmsg, state.mq_msgsize);
    CHECK("mq_getsetattr.other_flag",
          sys(mq_getsetattr, queue, &(struct mq_attr){.mq_flags = O_APPEND}, NULL));
    CHECK("mq_getsetattr.unmapped", sys(mq_getsetattr, queue, NULL, UNMAPPED));
    CHECK("mq_timedsend.full_nonblocking", post(queue, "x", 0));
    CHECK("mq_timedreceive.buffer_short",
          sys(mq_timedreceive, queue, scratch, SLOT_SIZE - 1, NULL, NULL));
    TEXT("mq_timedreceive.highest_priority", fetch(queue));
    TEXT("mq_timedreceive.oldest", fetch(queue));
    TEXT("mq_timedreceive.empty_message", fetch(queue));
    TEXT("mq_timedreceive.empty_nonblocking", fetch(queue));
}

SCENARIO(notification)
{
    int queue = new_queue();
    struct sigevent event = {
        .sigev_notify = SIGEV_SIGNAL, .sigev_signo = REALTIME_LOW, .sigev_value.sival_int = 7};
    catch_signal(REALTIME_LOW, 0);
    CHECK("mq_notify.register", sys(mq_notify, queue, &event));
    CHECK("mq_notify.twice", sys(mq_notify, queue, &event));
    must(post(queue, "x", 0));
    SHOW("mq_notify.signal", "%s %d", describe(last_caught), last_caught.si_value.sival_int);
    CHECK("mq_notify.fires_once", (fetch(queue), post(queue, "x", 0), caught[REALTIME_LOW]));
    CHECK("mq_notify.cancel", sys(mq_notify, queue, NULL));
    CHECK("mq_notify.unknown_kind", sys(mq_notify, queue, &(struct sigevent){.sigev_notify = 9}));
    CHECK("mq_notify.unmapped", sys(mq_notify, queue, UNMAPPED));
}
