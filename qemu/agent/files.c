/* Staging files for a job, and collecting those it leaves. */
#include "agent.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void take_owner_of(const char *path)
{
    uid_t user = take_number();
    gid_t group = take_number();
    /* Files under /proc refuse even a change to the owner they have. */
    if (user || group)
        check(chown(path, user, group), "set the owner of", path);
}

void make_folder(void)
{
    const char *path = take_text();
    if (check(mkdir(path, take_number()) < 0 && errno != EEXIST ? -1 : 0, "create", path))
        take_owner_of(path);
}

void make_link(void)
{
    const char *path = take_text();
    check(symlink(take_text(), path), "create", path);
}

/* A large file arrives in several parts. */
void write_file(void)
{
    const char *path = take_text();
    int flags = O_WRONLY | O_CREAT | O_CLOEXEC | (take_number() ? O_APPEND : O_TRUNC);
    size_t size;
    const char *bytes = take_bytes(&size);
    int file = open(path, flags, take_number());
    if (!check(file, "create", path))
        return;
    for (ssize_t wrote; size; bytes += wrote, size -= wrote)
        if (!check(wrote = write(file, bytes, size), "write", path))
            break;
    close(file);
    take_owner_of(path);
}

void move_file(void)
{
    const char *path = take_text(), *new_path = take_text();
    check(rename(path, new_path), "create", new_path);
}

void set_mode(void)
{
    const char *path = take_text();
    check(chmod(path, take_number()), "set the mode of", path);
}

static bool report_content(int folder, const char *name)
{
    static char chunk[CHUNK];
    int file = openat(folder, name, O_RDONLY | O_CLOEXEC);
    ssize_t got;
    while ((got = read(file, chunk, sizeof chunk)) > 0) {
        begin_event("content");
        put_bytes(chunk, got);
        end_event();
    }
    close(file);
    return got == 0;
}

static bool report_entry(int folder, const char *name, const char *path, const struct stat *status)
{
    static char target[PATH_MAX];
    ssize_t size = S_ISLNK(status->st_mode) ? readlinkat(folder, name, target, sizeof target) : 0;
    if (size < 0)
        return false;
    begin_event("entry");
    put_text(path);
    put_number(status->st_mode);
    put_number(status->st_size);
    put_bytes(target, size);
    end_event();
    return !S_ISREG(status->st_mode) || report_content(folder, name);
}

static bool sweep_at(int parent, const char *name, const char *prefix);

/* `prefix` is the folder's path as it is reported, or NULL to report nothing. */
static bool remove_entry(int folder, const char *name, const char *prefix)
{
    struct stat status;
    char *path = NULL;
    if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) < 0)
        return false;
    if (prefix && asprintf(&path, "%s%s%s", prefix, *prefix ? "/" : "", name) < 0)
        return false;
    bool is_folder = S_ISDIR(status.st_mode);
    bool swept = (!path || report_entry(folder, name, path, &status)) &&
                 (!is_folder || sweep_at(folder, name, path));
    free(path);
    /* A root job can make a file immutable; that spoils the machine, but not the report. */
    return swept && (unlinkat(folder, name, is_folder ? AT_REMOVEDIR : 0) == 0 || prefix);
}

static bool sweep_at(int parent, const char *name, const char *prefix)
{
    DIR *folder = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!folder)
        return false;
    bool swept = true;
    for (struct dirent *entry; swept && (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") && strcmp(entry->d_name, "..")) {
            swept = remove_entry(dirfd(folder), entry->d_name, prefix);
            pulse();
        }
    closedir(folder);
    return swept;
}

/* Removes everything in a folder, first telling the harness of it if `report` is set. */
bool sweep(const char *path, bool report)
{
    return sweep_at(AT_FDCWD, path, report ? "" : NULL);
}

void empty_folder(void)
{
    const char *path = take_text();
    check(sweep(path, false) ? 0 : -1, "empty", path);
}
