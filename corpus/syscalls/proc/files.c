/* /proc's views of the program file, descriptors, mappings and the machine. */
#include "fixtures/tasks.h"

#include <elf.h>
#include <sys/auxv.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>

SCENARIO(program_file)
{
    static const char *const routes[][2] = {
        {"plain", SELF},
        {"extra_slashes", "//proc/./self//exe"},
        {"dotdot", "/proc/self/fd/../exe"},
        {"through_link", "to_self/exe"},
    };
    struct stat program, found;
    must(symlink("/proc/self", "to_self"));
    must(symlink(SELF, "to_exe"));
    must(stat(format("../%s", probe_argv[0]), &program));
    FOR_EACH(route, routes) {
        TEXT(format("proc.exe_link_%s", (*route)[0]), strrchr(link_target((*route)[1]), '/'));
        FACT(format("proc.exe_stat_%s", (*route)[0]),
             !stat((*route)[1], &found) && found.st_ino == program.st_ino);
    }
    int self = opened("/proc/self", O_PATH);
    TEXT("proc.exe_link_from_dirfd",
         strrchr(received(readlinkat(self, "exe", scratch, PAGE)), '/'));
    FACT("proc.exe_open_from_dirfd",
         fd_status(openat(self, "exe", O_RDONLY)).st_ino == program.st_ino);
    FACT("proc.exe_open_through_link",
         fd_status(opened("to_exe", O_RDONLY)).st_ino == program.st_ino);
    OCTAL("proc.exe_is_link", path_status(SELF).st_mode);
    OK("proc.exe_nofollow", open(SELF, O_RDONLY | O_NOFOLLOW));
    OK("proc.exe_as_folder", open(SELF "/", O_RDONLY));
    CHECK("proc.exe_link_cut", readlink(SELF, scratch, 2));
    CHECK("proc.exe_link_size_0", sys(readlinkat, CWD, SELF, scratch, 0));
    CHECK("proc.exe_link_unmapped", sys(readlinkat, CWD, SELF, UNMAPPED, 9));
    TEXT("proc.root_link", link_target("/proc/self/root"));
    TEXT("proc.exe_link_from_cwd", (fchdir(self), strrchr(link_target("exe"), '/')));
}

static const char *kind_of(int fd)
{
    const char *target = link_target(fd_path(fd));
    return format("%.*s", (int)strcspn(target, "0123456789"), target);
}

SCENARIO(descriptors)
{
    int fd = file_with("file", "0123456789");
    TEXT("proc.fd_file", strrchr(link_target(fd_path(fd)), '/'));
    TEXT("proc.fd_pipe", kind_of(pipe_with("", 0).reader));
    TEXT("proc.fd_socket", kind_of(socket(AF_UNIX, SOCK_STREAM, 0)));
    TEXT("proc.fd_eventfd", kind_of(eventfd(0, 0)));
    TEXT("proc.fd_epoll", kind_of(epoll_create1(0)));
    TEXT("proc.fd_signalfd", kind_of(sys(signalfd4, -1, scratch, 8)));
    TEXT("proc.fd_closed", kind_of(CLOSED_FD));
    TEXT("proc.fd_of_proc_file",
         strrchr(link_target(fd_path(opened("/proc/self/maps", O_RDONLY))), '/'));
    OCTAL("proc.fd_mode_shows_access", path_status(fd_path(opened("file", O_WRONLY))).st_mode);
    must(lseek(fd, 4, SEEK_SET));
    must(fcntl(fd, F_SETFD, FD_CLOEXEC));
    must(unlink("file"));
    TEXT("proc.fd_deleted", strrchr(link_target(fd_path(fd)), '/'));
    TEXT("proc.fd_reopens_at_start", contents(fd_path(fd)));
    TEXT("proc.dev_fd", contents(format("/dev/fd/%d", fd)));
    const char *info = contents(format("/proc/self/fdinfo/%d", fd));
    SHOW("proc.fdinfo", "%.*s", (int)(strstr(info, "\nmnt_id") - info), info);
    OK("proc.fd_reopen_socket", open(fd_path(socket(AF_UNIX, SOCK_STREAM, 0)), O_RDONLY));
}

struct region {
    uintptr_t start, end;
    unsigned long offset, inode;
    char access[5], name[256];
    long resident_kib;
};

/* The entry of /proc/self/smaps or maps that holds `address`. */
static struct region region_in(const char *file, const void *address)
{
    static char line[512];
    struct region region = {.access = "none"}, next;
    FILE *list = fopen(file, "r");
    while (fgets(line, sizeof line, list)) {
        next.name[0] = 0;
        if (sscanf(line, "%lx-%lx %4s %lx %*s %lu %255[^\n]", &next.start, &next.end, next.access,
                   &next.offset, &next.inode, next.name) < 5) {
            if (region.end)
                sscanf(line, "Rss: %ld", &region.resident_kib);
        } else if (region.end) {
            break;
        } else if (next.start <= (uintptr_t)address && (uintptr_t)address < next.end) {
            region = next;
        }
    }
    fclose(list);
    return region;
}

