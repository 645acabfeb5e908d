/* madvise, mincore and the locking of memory. */
#include "fixtures/signals.h"

enum { POPULATE_READ = 22, POPULATE_WRITE = 23 };

SCENARIO(each_advice)
{
    static const struct named advices[] = {
        {"normal", MADV_NORMAL},
        {"random", MADV_RANDOM},
        {"sequential", MADV_SEQUENTIAL},
        {"willneed", MADV_WILLNEED},
        {"dontneed", MADV_DONTNEED},
        {"free", MADV_FREE},
        {"remove", MADV_REMOVE},
        {"dontfork", MADV_DONTFORK},
        {"dofork", MADV_DOFORK},
        {"dontdump", MADV_DONTDUMP},
        {"wipeonfork", MADV_WIPEONFORK},
        {"cold", MADV_COLD},
        {"pageout", MADV_PAGEOUT},
        {"populate_read", POPULATE_READ},
        {"populate_write", POPULATE_WRITE},
        {"unknown", 77},
    };
    int file = file_with("file", "text");
    FOR_EACH(advice, advices) {
        CHECK(format("madvise.%s_private", advice->name),
              sys(madvise, pages(1), PAGE, advice->value));
        CHECK(format("madvise.%s_read_only_file", advice->name),
              sys(madvise, mapped(PAGE, PROT_READ, MAP_PRIVATE, file), PAGE, advice->value));
        CHECK(format("madvise.%s_across_hole", advice->name),
              sys(madvise, pages_with_hole(), 3 * PAGE, advice->value));
    }
}

SCENARIO(effects)
{
    char *area = memset(pages(3), 1, 3 * PAGE), *shared = memset(shared_page(), 1, PAGE),
         *holed = pages_with_hole();
    CHECK("madvise.unaligned", sys(madvise, area + 1, PAGE, MADV_NORMAL));
    CHECK("madvise.length_0_unmapped", sys(madvise, NULL, 0, MADV_DONTNEED));
    CHECK("madvise.length_0_unknown", sys(madvise, area, 0, 77));
    CHECK("madvise.length_wraps", sys(madvise, area, -PAGE, MADV_NORMAL));
    CHECK("madvise.unmapped", sys(madvise, NULL, PAGE, MADV_DONTNEED));
    must(sys(madvise, area + PAGE, 1, MADV_DONTNEED));
    SHOW("madvise.dontneed_zeroes_one_page", "%d %d %d", peek(area + PAGE - 1),
         peek(area + 2 * PAGE - 1), peek(area + 2 * PAGE));
    CHECK("madvise.dontneed_keeps_shared",
          sys(madvise, shared, PAGE, MADV_DONTNEED) ?: peek(shared));
    CHECK("madvise.remove_zeroes_shared", sys(madvise, shared, PAGE, MADV_REMOVE) ?: peek(shared));
    CHECK("madvise.free_shared", sys(madvise, shared, PAGE, MADV_FREE));
    CHECK("madvise.pageout_keeps_contents", sys(madvise, area, PAGE, MADV_PAGEOUT) ?: peek(area));
    holed[0] = holed[2 * PAGE] = 1;
    sys(madvise, holed, 3 * PAGE, MADV_DONTNEED);
    SHOW("madvise.dontneed_acts_around_hole", "%d %d", peek(holed), peek(holed + 2 * PAGE));
    sys(madvise, area, PAGE, MADV_WIPEONFORK);
    ENDING("madvise.wipeonfork_child", _exit(peek(area)));
    CHECK("madvise.wipeonfork_parent", peek(area));
    sys(madvise, area, PAGE, MADV_KEEPONFORK);
    ENDING("madvise.keeponfork_child", _exit(peek(area)));
    sys(madvise, area, PAGE, MADV_DONTFORK);
    ENDING("madvise.dontfork_child", _exit(peek(area)));
    ENDING("madvise.dontfork_frees_range_in_child",
           _exit(sys(mmap, area, PAGE, PROT_READ, ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0) !=
                 (long)area));
    sys(madvise, area, PAGE, MADV_DOFORK);
    ENDING("madvise.dofork_child", _exit(peek(area)));
}

