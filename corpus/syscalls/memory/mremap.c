/* mremap: growing, shrinking and moving, and what happens to the neighbours. */
#include "fixtures/signals.h"
#include "fixtures/sockets.h"

enum { MOVE_TO = MREMAP_MAYMOVE | MREMAP_FIXED };

/* Pages whose first bytes are 1, 2, 3 and so on. */
static char *numbered(int count)
{
    char *area = pages(count);
    for (int i = 0; i < count; i++)
        area[i * PAGE] = i + 1;
    return area;
}

SCENARIO(in_place)
{
    char *area = numbered(3);
    OK("mremap.grow_into_own_next_page", sys(mremap, area, PAGE, 2 * PAGE, 0));
    OK("mremap.grow_into_other_mapping", sys(mremap, area, 3 * PAGE, 4 * PAGE, 0));
    CHECK("mremap.refusal_spares_neighbour", peek(area + PAGE));
    FACT("mremap.same_size", sys(mremap, area, 1, PAGE, 0) == (long)area);
    FACT("mremap.shrinks", sys(mremap, area, 3 * PAGE, PAGE, MREMAP_MAYMOVE) == (long)area);
    FAULT("mremap.shrunk_tail", peek(area + PAGE));
    FACT("mremap.grows_into_free_space", sys(mremap, area, PAGE, 2 * PAGE + 1, 0) == (long)area);
    SHOW("mremap.grown_contents", "%d %d %d", peek(area), peek(area + PAGE), peek(area + 2 * PAGE));
    must(munmap(area + PAGE, 2 * PAGE));
    FACT("mremap.prefers_not_to_move",
         sys(mremap, area, PAGE, 2 * PAGE, MREMAP_MAYMOVE) == (long)area);
}

SCENARIO(moving)
{
    char *area = numbered(3),
         *moved = (char *)must(sys(mremap, area + PAGE, PAGE, 3 * PAGE, MREMAP_MAYMOVE));
    FACT("mremap.moves_when_boxed_in", moved != area + PAGE);
    SHOW("mremap.moved_contents", "%d %d", peek(moved), peek(moved + PAGE));
    SHOW("mremap.move_spares_neighbours", "%d %d", peek(area), peek(area + 2 * PAGE));
    FAULT("mremap.old_place", peek(area + PAGE));
    char *target = numbered(3);
    must(mprotect(moved, 3 * PAGE, PROT_READ));
    FACT("mremap.fixed", sys(mremap, moved, 3 * PAGE, PAGE, MOVE_TO, target) == (long)target);
    SHOW("mremap.fixed_replaces_only_new_size", "%d %d", peek(target), peek(target + 2 * PAGE));
    FAULT("mremap.fixed_drops_old_tail", peek(moved + 2 * PAGE));
    FAULT("mremap.keeps_protection", poke(target, 1));
    char *source = numbered(1);
    OK("mremap.dontunmap",
       moved = (char *)sys(mremap, source, PAGE, PAGE, MREMAP_MAYMOVE | MREMAP_DONTUNMAP));
    SHOW("mremap.dontunmap_contents", "%d %d", peek(source), peek(moved));
}

SCENARIO(shared_and_files)
{
    char *shared = shared_page(), *alias = NULL;
    OK("mremap.duplicate_shared", alias = (char *)sys(mremap, shared, 0, PAGE, MREMAP_MAYMOVE));
    CHECK("mremap.duplicate_is_alias", (poke(shared, 9), peek(alias)));
    OK("mremap.duplicate_private", sys(mremap, pages(1), 0, PAGE, MREMAP_MAYMOVE));
    char *grown = (char *)must(sys(mremap, shared, PAGE, 2 * PAGE, MREMAP_MAYMOVE));
    FAULT("mremap.shared_anonymous_does_not_grow", peek(grown + PAGE));
    int fd = file_with("file", "first");
    must(pwrite(fd, "second", 6, PAGE));
    char *view = mapped(PAGE, READ_WRITE, MAP_SHARED, fd);
    close(fd);
    view = (char *)must(sys(mremap, view, PAGE, 2 * PAGE, MREMAP_MAYMOVE));
    TEXT("mremap.file_shows_more", view + PAGE);
    poke(view, 'F');
    SHOW("mremap.file_stays_shared", "%.5s", contents("file"));
}

SCENARIO(errors)
{
    char *area = numbered(4), *other = pages(2), *holed = pages_with_hole();
    OK("mremap.unaligned", sys(mremap, area + 1, PAGE, PAGE, 0));
    OK("mremap.new_size_0", sys(mremap, area, PAGE, 0, MREMAP_MAYMOVE));
    OK("mremap.unknown_flag", sys(mremap, area, PAGE, PAGE, 8));
    OK("mremap.fixed_without_maymove", sys(mremap, area, PAGE, PAGE, MREMAP_FIXED, other));
    OK("mremap.fixed_unaligned", sys(mremap, area, PAGE, PAGE, MOVE_TO, other + 1));
    OK("mremap.fixed_overlapping", sys(mremap, area, 2 * PAGE, 2 * PAGE, MOVE_TO, area + PAGE));
    OK("mremap.fixed_beyond_user_space", sys(mremap, area, PAGE, PAGE, MOVE_TO, 1L << 55));
    OK("mremap.dontunmap_without_maymove", sys(mremap, area, PAGE, PAGE, MREMAP_DONTUNMAP));
    OK("mremap.dontunmap_resizing",
       sys(mremap, area, PAGE, 2 * PAGE, MREMAP_MAYMOVE | MREMAP_DONTUNMAP));
    OK("mremap.unmapped", sys(mremap, holed + PAGE, PAGE, 2 * PAGE, MREMAP_MAYMOVE));
    OK("mremap.grow_across_hole", sys(mremap, holed, 3 * PAGE, 4 * PAGE, MREMAP_MAYMOVE));
    must(mprotect(area + PAGE, PAGE, PROT_READ));
    OK("mremap.grow_across_protections", sys(mremap, area, 2 * PAGE, 5 * PAGE, MREMAP_MAYMOVE));
    OK("mremap.shrink_across_hole", sys(mremap, holed, 3 * PAGE, PAGE, 0));
    SHOW("mremap.errors_change_nothing", "%d %d", peek(area), peek(area + PAGE));
}

/* A socket refuses to be mapped only after the old pages have been taken away. */
SCENARIO(after_a_failed_replacement)
{
    char *area = pages(1);
    int socket = socket_pair(SOCK_STREAM).reader;
    OK("mmap.fixed_socket", sys(mmap, area, PAGE, READ_WRITE, MAP_PRIVATE | MAP_FIXED, socket, 0));
    FAULT("mmap.fixed_socket_leaves_hole", peek(area));
    OK("mremap.duplicate_after_failed_fixed", sys(mremap, area, 0, PAGE, 0));
    OK("mmap.noreplace_after_failed_fixed",
       sys(mmap, area, PAGE, READ_WRITE, ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0));
}
