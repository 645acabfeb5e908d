/* requires: linux 6.10 */
/* mseal: mappings that can no longer be changed. */
#include "fixtures/signals.h"

enum { SYS_mseal = 462 };

SCENARIO(sealed)
{
    char *area = pages(2);
    CHECK("mseal.unaligned", sys(mseal, area + 1, PAGE, 0));
    CHECK("mseal.any_flag", sys(mseal, area, PAGE, 1));
    CHECK("mseal.across_hole", sys(mseal, pages_with_hole(), 3 * PAGE, 0));
    CHECK("mseal.plain", sys(mseal, area, PAGE, 0));
    CHECK("mseal.twice", sys(mseal, area, PAGE, 0));
    CHECK("mprotect.sealed", sys(mprotect, area, PAGE, PROT_READ));
    OK("mremap.sealed", sys(mremap, area, PAGE, 2 * PAGE, MREMAP_MAYMOVE));
    OK("mmap.over_sealed", sys(mmap, area, PAGE, PROT_READ, ANONYMOUS | MAP_FIXED, -1, 0));
    CHECK("munmap.sealed", sys(munmap, area, 2 * PAGE));
    FAULT("mseal.stays_writable", poke(area, 1), poke(area + PAGE, 1));
    CHECK("munmap.beside_sealed", sys(munmap, area + PAGE, PAGE));
}
