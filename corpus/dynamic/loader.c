/* What the kernel hands to a dynamic program's loader. */
#include "probe.h"

#include <dlfcn.h>
#include <elf.h>
#include <link.h>
#include <sys/auxv.h>

extern const ElfW(Ehdr) __ehdr_start;
extern char _start[];

static bool is_elf(unsigned long address)
{
    return address && memcmp((const void *)address, ELFMAG, SELFMAG) == 0;
}

SCENARIO(auxiliary_vector)
{
    FACT("base.is_the_loader", is_elf(getauxval(AT_BASE)));
    FACT("base.is_not_the_program", getauxval(AT_BASE) != (uintptr_t)&__ehdr_start);
    FACT("entry.is_start", getauxval(AT_ENTRY) == (uintptr_t)_start);
    FACT("headers.address", getauxval(AT_PHDR) == (uintptr_t)&__ehdr_start + __ehdr_start.e_phoff);
    FACT("headers.count", getauxval(AT_PHNUM) == __ehdr_start.e_phnum);
    TEXT("execfn", (const char *)getauxval(AT_EXECFN));
    FACT("vdso.is_elf", is_elf(getauxval(AT_SYSINFO_EHDR)));
}

static int list_object(struct dl_phdr_info *object, size_t size, void *list)
{
    (void)size;
    const char *slash = strrchr(object->dlpi_name, '/');
    strcat(list, format("[%s]", slash ? slash + 1 : object->dlpi_name));
    return 0;
}

SCENARIO(objects)
{
    char list[1024] = "";
    dl_iterate_phdr(list_object, list);
    TEXT("objects", list);
    Dl_info found = {0};
    dladdr(dlsym(RTLD_DEFAULT, "qsort"), &found);
    TEXT("dladdr.symbol", found.dli_sname);
    FACT("dladdr.base_is_elf", is_elf((uintptr_t)found.dli_fbase));
}

static int (*const relocated)(const char *) = puts;

SCENARIO(protections)
{
    ENDING("write.relocated_constant", *(void *volatile *)&relocated = NULL);
    ENDING("write.library_code", *(volatile char *)dlsym(RTLD_DEFAULT, "qsort") = 0);
}

SCENARIO(clock_through_the_vdso)
{
    struct timespec before, fast, after;
    must(sys(clock_gettime, CLOCK_MONOTONIC, &before));
    CHECK("clock_gettime", clock_gettime(CLOCK_MONOTONIC, &fast));
    must(sys(clock_gettime, CLOCK_MONOTONIC, &after));
#define NANOSECONDS(time) ((time).tv_sec * 1000000000LL + (time).tv_nsec)
    FACT("clock_gettime.agrees_with_the_call",
         NANOSECONDS(before) <= NANOSECONDS(fast) && NANOSECONDS(fast) <= NANOSECONDS(after));
    CHECK("clock_gettime.unknown_clock", clock_gettime(12345, &fast));
}

ROLE(again)
{
    _exit(42);
}

SCENARIO(exec)
{
    setenv("PROBE_ROLE", "again", 1);
    ENDING("exec.self", execv("/proc/self/exe", probe_argv));
    const ElfW(Phdr) *header = (const void *)getauxval(AT_PHDR);
    while (header->p_type != PT_INTERP)
        header++;
    const char *loader = (const char *)&__ehdr_start + header->p_offset;
    char program[PATH_MAX] = "";
    must(readlink("/proc/self/exe", program, sizeof program - 1));
    ENDING("exec.through_the_loader", execl(loader, loader, program, NULL));
}