static const char *residency(void *start, int count)
{
    if (sys(mincore, start, count * PAGE, scratch))
        return errno_name(errno);
    for (int i = 0; i < count; i++)
        scratch[i] = '0' + (scratch[i] & 1);
    return received(count);
}

SCENARIO(residence)
{
    char *area = pages(3);
    TEXT("mincore.untouched", residency(area, 3));
    poke(area + PAGE, 1);
    TEXT("mincore.touched", residency(area, 3));
    TEXT("mincore.after_dontneed", (madvise(area, 3 * PAGE, MADV_DONTNEED), residency(area, 3)));
    TEXT("mincore.after_populate", (madvise(area, PAGE, POPULATE_WRITE), residency(area, 3)));
    TEXT("mincore.map_populate",
         residency(mapped(2 * PAGE, READ_WRITE, ANONYMOUS | MAP_POPULATE, -1), 2));
    TEXT("mincore.inaccessible", residency(area - PAGE, 1));
    TEXT("mincore.unaligned", residency(area + 1, 1));
    TEXT("mincore.across_hole", residency(pages_with_hole(), 3));
    CHECK("mincore.length_0", sys(mincore, area, 0, scratch));
    CHECK("mincore.vector_unmapped", sys(mincore, area, PAGE, UNMAPPED));
    CHECK("mincore.vector_one_byte_a_page", sys(mincore, area, 2 * PAGE + 1, cut_short(3)));
    CHECK("mincore.vector_cut_short", sys(mincore, area, 2 * PAGE + 1, cut_short(2)));
}

SCENARIO(locking)
{
    char *area = pages(8), *holed = pages_with_hole();
    CHECK("mlock.unaligned", sys(mlock, area + PAGE - 1, 2));
    TEXT("mlock.brings_pages_in", residency(area, 3));
    CHECK("madvise.dontneed_locked", sys(madvise, area, PAGE, MADV_DONTNEED));
    ENDING("mlock.not_inherited", _exit(sys(madvise, area, PAGE, MADV_DONTNEED)));
    CHECK("munlock.unlocks",
          sys(munlock, area, 2 * PAGE) ?: sys(madvise, area, 2 * PAGE, MADV_DONTNEED));
    CHECK("mlock2.onfault", sys(mlock2, area, PAGE, MLOCK_ONFAULT));
    TEXT("mlock2.onfault_brings_nothing_in", residency(area, 1));
    CHECK("mlock2.unknown_flag", sys(mlock2, area, PAGE, 2));
    CHECK("mlock.across_hole", sys(mlock, holed, 3 * PAGE));
    CHECK("mlock.inaccessible", sys(mlock, area - PAGE, PAGE));
    CHECK("munlock.across_hole", sys(munlock, holed, 3 * PAGE));
    CHECK("mlockall.no_flags", sys(mlockall, 0));
    CHECK("mlockall.onfault_alone", sys(mlockall, 4));
    CHECK("mlockall.unknown_flag", sys(mlockall, MCL_CURRENT | 8));
    CHECK("mlockall.future", sys(mlockall, MCL_FUTURE));
    TEXT("mlockall.future_brings_pages_in", residency(mapped(PAGE, READ_WRITE, ANONYMOUS, -1), 1));
    CHECK("munlockall.unlocks", sys(munlockall) ?: sys(madvise, area, PAGE, MADV_DONTNEED));
    set_limit(RLIMIT_MEMLOCK, 2 * PAGE);
    CHECK("mlock.over_limit", sys(mlock, area, 3 * PAGE));
    OK("mmap.locked_over_limit",
       sys(mmap, NULL, 3 * PAGE, READ_WRITE, ANONYMOUS | MAP_LOCKED, -1, 0));
    CHECK("mlockall.over_limit", sys(mlockall, MCL_CURRENT));
    set_limit(RLIMIT_MEMLOCK, 0);
    CHECK("mlock.limit_0", sys(mlock, area, PAGE));
}
