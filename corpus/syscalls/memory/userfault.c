/* Page faults served by another thread. */
#include "fixtures/tasks.h"

#include <linux/userfaultfd.h>
#include <sys/ioctl.h>

static int server;

static long fill_page(void *page, const void *source, long *copied)
{
    struct uffdio_copy copy = {.dst = (uintptr_t)page, .src = (uintptr_t)source, .len = PAGE};
    long result = sys(ioctl, server, UFFDIO_COPY, &copy);
    *copied = copy.copy;
    return result;
}

static void *serve_one(void *source)
{
    struct uffd_msg message;
    long copied;
    must(read(server, &message, sizeof message));
    must(fill_page((void *)message.arg.pagefault.address, source, &copied));
    return (void *)copied;
}

static long watch(void *start, size_t size)
{
    struct uffdio_register request = {
        .range = {(uintptr_t)start, size},
        .mode = UFFDIO_REGISTER_MODE_MISSING,
    };
    return sys(ioctl, server, UFFDIO_REGISTER, &request);
}

SCENARIO(missing_pages)
{
    char *area = pages(2), *source = memset(pages(1), 'u', PAGE);
    long copied;
    server = must(sys(userfaultfd, UFFD_USER_MODE_ONLY));
    CHECK("userfaultfd.before_handshake", watch(area, PAGE));
    CHECK("userfaultfd.handshake",
          sys(ioctl, server, UFFDIO_API, &(struct uffdio_api){.api = UFFD_API}));
    CHECK("userfaultfd.register_misaligned", watch(area + 1, PAGE));
    CHECK("userfaultfd.register_unmapped_request", sys(ioctl, server, UFFDIO_REGISTER, UNMAPPED));
    CHECK("userfaultfd.register", watch(area, 2 * PAGE));
    pthread_t thread = start_thread(serve_one, source);
    SHOW("userfaultfd.fault_is_served", "%c", peek(area + 5));
    CHECK("userfaultfd.copy_reports_length", join(thread));
    CHECK("userfaultfd.copy_over_present_page", fill_page(area, source, &copied));
    ERROR("userfaultfd.copy_reports_error", -copied);
    CHECK("userfaultfd.copy_from_unmapped", fill_page(area + PAGE, (void *)PAGE, &copied));
}
