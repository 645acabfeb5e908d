/* Mappings of files and of memfds, and the seals that limit them. */
#include "fixtures/signals.h"

static long map(int fd, int protection, int flags, off_t offset)
{
    return sys(mmap, NULL, PAGE, protection, flags, fd, offset);
}

SCENARIO(access_rights)
{
    int fd = file_with("file", "text"), reader = opened("file", O_RDONLY);
    OK("mmap.shared_write_of_read_only", map(reader, READ_WRITE, MAP_SHARED, 0));
    OK("mmap.private_write_of_read_only", map(reader, READ_WRITE, MAP_PRIVATE, 0));
    OK("mmap.no_access_of_write_only", map(opened("file", O_WRONLY), PROT_NONE, MAP_PRIVATE, 0));
    OK("mmap.unaligned_offset", map(fd, PROT_READ, MAP_SHARED, 512));
    OK("mmap.negative_offset", map(fd, PROT_READ, MAP_SHARED, -PAGE));
    OK("mmap.offset_before_descriptor", map(CLOSED_FD, PROT_READ, MAP_SHARED, 1));
    OK("mmap.validate", map(fd, PROT_READ, MAP_SHARED_VALIDATE, 0));
    OK("mmap.validate_unknown_flag", map(fd, PROT_READ, MAP_SHARED_VALIDATE | 0x200, 0));
    OK("mmap.file_growsdown", map(fd, PROT_READ, MAP_PRIVATE | MAP_GROWSDOWN, 0));
    OK("mmap.file_hugetlb", map(fd, PROT_READ, MAP_PRIVATE | MAP_HUGETLB, 0));
    CHECK("mprotect.shared_write_of_read_only",
          sys(mprotect, map(reader, PROT_READ, MAP_SHARED, 0), PAGE, READ_WRITE));
    CHECK("mprotect.private_write_of_read_only",
          sys(mprotect, map(reader, PROT_READ, MAP_PRIVATE, 0), PAGE, READ_WRITE));
}

SCENARIO(coherence)
{
    int fd = file_with("file", "0123456789");
    char *shared = mapped(PAGE, READ_WRITE, MAP_SHARED, fd),
         *twin = mapped(PAGE, PROT_READ, MAP_SHARED, fd);
    char *private = mapped(PAGE, READ_WRITE, MAP_PRIVATE, fd);
    TEXT("mmap.file_contents", private);
    FACT("mmap.tail_of_page_is_zero", all_bytes_are(shared + 10, 0, PAGE - 10));
    poke(shared, 'S');
    TEXT("mmap.store_seen_by_read", contents("file"));
    TEXT("mmap.store_seen_by_other_mapping", twin);
    must(pwrite(fd, "W", 1, 1));
    TEXT("mmap.write_seen_by_shared", shared);
    TEXT("mmap.write_seen_by_untouched_private", private);
    poke(private + 2, 'P');
    must(pwrite(fd, "X", 1, 3));
    TEXT("mmap.private_copy_is_detached", private);
    TEXT("mmap.private_store_not_in_file", contents("file"));
    TEXT("madvise.dontneed_drops_private_copy",
         sys(madvise, private, PAGE, MADV_DONTNEED) ? "failed" : private);
    poke(shared + 20, 'x');
    CHECK("mmap.store_past_end_keeps_size", fd_status(fd).st_size);
    must(pwrite(fd, "second page", 11, PAGE));
    must(pwrite(fd, "far", 3, 1L << 32));
    TEXT("mmap.offset_of_one_page", (char *)must(map(fd, PROT_READ, MAP_SHARED, PAGE)));
    TEXT("mmap.offset_beyond_4_gib", (char *)must(map(fd, PROT_READ, MAP_SHARED, 1L << 32)));
    must(close(fd));
    must(unlink("file"));
    SHOW("mmap.outlives_file", "%.10s", twin);
    int zeros = opened("/dev/zero", O_RDWR);
    char *device = mapped(PAGE, READ_WRITE, MAP_SHARED, zeros);
    ending_of(CHILD(poke(device, 5)));
    CHECK("mmap.shared_dev_zero", peek(device));
}

SCENARIO(past_the_end)
{
    int fd = file_with("file", "text");
    char *shared = mapped(2 * PAGE, READ_WRITE, MAP_SHARED, fd),
         *private = mapped(2 * PAGE, READ_WRITE, MAP_PRIVATE, fd);
    FAULT("mmap.load_past_end", peek(shared + PAGE + 3));
    CHECK("mmap.load_past_end_address", (char *)last_caught.si_addr - shared);
    FAULT("mmap.private_store_past_end", poke(private + PAGE, 1));
    CHECK("write.from_past_end_of_mapping", write(pipe_with("", 0).writer, shared + PAGE, 1));
    CHECK("clock_gettime.into_past_end_of_mapping",
          sys(clock_gettime, CLOCK_MONOTONIC, shared + PAGE));
    OK("openat.path_past_end_of_mapping", open(shared + PAGE, O_RDONLY));
    must(ftruncate(fd, PAGE + 1));
    FAULT("mmap.after_file_grew", poke(shared + PAGE, 1), poke(private, 1));
    must(ftruncate(fd, 0));
    FAULT("mmap.after_file_shrank", peek(shared));
    FAULT("mmap.private_copy_after_file_shrank", peek(private));
}

