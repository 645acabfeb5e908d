/* renameat and renameat2, from each kind of entry onto each other kind. */
#include "fixtures/basics.h"

#include <linux/fs.h>

enum kind { NOTHING, REGULAR, LINK, EMPTY_FOLDER, FULL_FOLDER, KINDS };
static const char *const kind_names[] = {"nothing", "file", "link", "empty_folder", "full_folder"};

static void create(const char *path, enum kind kind)
{
    if (kind == REGULAR)
        make_file(path, "", 0644);
    if (kind == LINK)
        must(symlink(".", path));
    if (kind >= EMPTY_FOLDER)
        must(mkdir(path, 0755));
    if (kind == FULL_FOLDER)
        make_file(format("%s/inner", path), "", 0644);
}

static const char *kind_of(const char *path)
{
    if (!exists(path))
        return kind_names[NOTHING];
    mode_t mode = path_status(path).st_mode;
    if (S_ISDIR(mode))
        return kind_names[exists(format("%s/inner", path)) ? FULL_FOLDER : EMPTY_FOLDER];
    return kind_names[S_ISLNK(mode) ? LINK : REGULAR];
}

static void try_pairs(const char *prefix, unsigned flags)
{
    for (enum kind from = REGULAR; from < KINDS; from++)
        for (enum kind to = NOTHING; to < KINDS; to++) {
            create("from", from);
            create("to", to);
            TEXT(format("%s%s_onto_%s", prefix, kind_names[from], kind_names[to]),
                 sys(renameat2, CWD, "from", CWD, "to", flags)
                     ? errno_name(errno)
                     : format("%s, %s", kind_of("from"), kind_of("to")));
            probe_remove_tree(CWD, "from");
            probe_remove_tree(CWD, "to");
        }
}

SCENARIO(replacing) { try_pairs("renameat2.", 0); }
SCENARIO(exchanging) { try_pairs("renameat2.exchange_", RENAME_EXCHANGE); }

static long move(const char *from, const char *to) { return sys(renameat, CWD, from, CWD, to); }

SCENARIO(special_cases)
{
    int fd = file_with("file", "old");
    int folder = new_folder("folder");
    must(link("file", "twin"));
    must(mkdir("folder/inner", 0755));
    CHECK("renameat.onto_itself", move("file", "file"));
    FACT("renameat.onto_hard_link_keeps_both", !move("file", "twin") && exists("file"));
    CHECK("renameat.into_own_subfolder", move("folder", "folder/inner/new"));
    CHECK("renameat.onto_own_parent", move("folder/inner", "folder"));
    CHECK("renameat.onto_dot", move("folder", "."));
    CHECK("renameat.dotdot", move("folder/..", "new"));
    CHECK("renameat.folder_with_slashes", move("folder/inner/", "inner/"));
    CHECK("renameat.across_mounts", move("file", "/proc/new"));
    CHECK("renameat.mounts_before_missing", move("absent", "/proc/new"));
    CHECK("renameat.source_dirfd_closed", sys(renameat, CLOSED_FD, "file", CWD, "new"));
    CHECK("renameat.target_dirfd_is_file", sys(renameat, CWD, "file", fd, "new"));
    FACT("renameat.between_dirfds",
         !sys(renameat, CWD, "twin", folder, "moved") && exists("folder/moved"));
    make_file("newer", "new", 0644);
    must(move("newer", "file"));
    TEXT("renameat.replaces_contents", contents("file"));
    TEXT("renameat.old_file_stays_open", read_text(fd));
    CHECK("renameat2.noreplace_existing",
          sys(renameat2, CWD, "file", CWD, "inner", RENAME_NOREPLACE));
    CHECK("renameat2.noreplace_itself", sys(renameat2, CWD, "file", CWD, "file", RENAME_NOREPLACE));
    CHECK("renameat2.noreplace_free", sys(renameat2, CWD, "file", CWD, "free", RENAME_NOREPLACE));
    CHECK("renameat2.noreplace_and_exchange",
          sys(renameat2, CWD, "free", CWD, "inner", RENAME_NOREPLACE | RENAME_EXCHANGE));
    CHECK("renameat2.unknown_flag", sys(renameat2, CWD, "free", CWD, "new", 8));
    CHECK("renameat2.flag_before_fault", sys(renameat2, CWD, UNMAPPED, CWD, "new", 8));
}
