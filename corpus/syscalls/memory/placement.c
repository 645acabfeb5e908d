/* Where new mappings go when the address space has a history. */
#include "fixtures/basics.h"

SCENARIO(grown_stack)
{
    enum { GROWTH = 4 << 20, ATTEMPTS = 300 };
    char *stack = mapped(64 * PAGE, READ_WRITE, ANONYMOUS | MAP_GROWSDOWN, -1);
    for (long depth = PAGE; depth <= GROWTH; depth += PAGE)
        poke(stack - depth, 1);
    int made = 0;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++)
        made += mmap(NULL, PAGE, READ_WRITE, ANONYMOUS, -1, 0) != MAP_FAILED;
    CHECK("mmap.finds_room_below_grown_stack", made);
    CHECK("mmap.spares_grown_stack", peek(stack - GROWTH));
}

SCENARIO(many_holes)
{
    enum { HOLES = 2000 };
    char *area = mapped(2 * HOLES * PAGE, PROT_NONE, ANONYMOUS, -1);
    for (int hole = 1; hole < HOLES; hole++)
        must(munmap(area + (2 * hole - 1) * PAGE, PAGE));
    char *wide = mapped(64 * PAGE, PROT_NONE, ANONYMOUS, -1);
    FACT("mmap.passes_over_small_holes", wide < area || wide >= area + 2 * HOLES * PAGE);
    must(munmap(wide, 64 * PAGE));
    FACT("mmap.reuses_freed_room", mapped(64 * PAGE, PROT_NONE, ANONYMOUS, -1) == wide);
}

/* The highest page of each half of the address space, where rounding a length wraps or not. */
SCENARIO(far_addresses)
{
    CHECK("munlock.top_of_lower_half", sys(munlock, LONG_MAX - PAGE + 1, 8));
    CHECK("munlock.top_of_upper_half", sys(munlock, -PAGE, 8));
    CHECK("madvise.top_of_lower_half", sys(madvise, LONG_MAX - PAGE + 1, 8, MADV_NORMAL));
    CHECK("madvise.top_of_upper_half", sys(madvise, -PAGE, 8, MADV_NORMAL));
}
