/* Files in /proc that an emulator has to make up, used in ways that a made-up file finds hard. */
#include "probe.h"

static bool names_stack(const char *path)
{
    static char text[1 << 16];
    int file = must(open(path, O_RDONLY));
    size_t length = 0;
    for (ssize_t more; (more = read(file, text + length, sizeof text - 1 - length)) > 0;)
        length += more;
    text[length] = 0;
    return strstr(text, "[stack]");
}

SCENARIO(no_room_for_files)
{
    must(setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, 0}));
    FACT("proc.maps_with_no_file_size", names_stack("/proc/self/maps"));
}

SCENARIO(one_descriptor_left)
{
    must(setrlimit(RLIMIT_NOFILE, &(struct rlimit){4, 4}));
    FACT("proc.maps_with_one_descriptor", names_stack("/proc/self/maps"));
    CHECK("proc.last_descriptor_flags", fcntl(3, F_GETFD));
}

#ifdef __aarch64__
static long sum_of_calls(int (*function)(void))
{
    long sum = 0;
    for (int call = 0; call < 100000; call++)
        sum += function();
    return sum;
}

SCENARIO(patching_code)
{
    const uint32_t return_1[] = {0x52800020, 0xd65f03c0}, load_2 = 0x52800040;
    int memory = must(open("/proc/self/mem", O_RDWR));
    void *code = mmap(NULL, 4096, PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    must(pwrite(memory, return_1, sizeof return_1, (off_t)code));
    CHECK("proc.mem_writes_code", sum_of_calls(code));
    must(lseek(memory, (off_t)code, SEEK_SET));
    must(write(memory, &load_2, sizeof load_2));
    CHECK("proc.mem_replaces_hot_code", sum_of_calls(code));
}
#endif