SCENARIO(synchronising)
{
    char *shared = mapped(PAGE, READ_WRITE, MAP_SHARED, file_with("file", "text")),
         *holed = pages_with_hole();
    CHECK("msync.sync", sys(msync, shared, PAGE, MS_SYNC));
    CHECK("msync.async_invalidate", sys(msync, shared, 1, MS_ASYNC | MS_INVALIDATE));
    CHECK("msync.no_flags", sys(msync, shared, PAGE, 0));
    CHECK("msync.sync_and_async", sys(msync, shared, PAGE, MS_SYNC | MS_ASYNC));
    CHECK("msync.unknown_flag", sys(msync, shared, PAGE, 8));
    CHECK("msync.unaligned", sys(msync, shared + 1, 1, MS_SYNC));
    CHECK("msync.length_0_unmapped", sys(msync, NULL, 0, MS_SYNC));
    CHECK("msync.anonymous", sys(msync, holed, PAGE, MS_SYNC));
    CHECK("msync.inaccessible", sys(msync, holed - PAGE, PAGE, MS_SYNC));
    CHECK("msync.across_hole", sys(msync, holed, 3 * PAGE, MS_ASYNC));
    CHECK("msync.invalidate_locked",
          mlock(shared, PAGE) ?: sys(msync, shared, PAGE, MS_INVALIDATE));
}

static int sealable(void)
{
    int fd = must(sys(memfd_create, "sealable", MFD_ALLOW_SEALING));
    must(ftruncate(fd, 2 * PAGE));
    return fd;
}

SCENARIO(memfds)
{
    int fd = must(sys(memfd_create, "a/name", 0));
    TEXT("memfd_create.link", link_target(fd_path(fd)));
    TEXT("memfd_create.flags", status_flags(fd));
    CHECK("memfd_create.links", fd_status(fd).st_nlink);
    CHECK("memfd_create.cloexec", closes_on_exec(sys(memfd_create, "", MFD_CLOEXEC)));
    OK("memfd_create.name_249", sys(memfd_create, repeated('n', 249), 0));
    OK("memfd_create.name_250", sys(memfd_create, repeated('n', 250), 0));
    OK("memfd_create.name_unmapped", sys(memfd_create, UNMAPPED, 0));
    OK("memfd_create.flag_before_fault", sys(memfd_create, UNMAPPED, 0x100));
    HEX("fcntl.seals_initial", sys(fcntl, sealable(), F_GET_SEALS) & F_SEAL_SEAL);
    CHECK("fcntl.seals_of_pipe", sys(fcntl, pipe_with("", 0).reader, F_GET_SEALS));
    CHECK("fcntl.seal_unknown", sys(fcntl, sealable(), F_ADD_SEALS, 0x1000));
    CHECK("fcntl.seal_read_only",
          sys(fcntl, opened(fd_path(sealable()), O_RDONLY), F_ADD_SEALS, F_SEAL_GROW));
    char *view = mapped(PAGE, READ_WRITE, MAP_SHARED, fd = sealable());
    CHECK("fcntl.seal_write_while_mapped", sys(fcntl, fd, F_ADD_SEALS, F_SEAL_WRITE));
    CHECK("fcntl.seal_future_write_while_mapped", sys(fcntl, fd, F_ADD_SEALS, F_SEAL_FUTURE_WRITE));
    FAULT("fcntl.seal_future_write_spares_mapping", poke(view, 1));
}

SCENARIO(seals)
{
    static const struct named seals[] = {{"seal", F_SEAL_SEAL},
                                         {"shrink", F_SEAL_SHRINK},
                                         {"grow", F_SEAL_GROW},
                                         {"write", F_SEAL_WRITE}};
    FOR_EACH(seal, seals) {
        int fd = sealable();
        must(sys(fcntl, fd, F_ADD_SEALS, seal->value));
        CHECK(format("write.sealed_%s", seal->name), write(fd, "x", 1));
        CHECK(format("ftruncate.shrink_sealed_%s", seal->name), ftruncate(fd, PAGE));
        CHECK(format("ftruncate.grow_sealed_%s", seal->name), ftruncate(fd, 3 * PAGE));
        OK(format("mmap.shared_sealed_%s", seal->name), map(fd, READ_WRITE, MAP_SHARED, 0));
        CHECK(format("fcntl.add_seal_sealed_%s", seal->name),
              sys(fcntl, fd, F_ADD_SEALS, F_SEAL_GROW));
    }
}

SCENARIO(rearranging)
{
    int fd = sealable();
    must(pwrite(fd, "second", 6, PAGE));
    char *view = mapped(2 * PAGE, PROT_READ, MAP_SHARED, fd);
    TEXT("remap_file_pages.moves_window",
         sys(remap_file_pages, view, PAGE, 0, 1, 0) ? errno_name(errno) : view);
    CHECK("remap_file_pages.with_protection", sys(remap_file_pages, view, PAGE, PROT_READ, 0, 0));
    CHECK("remap_file_pages.private", sys(remap_file_pages, pages(1), PAGE, 0, 0, 0));
    CHECK("remap_file_pages.length_0", sys(remap_file_pages, view, 0, 0, 0, 0));
}
