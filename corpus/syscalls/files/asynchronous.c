/* The kernel's own asynchronous input and output. */
#include "fixtures/basics.h"

#include <linux/aio_abi.h>
#include <sys/eventfd.h>

static aio_context_t context;
static struct io_event event;

static long submit(struct iocb *request) { return sys(io_submit, context, 1, &request); }

static long outcome(struct iocb *request)
{
    return submit(request) < 0 || sys(io_getevents, context, 1, 1, &event, NULL) < 0 ? -1
                                                                                     : event.res;
}

SCENARIO(requests)
{
    int fd = file_with("file", "0123456789"), counter = must(eventfd(0, EFD_NONBLOCK));
    CHECK("io_setup.no_events", sys(io_setup, 0, &context));
    CHECK("io_setup.context_not_zero", sys(io_setup, 1, &(aio_context_t){1}));
    CHECK("io_setup.unmapped", sys(io_setup, 1, UNMAPPED));
    CHECK("io_setup.plain", sys(io_setup, 4, &context));
    struct iocb request = {.aio_data = 77,
                           .aio_lio_opcode = IOCB_CMD_PWRITE,
                           .aio_fildes = fd,
                           .aio_buf = (uint64_t)"abc",
                           .aio_nbytes = 3,
                           .aio_offset = 2};
    CHECK("io_submit.write", outcome(&request));
    TEXT("io_submit.written", contents("file"));
    FACT("io_getevents.names_request", event.obj == (uint64_t)&request && event.data == 77);
    request = (struct iocb){.aio_lio_opcode = IOCB_CMD_PREADV,
                            .aio_fildes = fd,
                            .aio_buf = (uint64_t)VECTOR({scratch + 2, 2}, {scratch, 2}),
                            .aio_nbytes = 2,
                            .aio_flags = IOCB_FLAG_RESFD,
                            .aio_resfd = counter};
    TEXT("io_submit.vector_read", received(outcome(&request)));
    TEXT("io_submit.signals_eventfd", readiness(counter));
    CHECK(
        "io_submit.buffer_unmapped",
        outcome(&(struct iocb){.aio_fildes = fd, .aio_buf = (uint64_t)UNMAPPED, .aio_nbytes = 1}));
    CHECK("io_submit.closed", submit(&(struct iocb){.aio_fildes = CLOSED_FD}));
    CHECK("io_submit.unknown_operation",
          submit(&(struct iocb){.aio_fildes = fd, .aio_lio_opcode = 99}));
    CHECK("io_submit.request_unmapped", submit(UNMAPPED));
    CHECK("io_submit.negative_count", sys(io_submit, context, -1L, NULL));
    CHECK("io_submit.unknown_context", sys(io_submit, 0, 0, NULL));
    CHECK("io_getevents.times_out", sys(io_getevents, context, 1, 1, &event, MILLISECONDS(1)));
    CHECK("io_getevents.minimum_above_room", sys(io_getevents, context, 2, 1, &event, NO_WAIT));
    CHECK("io_pgetevents.nothing_ready", sys(io_pgetevents, context, 0, 1, &event, NO_WAIT, NULL));
    CHECK("io_pgetevents.mask_unmapped",
          sys(io_pgetevents, context, 0, 1, &event, NO_WAIT, UNMAPPED));
    CHECK("io_cancel.finished", sys(io_cancel, context, &request, &event));
    CHECK("io_destroy.plain", sys(io_destroy, context));
    CHECK("io_destroy.twice", sys(io_destroy, context));
}
