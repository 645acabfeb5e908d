/* Code that is written, replaced and unmapped while the program runs. */
#include "fixtures/signals.h"

#define EVERY_ACCESS (READ_WRITE | PROT_EXEC)

/* Writes a function that returns `value`. */
static void *assemble(void *place, uint16_t value)
{
#ifdef __aarch64__
    const uint32_t code[] = {0x52800000 | value << 5 /* mov w0, #value */, 0xd65f03c0 /* ret */};
#else
    const uint8_t code[] = {0xb8, value, value >> 8, 0, 0 /* mov eax, value */, 0xc3 /* ret */};
#endif
    return memcpy(place, code, sizeof code);
}

static int run(void *code)
{
    __builtin___clear_cache(code, (char *)code + 8);
    return ((int (*)(void))code)();
}

/* Calls without touching the caches: the kernel has done so for a page that it newly maps. */
static int run_as_mapped(void *code) { return ((int (*)(void))code)(); }

SCENARIO(anonymous_code)
{
    char *code = mapped(PAGE, EVERY_ACCESS, ANONYMOUS, -1), *elsewhere = pages(1);
    CHECK("mmap.runs_written_code", run(assemble(code, 1)));
    CHECK("mmap.runs_rewritten_code", run(assemble(code, 2)));
    must(mprotect(code, PAGE, READ_WRITE));
    FAULT("mprotect.execute_withdrawn", run_as_mapped(code));
    FACT("mprotect.execute_withdrawn_address", last_caught.si_addr == code);
    assemble(code, 3);
    CHECK("mprotect.execute_restored", mprotect(code, PAGE, EVERY_ACCESS) ?: run(code));
    ENDING("clone.child_rewrites_code", _exit(run(assemble(code, 4))));
    CHECK("clone.parent_keeps_code", run(code));
    struct channel pipe = pipe_with("", 0);
    must(write(pipe.writer, assemble(scratch, 5), 8));
    CHECK("read.into_code_that_ran", read(pipe.reader, code, 8) < 0 ? -1 : run(code));
    must(sys(mremap, code, PAGE, PAGE, MREMAP_MAYMOVE | MREMAP_FIXED, elsewhere));
    CHECK("mremap.moved_code_runs", run_as_mapped(elsewhere));
    FAULT("mremap.old_code_is_gone", run_as_mapped(code));
    must(munmap(elsewhere, PAGE));
    FAULT("munmap.code_is_gone", run_as_mapped(elsewhere));
    FAULT("mmap.data_is_not_executable", run(assemble(scratch, 6)));
    FAULT("mmap.stack_is_not_executable", run(assemble((uint64_t[2]){0}, 7)));
}

static int file_of_code(uint16_t value)
{
    int fd = must(memfd_create("code", 0));
    must(write(fd, assemble(scratch, value), PAGE));
    return fd;
}

SCENARIO(file_code)
{
    int fd = file_of_code(1);
    char *code = mapped(PAGE, PROT_READ | PROT_EXEC, MAP_SHARED, fd),
         *alias = mapped(PAGE, READ_WRITE, MAP_SHARED, fd);
    CHECK("mmap.runs_file_code", run_as_mapped(code));
    CHECK("mmap.code_rewritten_through_alias", (assemble(alias, 2), run(code)));
    CHECK("mmap.code_rewritten_by_child", (ending_of(CHILD(assemble(alias, 3))), run(code)));
    CHECK("mmap.code_rewritten_by_pwrite", (pwrite(fd, assemble(scratch, 4), 8, 0), run(code)));
    must(sys(mmap, code, PAGE, EVERY_ACCESS, MAP_PRIVATE | MAP_FIXED, file_of_code(5), 0));
    CHECK("mmap.fixed_replaces_code", run_as_mapped(code));
    run(assemble(code, 6));
    CHECK("madvise.dontneed_restores_code",
          madvise(code, PAGE, MADV_DONTNEED) ?: run_as_mapped(code));
    FAULT("mmap.code_past_end_of_file",
          run_as_mapped(mapped(2 * PAGE, PROT_READ | PROT_EXEC, MAP_PRIVATE, fd) + PAGE));
}
