/* mmap, munmap, mprotect and brk on anonymous memory. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#define BEYOND_USER_SPACE (1L << 55)

static long map(void *address, size_t length, int protection, int flags)
{
    return sys(mmap, address, length, protection, flags, -1, 0);
}

SCENARIO(arguments)
{
    OK("mmap.length_0", map(NULL, 0, PROT_READ, ANONYMOUS));
    OK("mmap.length_huge", map(NULL, BEYOND_USER_SPACE, PROT_NONE, ANONYMOUS));
    OK("mmap.length_wraps_when_rounded", map(NULL, -1L, PROT_NONE, ANONYMOUS));
    OK("mmap.neither_shared_nor_private", map(NULL, PAGE, PROT_READ, MAP_ANONYMOUS));
    OK("mmap.validate_anonymous", map(NULL, PAGE, PROT_READ, MAP_ANONYMOUS | MAP_SHARED_VALIDATE));
    OK("mmap.unknown_flag_ignored", map(NULL, PAGE, PROT_READ, ANONYMOUS | 0x200));
    OK("mmap.unknown_protection_ignored", map(NULL, PAGE, PROT_READ | 0x1000, ANONYMOUS));
    OK("mmap.anonymous_ignores_descriptor",
       sys(mmap, NULL, PAGE, PROT_READ, ANONYMOUS, CLOSED_FD, 0));
    OK("mmap.anonymous_unaligned_offset", sys(mmap, NULL, PAGE, PROT_READ, ANONYMOUS, -1, 1));
    OK("mmap.descriptor_before_length", map(NULL, 0, PROT_READ, MAP_PRIVATE));
    OK("mmap.shared_growsdown",
       map(NULL, PAGE, READ_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_GROWSDOWN));
    OK("mmap.stack_populate_noreserve",
       map(NULL, PAGE, READ_WRITE, ANONYMOUS | MAP_STACK | MAP_POPULATE | MAP_NORESERVE));
    OK("mmap.reserves_64_gib", map(NULL, 64L << 30, PROT_NONE, ANONYMOUS | MAP_NORESERVE));
    OK("mmap.impossible_hint_ignored", map((void *)BEYOND_USER_SPACE, PAGE, PROT_READ, ANONYMOUS));
    char *rounded = (char *)map(NULL, 1, READ_WRITE, ANONYMOUS);
    CHECK("mmap.page_aligned", (long)rounded % PAGE);
    FACT("mmap.whole_page_of_zeros", all_bytes_are(rounded, 0, PAGE));
}

SCENARIO(placement)
{
    char *area = pages_with_hole(), *hole = area + PAGE;
    area[0] = 1;
    FACT("mmap.busy_hint_moves", map(area, PAGE, READ_WRITE, ANONYMOUS) != (long)area && area[0]);
    must(munmap(hole, PAGE));
    FACT("mmap.free_hint_taken", map(hole, PAGE, READ_WRITE, ANONYMOUS) == (long)hole);
    must(munmap(hole, PAGE));
    FACT("mmap.unaligned_hint_rounds_down",
         map(hole + 1, PAGE, READ_WRITE, ANONYMOUS) == (long)hole);
    must(munmap(hole, PAGE));
    OK("mmap.noreplace_busy", map(area, PAGE, READ_WRITE, ANONYMOUS | MAP_FIXED_NOREPLACE));
    OK("mmap.noreplace_partly_busy",
       map(hole, PAGE + 1, READ_WRITE, ANONYMOUS | MAP_FIXED_NOREPLACE));
    OK("mmap.noreplace_beats_fixed",
       map(area, PAGE, READ_WRITE, ANONYMOUS | MAP_FIXED | MAP_FIXED_NOREPLACE));
    OK("mmap.noreplace_unaligned", map(hole + 1, 1, READ_WRITE, ANONYMOUS | MAP_FIXED_NOREPLACE));
    FACT("mmap.noreplace_free",
         map(hole, PAGE, READ_WRITE, ANONYMOUS | MAP_FIXED_NOREPLACE) == (long)hole);
    OK("mmap.fixed_unaligned", map(area + 1, PAGE, READ_WRITE, ANONYMOUS | MAP_FIXED));
    OK("mmap.fixed_at_null", map(NULL, PAGE, READ_WRITE, ANONYMOUS | MAP_FIXED));
    OK("mmap.fixed_beyond_user_space",
       map((void *)BEYOND_USER_SPACE, PAGE, PROT_READ, ANONYMOUS | MAP_FIXED));
    OK("mmap.fixed_bad_descriptor", map(area, PAGE, READ_WRITE, MAP_PRIVATE | MAP_FIXED));
    CHECK("mmap.failed_fixed_keeps_old", peek(area));
    hole[0] = hole[PAGE] = 2;
    must(map(hole, PAGE, READ_WRITE, ANONYMOUS | MAP_FIXED));
    SHOW("mmap.fixed_replaces_only_its_pages", "%d %d %d", peek(area), peek(hole),
         peek(hole + PAGE));
}

SCENARIO(sharing)
{
    char *private = pages(1), *shared = shared_page();
    *private = *shared = 1;
    ENDING("clone.child_sees_memory", poke(private, 2), poke(shared, 2), _exit(peek(private)));
    CHECK("mmap.private_after_child_wrote", peek(private));
    CHECK("mmap.shared_after_child_wrote", peek(shared));
    struct channel go = pipe_with("", 0);
    pid_t child = CHILD(read_text(go.reader), _exit(peek(private) * 10 + peek(shared)));
    poke(private, 3);
    poke(shared, 3);
    put(go.writer, "x");
    TEXT("mmap.child_after_parent_wrote", ending_of(child));
    ending_of(CHILD(munmap(shared, PAGE)));
    CHECK("munmap.in_child_spares_parent", peek(shared));
}

SCENARIO(unmapping)
{
    char *area = pages(3);
    CHECK("munmap.unaligned", sys(munmap, area + 1, PAGE));
    CHECK("munmap.length_0", sys(munmap, area, 0));
    CHECK("munmap.length_wraps", sys(munmap, area, -PAGE));
    CHECK("munmap.beyond_user_space", sys(munmap, BEYOND_USER_SPACE, PAGE));
    CHECK("munmap.one_byte", sys(munmap, area + PAGE, 1));
    FAULT("munmap.takes_whole_page", peek(area + 2 * PAGE - 1));
    FAULT("munmap.spares_neighbours", peek(area + PAGE - 1), peek(area + 2 * PAGE));
    CHECK("munmap.already_unmapped", sys(munmap, area + PAGE, PAGE));
    CHECK("munmap.across_hole", sys(munmap, area, 3 * PAGE));
    FAULT("munmap.after_hole_is_gone", peek(area + 2 * PAGE));
    CHECK("munmap.null_page", sys(munmap, NULL, PAGE));
}

SCENARIO(protection)
{
    static const struct named levels[] = {{"none", PROT_NONE},
                                          {"read", PROT_READ},
                                          {"write", PROT_WRITE},
                                          {"read_execute", PROT_READ | PROT_EXEC}};
    char *area = pages(3), *middle = area + PAGE;
    int zeros = opened("/dev/zero", O_RDONLY), sink = pipe_with("", 0).writer;
    FOR_EACH(level, levels) {
        poke(middle, 0);
        must(sys(mprotect, middle, 1, level->value));
        FAULT(format("mprotect.%s_load", level->name), peek(middle));
        FAULT(format("mprotect.%s_store", level->name), poke(middle + PAGE - 1, 1));
        CHECK(format("mprotect.%s_kernel_store", level->name), read(zeros, middle, 1));
        CHECK(format("mprotect.%s_kernel_load", level->name), write(sink, middle, 1));
        must(sys(mprotect, middle, PAGE, READ_WRITE));
    }
    poke(middle, 7);
    must(mprotect(middle, PAGE, PROT_NONE));
    FAULT("mprotect.spares_neighbours", poke(middle - 1, 1), poke(middle + PAGE, 1));
    CHECK("mprotect.keeps_contents", sys(mprotect, area, 3 * PAGE, PROT_READ) ?: peek(middle));
    CHECK("mprotect.unaligned", sys(mprotect, area + 1, PAGE, PROT_READ));
    CHECK("mprotect.length_0_unmapped", sys(mprotect, NULL, 0, PROT_READ));
    CHECK("mprotect.length_0_unknown_bit", sys(mprotect, area, 0, 0x1000));
    CHECK("mprotect.unknown_bit", sys(mprotect, area, PAGE, 0x1000));
    CHECK("mprotect.length_wraps", sys(mprotect, area, -PAGE, PROT_READ));
    CHECK("mprotect.unmapped", sys(mprotect, NULL, PAGE, PROT_READ));
    CHECK("mprotect.growsdown_on_plain", sys(mprotect, area, PAGE, PROT_READ | PROT_GROWSDOWN));
    CHECK("mprotect.grows_both_ways", sys(mprotect, area, PAGE, PROT_GROWSUP | PROT_GROWSDOWN));
    char *holed = pages_with_hole();
    CHECK("mprotect.across_hole", sys(mprotect, holed, 3 * PAGE, PROT_READ));
    FAULT("mprotect.applied_before_hole", poke(holed, 1));
    FAULT("mprotect.not_applied_after_hole", poke(holed + 2 * PAGE, 1));
}

SCENARIO(program_break)
{
    long start = sys(brk, 0), base = (start + PAGE - 1) & -PAGE;
    CHECK("brk.query_is_stable", sys(brk, 0) - start);
    CHECK("brk.grows_to_exact_byte", sys(brk, base + 3 * PAGE + 5) - base);
    FACT("brk.new_memory_is_zero", all_bytes_are((char *)base, 0, 4 * PAGE));
    memset((char *)base, 1, 4 * PAGE);
    CHECK("brk.shrinks", sys(brk, base + PAGE + 8) - base);
    FAULT("brk.released_page", peek((char *)base + 2 * PAGE));
    sys(brk, base + 4 * PAGE);
    CHECK("brk.regrown_page_is_zero", peek((char *)base + 2 * PAGE));
    CHECK("brk.partial_page_is_kept", peek((char *)base + PAGE + 9));
    CHECK("brk.below_start_refused", sys(brk, PAGE) - base);
    CHECK("brk.huge_refused", sys(brk, BEYOND_USER_SPACE) - base);
    CHECK("brk.minus_1_refused", sys(brk, -1L) - base);
    must(map((char *)base + 8 * PAGE, PAGE, PROT_READ, ANONYMOUS | MAP_FIXED));
    CHECK("brk.over_mapping_refused", sys(brk, base + 10 * PAGE) - base);
    CHECK("brk.touching_mapping_refused", sys(brk, base + 8 * PAGE) - base);
    CHECK("brk.one_page_from_mapping", sys(brk, base + 7 * PAGE) - base);
    must(munmap((char *)base + 8 * PAGE, PAGE));
    CHECK("brk.grows_64_mib", sys(brk, base + (64 << 20)) - base);
}

SCENARIO(growing_stacks)
{
    enum { ROOM = 1024 * PAGE };
    char *top = mapped(ROOM, PROT_NONE, ANONYMOUS, -1) + ROOM - PAGE;
    must(munmap(top + PAGE - ROOM, ROOM));
    must(map(top, PAGE, READ_WRITE, ANONYMOUS | MAP_FIXED | MAP_GROWSDOWN));
    FAULT("mmap.growsdown_extends", poke(top - 1, 1));
    ENDING("mmap.main_stack_grows", poke(__builtin_alloca(2 << 20), 1));
}
