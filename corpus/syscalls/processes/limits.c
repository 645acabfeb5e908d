/* Resource limits: setting them, and running into them. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <sys/socket.h>

#define LIMIT(soft, hard) (&(struct rlimit){soft, hard})
#define MEBIBYTES(count) ((count) * 1048576L)

static struct rlimit limit;

static const char *limit_of(pid_t process, int resource)
{
    return sys(prlimit64, process, resource, NULL, &limit)
               ? errno_name(errno)
               : format("%lld %lld", limit.rlim_cur, limit.rlim_max);
}

SCENARIO(settings)
{
    static const struct named resources[] = {NAMED(RLIMIT_CPU),   NAMED(RLIMIT_DATA),
                                             NAMED(RLIMIT_STACK), NAMED(RLIMIT_RSS),
                                             NAMED(RLIMIT_AS),    NAMED(RLIMIT_RTTIME)};
    pid_t child = idle_child();
    CHECK("prlimit64.other_process", sys(prlimit64, child, RLIMIT_NOFILE, LIMIT(40, 50), NULL));
    TEXT("prlimit64.other_process_read_back", limit_of(child, RLIMIT_NOFILE));
    CHECK("setrlimit.lower", sys(setrlimit, RLIMIT_NOFILE, LIMIT(60, 70)));
    CHECK("getrlimit.read_back", sys(getrlimit, RLIMIT_NOFILE, &limit) ?: (long)limit.rlim_max);
    CHECK("setrlimit.soft_above_hard", sys(setrlimit, RLIMIT_NOFILE, LIMIT(71, 70)));
    CHECK("setrlimit.raise_hard", sys(setrlimit, RLIMIT_NOFILE, LIMIT(60, 71)));
    CHECK("setrlimit.unknown_resource", sys(setrlimit, RLIM_NLIMITS, LIMIT(0, 0)));
    CHECK("setrlimit.null", sys(setrlimit, RLIMIT_NOFILE, NULL));
    CHECK("getrlimit.unknown_resource", sys(getrlimit, RLIM_NLIMITS, &limit));
    CHECK("getrlimit.unmapped", sys(getrlimit, RLIMIT_NOFILE, UNMAPPED));
    CHECK("prlimit64.both_null", sys(prlimit64, 0, RLIMIT_NOFILE, NULL, NULL));
    TEXT("prlimit64.absent", limit_of(ABSENT_PID, RLIMIT_NOFILE));
    CHECK("prlimit64.new_unmapped", sys(prlimit64, 0, RLIMIT_AS, UNMAPPED, NULL));
    CHECK("prlimit64.old_unmapped", sys(prlimit64, 0, RLIMIT_NOFILE, LIMIT(61, 70), UNMAPPED));
    TEXT("prlimit64.acts_despite_fault", limit_of(0, RLIMIT_NOFILE));
    FOR_EACH(resource, resources) {
        sys(prlimit64, 0, resource->value, LIMIT(1L << 33, 1L << 34), NULL);
        TEXT(format("prlimit64.keeps_%s", resource->name), limit_of(0, resource->value));
        CHECK(format("prlimit64.raise_hard_%s", resource->name),
              sys(prlimit64, 0, resource->value, LIMIT(1L << 33, RLIM_INFINITY), NULL));
    }
}

SCENARIO(descriptors)
{
    int ends[2];
    make_file("file", "", 0644);
    set_limit(RLIMIT_NOFILE, 4);
    CHECK("pipe2.one_descriptor_left", sys(pipe2, ends, 0));
    CHECK("socketpair.one_descriptor_left", sys(socketpair, AF_UNIX, SOCK_STREAM, 0, ends));
    CHECK("openat.last_descriptor", open("file", O_RDONLY));
    CHECK("openat.limit_before_lookup", open("absent", O_RDONLY));
    CHECK("openat.proc_at_limit", open("/proc/self/maps", O_RDONLY));
    CHECK("dup.at_limit", sys(dup, 3));
    CHECK("eventfd2.at_limit", sys(eventfd2, 0, 0));
    CHECK("newfstatat.needs_no_descriptor", sys(newfstatat, CWD, SELF, scratch, 0));
    OK("readlinkat.needs_no_descriptor", readlink(SELF, scratch, PAGE));
    ENDING("clone.needs_no_descriptor", _exit(0));
    close(3);
    CHECK("openat.proc_with_last_descriptor", open("/proc/self/maps", O_RDONLY));
}

SCENARIO(file_size)
{
    int fd = file_with("file", "");
    set_limit(RLIMIT_FSIZE, MEBIBYTES(1));
    must(lseek(fd, MEBIBYTES(1) - 3, SEEK_SET));
    CHECK("write.cut_at_size_limit", write(fd, "12345", 5));
    ENDING("write.past_size_limit_kills", write(fd, "x", 1));
    catch_signal(SIGXFSZ, 0);
    CHECK("write.past_size_limit", write(fd, "x", 1));
    TEXT("write.size_limit_signal", describe(last_caught));
    CHECK("ftruncate.past_size_limit", ftruncate(fd, MEBIBYTES(1) + 1));
}

static long map(long size, int protection, int flags)
{
    return sys(mmap, NULL, size, protection, flags | MAP_ANONYMOUS, -1, 0);
}

SCENARIO(address_space)
{
    set_limit(RLIMIT_AS, MEBIBYTES(64));
    OK("mmap.over_address_limit", map(MEBIBYTES(65), PROT_NONE, MAP_PRIVATE));
    long area = map(MEBIBYTES(32), PROT_NONE, MAP_PRIVATE);
    OK("mmap.under_address_limit", area);
    OK("mmap.address_limit_adds_up", map(MEBIBYTES(32), PROT_NONE, MAP_PRIVATE));
    OK("mremap.over_address_limit",
       sys(mremap, area, MEBIBYTES(32), MEBIBYTES(65), MREMAP_MAYMOVE));
    OK("munmap.frees_address_limit",
       sys(munmap, area, MEBIBYTES(32)) ?: map(MEBIBYTES(40), PROT_NONE, MAP_PRIVATE));
}

SCENARIO(data_size)
{
    long start = sys(brk, 0);
    set_limit(RLIMIT_DATA, MEBIBYTES(16));
    CHECK("brk.over_data_limit", sys(brk, start + MEBIBYTES(17)) - start);
    CHECK("brk.under_data_limit", sys(brk, start + MEBIBYTES(1)) - start);
    OK("mmap.over_data_limit", map(MEBIBYTES(17), READ_WRITE, MAP_PRIVATE));
    OK("mmap.shared_is_not_data", map(MEBIBYTES(17), READ_WRITE, MAP_SHARED));
    CHECK("mprotect.over_data_limit",
          sys(mprotect, map(MEBIBYTES(17), PROT_READ, MAP_PRIVATE), MEBIBYTES(17), READ_WRITE));
}

static void use_stack(long size)
{
    for (long used = 0; used < size; used += PAGE)
        poke(__builtin_alloca(PAGE), 1);
}

ROLE(uses_12_mib_of_stack) { use_stack(MEBIBYTES(12)); }

static void *do_nothing(void *unused) { return unused; }

SCENARIO(stack_and_tasks)
{
    pthread_t thread;
    ENDING("setrlimit.lowered_stack", set_limit(RLIMIT_STACK, MEBIBYTES(1)),
           use_stack(MEBIBYTES(2)));
    ENDING("execve.default_stack", become("uses_12_mib_of_stack"));
    ENDING("execve.raised_stack", set_limit(RLIMIT_STACK, MEBIBYTES(16)),
           become("uses_12_mib_of_stack"));
    set_limit(RLIMIT_NPROC, 1);
    OK("clone.over_task_limit", fork() ?: sys(exit_group));
    ERROR("clone.thread_over_task_limit", pthread_create(&thread, NULL, do_nothing, NULL));
}

SCENARIO(processor_time)
{
    ENDING("setrlimit.cpu_time_used_up", set_limit(RLIMIT_CPU, 0); for (;;) peek(scratch));
}
