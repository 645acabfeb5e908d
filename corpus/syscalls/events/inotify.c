/* inotify: notices of changes to files. */
#include "fixtures/basics.h"

#include <sys/inotify.h>

static int watcher;

static long watch(const char *path, uint32_t mask)
{
    return sys(inotify_add_watch, watcher, path, mask);
}

static const char *notices(void)
{
    static const struct named kinds[] = {
        NAMED(IN_ACCESS),        NAMED(IN_MODIFY), NAMED(IN_ATTRIB),      NAMED(IN_CLOSE_WRITE),
        NAMED(IN_CLOSE_NOWRITE), NAMED(IN_OPEN),   NAMED(IN_MOVED_FROM),  NAMED(IN_MOVED_TO),
        NAMED(IN_CREATE),        NAMED(IN_DELETE), NAMED(IN_DELETE_SELF), NAMED(IN_MOVE_SELF),
        NAMED(IN_IGNORED),       NAMED(IN_ISDIR),
    };
    char text[512] = "";
    long length = read(watcher, scratch, PAGE);
    for (long at = 0; at < length;) {
        struct inotify_event *event = (void *)(scratch + at);
        strcat(text, format("<%s%s%s>", FLAGS_IN(kinds, event->mask), event->len ? " " : "",
                            event->len ? event->name : ""));
        at += sizeof *event + event->len;
    }
    return length < 0 ? errno_name(errno) : format("%s", text);
}

#define AFTER(name, ...)               \
    TEXT("inotify_add_watch." name, ({ \
             __VA_ARGS__;              \
             notices();                \
         }))

SCENARIO(arguments)
{
    watcher = must(sys(inotify_init1, IN_NONBLOCK));
    make_file("file", "", 0644);
    make_file("unreadable", "", 0200);
    must(symlink("absent", "dangling"));
    TEXT("inotify_init1.flags", status_flags(watcher));
    CHECK("inotify_init1.cloexec", closes_on_exec(sys(inotify_init1, IN_CLOEXEC)));
    OK("inotify_init1.unknown_flag", sys(inotify_init1, 1));
    CHECK("inotify_add_watch.first", watch("file", IN_OPEN));
    CHECK("inotify_add_watch.same_inode", watch("./file", IN_MODIFY));
    CHECK("inotify_add_watch.create_only", watch("file", IN_MASK_CREATE | IN_OPEN));
    CHECK("inotify_add_watch.create_and_add",
          watch("file", IN_MASK_CREATE | IN_MASK_ADD | IN_OPEN));
    CHECK("inotify_add_watch.no_events", watch("file", 0));
    CHECK("inotify_add_watch.only_folders", watch("file", IN_ONLYDIR | IN_OPEN));
    CHECK("inotify_add_watch.unreadable", watch("unreadable", IN_OPEN));
    CHECK("inotify_add_watch.link_itself", watch("dangling", IN_DONT_FOLLOW | IN_OPEN));
    CHECK("inotify_add_watch.other_file", sys(inotify_add_watch, STDIN_FILENO, "file", IN_OPEN));
    CHECK("inotify_add_watch.descriptor_before_fault",
          sys(inotify_add_watch, CLOSED_FD, UNMAPPED, IN_OPEN));
    CHECK("inotify_rm_watch.present", sys(inotify_rm_watch, watcher, 1));
    CHECK("inotify_rm_watch.twice", sys(inotify_rm_watch, watcher, 1));
    CHECK("inotify_rm_watch.closed", sys(inotify_rm_watch, CLOSED_FD, 1));
    CHECK("ioctl.fionread_inotify", int_ioctl(watcher, FIONREAD));
    CHECK("read.inotify_buffer_short", read(watcher, scratch, sizeof(struct inotify_event) - 1));
    TEXT("inotify_rm_watch.notice", notices());
}

SCENARIO(in_a_folder)
{
    int fd = -1;
    watcher = must(sys(inotify_init1, IN_NONBLOCK));
    must(watch(".", IN_ALL_EVENTS));
    AFTER("create", fd = open("file", O_RDWR | O_CREAT, 0644));
    AFTER("writes_merge", put(fd, "a"), put(fd, "b"));
    AFTER("read", pread(fd, scratch, 1, 0));
    AFTER("truncate", ftruncate(fd, 0));
    AFTER("chmod", chmod("file", 0600));
    AFTER("close", close(fd));
    AFTER("lookups_are_silent", path_status("file"), access("file", R_OK), link_target("file"));
    AFTER("hard_link", link("file", "twin"));
    AFTER("rename", rename("file", "renamed"));
    struct inotify_event *from = (void *)scratch, *to = (void *)(from->name + from->len);
    FACT("inotify_add_watch.rename_cookie", from->cookie && from->cookie == to->cookie);
    CHECK("inotify_add_watch.name_is_padded", from->len);
    AFTER("unlink", unlink("renamed"));
    AFTER("mkdir", mkdir("folder", 0700));
    AFTER("not_recursive", mkdir("folder/inner", 0700), rmdir("folder/inner"));
    AFTER("rmdir", rmdir("folder"));
    AFTER("failed_exec", sys(execve, "twin", NULL, NULL));
}

SCENARIO(on_a_file)
{
    watcher = must(sys(inotify_init1, IN_NONBLOCK));
    make_file("file", "", 0644);
    must(watch("file", IN_OPEN | IN_ONESHOT));
    AFTER("oneshot", contents("file"), contents("file"));
    must(watch("file", IN_MOVE_SELF));
    must(watch("file", IN_MASK_ADD | IN_ATTRIB | IN_DELETE_SELF));
    AFTER("moved_itself", rename("file", "moved"));
    AFTER("deleted_itself", unlink("moved"));
}
