/* getdents64: records, positions, and folders that change while they are read. */
#include "fixtures/basics.h"

enum { MANY = 150, SMALL_BATCH = 256 };

#define FOR_EACH_RECORD(entry, length)                                               \
    for (struct dirent *entry = (void *)scratch; (char *)entry < scratch + (length); \
         entry = (void *)((char *)entry + entry->d_reclen))

static long next_batch(int folder, size_t size) { return sys(getdents64, folder, scratch, size); }

/* Counts the files that one pass sees, calling `visit` on each as it comes. */
static int walk(int folder, size_t batch, int (*visit)(int folder, const char *name))
{
    int count = 0;
    for (long length; (length = must(next_batch(folder, batch)));)
        FOR_EACH_RECORD(entry, length)
            if (entry->d_name[0] == 'f')
                count += !visit || visit(folder, entry->d_name) == 0;
    return count;
}

static int crowded_folder(void)
{
    int folder = new_folder("folder");
    for (int i = 0; i < MANY; i++)
        must(mknodat(folder, format("file-%03d", i), 0600, 0));
    return opened("folder", O_RDONLY);
}

SCENARIO(records)
{
    static const char *const names[] = {".",    "..",     "file",          "fifo",
                                        "link", "folder", "a_longer_name", "sock"};
    must(mknod("file", 0600, 0));
    must(mkfifo("fifo", 0600));
    must(symlink("file", "link"));
    must(mkdir("folder", 0700));
    must(link("file", "a_longer_name"));
    must(mknod("sock", S_IFSOCK, 0));
    int folder = opened(".", O_RDONLY);
    long length = next_batch(folder, PAGE);
    CHECK("getdents64.total_length", length);
    FOR_EACH(name, names)
        FOR_EACH_RECORD(entry, length)
            if (!strcmp(entry->d_name, *name))
                SHOW(format("getdents64.record_%s", **name != '.' ? *name
                                                    : (*name)[1]  ? "dotdot"
                                                                  : "dot"),
                     "type %d, %d bytes, inode %s", entry->d_type, entry->d_reclen,
                     entry->d_ino == path_status(*name).st_ino ? "as stat" : "differs");
    CHECK("getdents64.at_end", next_batch(folder, PAGE));
    CHECK("getdents64.at_end_unmapped", sys(getdents64, folder, UNMAPPED, PAGE));
    CHECK("getdents64.after_rewind", lseek(folder, 0, SEEK_SET) ?: next_batch(folder, PAGE));
}

SCENARIO(errors)
{
    int folder = new_folder("folder");
    CHECK("getdents64.size_0", next_batch(folder, 0));
    CHECK("getdents64.too_small", next_batch(folder, 23));
    CHECK("getdents64.unmapped", sys(getdents64, folder, UNMAPPED, PAGE));
    CHECK("getdents64.descriptor_before_fault", sys(getdents64, CLOSED_FD, UNMAPPED, PAGE));
    CHECK("getdents64.one_record", next_batch(folder, 24));
    CHECK("getdents64.size_beyond_mapping", sys(getdents64, folder, pages(1), 2 * PAGE));
    CHECK("getdents64.path_only_folder", next_batch(opened(".", O_PATH), PAGE));
    must(rmdir("folder"));
    must(lseek(folder, 0, SEEK_SET));
    CHECK("getdents64.removed_folder", next_batch(folder, PAGE));
}

SCENARIO(positions)
{
    int folder = crowded_folder();
    CHECK("getdents64.small_batches", walk(folder, 40, NULL));
    must(lseek(folder, 0, SEEK_SET));
    must(next_batch(folder, SMALL_BATCH));
    struct dirent *first = (void *)scratch, *second = (void *)(scratch + first->d_reclen);
    const char *second_name = format("%s", second->d_name);
    must(lseek(folder, first->d_off, SEEK_SET));
    must(next_batch(folder, SMALL_BATCH));
    FACT("getdents64.resumes_at_offset", !strcmp(first->d_name, second_name));
    walk(must(dup(folder)), PAGE, NULL);
    CHECK("getdents64.position_shared_with_dup", walk(folder, PAGE, NULL));
    must(lseek(folder, 0, SEEK_SET));
    ending_of(CHILD(walk(folder, PAGE, NULL)));
    CHECK("getdents64.position_shared_with_child", walk(folder, PAGE, NULL));
    must(mknodat(folder, "fresh", 0600, 0));
    must(lseek(folder, 0, SEEK_SET));
    CHECK("getdents64.rewind_sees_new_file", walk(folder, PAGE, NULL));
}

static int remove_entry(int folder, const char *name) { return unlinkat(folder, name, 0); }

static int move_entry_out(int folder, const char *name)
{
    return renameat(folder, name, CWD, name);
}

static int add_sibling(int folder, const char *name)
{
    return mknodat(folder, format("sibling-of-%s", name), 0600, 0);
}

SCENARIO(unlinking)
{
    CHECK("getdents64.while_unlinking", walk(crowded_folder(), SMALL_BATCH, remove_entry));
    CHECK("getdents64.unlinking_left_nothing", rmdir("folder"));
}

SCENARIO(renaming)
{
    CHECK("getdents64.while_moving_out", walk(crowded_folder(), SMALL_BATCH, move_entry_out));
}

SCENARIO(creating)
{
    CHECK("getdents64.while_creating", walk(crowded_folder(), SMALL_BATCH, add_sibling));
}