static struct region region_of(const void *address)
{
    return region_in("/proc/self/maps", address);
}

static const char *kind_at(const void *address)
{
    struct region region = region_of(address);
    return format("%s <%s>", region.access, strrchr(region.name, '/') ?: region.name);
}

static long pages_at(const void *address)
{
    struct region region = region_of(address);
    return (region.end - region.start) / PAGE;
}

SCENARIO(mappings)
{
    int fd = file_with("a file", "text");
    char *area = pages(5),
         *view = (char *)must(sys(mmap, NULL, PAGE, PROT_READ, MAP_SHARED, fd, 3 * PAGE));
    long heap = sys(brk, 0) + 2 * PAGE;
    sys(brk, heap);
    TEXT("proc.maps_code", kind_at(kind_at));
    TEXT("proc.maps_constants", kind_at("constant"));
    TEXT("proc.maps_stack", kind_at(&fd));
    TEXT("proc.maps_heap", kind_at((char *)heap - 1));
    TEXT("proc.maps_vdso", kind_at((void *)getauxval(AT_SYSINFO_EHDR)));
    TEXT("proc.maps_anonymous", kind_at(area));
    TEXT("proc.maps_inaccessible", kind_at(area - 1));
    TEXT("proc.maps_shared_anonymous", kind_at(shared_page()));
    TEXT("proc.maps_file", kind_at(view));
    CHECK("proc.maps_file_offset", region_of(view).offset);
    FACT("proc.maps_file_inode", region_of(view).inode == fd_status(fd).st_ino);
    TEXT("proc.maps_file_deleted", (unlink("a file"), kind_at(view)));
    CHECK("proc.maps_extent", pages_at(area));
    must(mprotect(area + 2 * PAGE, PAGE, PROT_READ | PROT_EXEC));
    SHOW("proc.maps_split", "%ld %s", pages_at(area), kind_at(area + 2 * PAGE));
    CHECK("proc.maps_merged_again", mprotect(area, 5 * PAGE, READ_WRITE) ?: pages_at(area));
    memset(area, 1, 3 * PAGE);
    CHECK("proc.smaps_resident", region_in("/proc/self/smaps", area).resident_kib);
    TEXT("proc.maps_unmapped", (munmap(area, 5 * PAGE), kind_at(area)));
    int named = 0, foreign = 0;
    FILE *list = fopen("/proc/self/maps", "r");
    while (fgets(scratch, PAGE, list)) {
        named += strstr(scratch, "[stack]") != NULL;
        foreign +=
            strstr(scratch, " r-xp ") && !strstr(scratch, "/files\n") && !strstr(scratch, "[v");
    }
    CHECK("proc.maps_one_stack", named);
    CHECK("proc.maps_no_foreign_code", foreign);
}

SCENARIO(memory_file)
{
    int memory = opened("/proc/self/mem", O_RDWR);
    char *page = strcpy(pages(1), "own memory");
    TEXT("proc.mem_read", received(pread(memory, scratch, 10, (off_t)page)));
    TEXT("proc.mem_write", pwrite(memory, "OWN", 3, (off_t)page) < 0 ? errno_name(errno) : page);
    CHECK("proc.mem_unmapped", pread(memory, scratch, 1, (off_t)UNMAPPED));
}

SCENARIO(as_files)
{
    static const char *const names[] = {"maps", "stat", "status", "cmdline", "auxv"};
    FOR_EACH(name, names) {
        const char *path = format("/proc/self/%s", *name);
        int fd = opened(path, O_RDONLY | O_CLOEXEC);
        SHOW(format("proc.%s_fstat", *name), "mode %o, size %ld", fd_status(fd).st_mode,
             fd_status(fd).st_size);
        SHOW(format("proc.%s_flags", *name), "%s, cloexec %ld", status_flags(fd),
             closes_on_exec(fd));
        OK(format("proc.%s_for_writing", *name), open(path, O_WRONLY));
    }
    int fd = opened("/proc/self/stat", O_RDONLY);
    read_text(fd);
    put(opened("/proc/self/comm", O_WRONLY), "renamed");
    FACT("proc.rewinding_reads_afresh",
         !lseek(fd, 0, SEEK_SET) && strstr(read_text(fd), "(renamed)"));
}

SCENARIO(machine)
{
    const char *cpu = contents("/proc/cpuinfo");
    SHOW("proc.cpuinfo_first_line", "%.*s", (int)strcspn(cpu, "\n"), cpu);
    FACT("proc.cpuinfo_is_armv8", strstr(cpu, "CPU architecture: 8\n"));
    FACT("proc.cpuinfo_features", strstr(cpu, "Features\t: fp asimd"));
    FACT("proc.cpuinfo_is_x86", strstr(cpu, "vendor_id"));
    TEXT("proc.ostype", contents("/proc/sys/kernel/ostype"));
    SHOW("proc.version", "%.13s", contents("/proc/version"));
    SHOW("proc.meminfo", "%.9s", contents("/proc/meminfo"));
    TEXT("proc.mounts_link", link_target("/proc/mounts"));
}
