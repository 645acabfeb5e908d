/* What the system says of itself, random bytes, standard devices and unknown calls. */
#include "fixtures/basics.h"

#include <sys/random.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>

SCENARIO(names_and_figures)
{
    struct utsname names;
    struct sysinfo figures;
    CHECK("uname.plain", sys(uname, &names));
    TEXT("uname.system", names.sysname);
    TEXT("uname.machine", names.machine);
    FACT("uname.release_as_in_proc",
         !strcmp(format("%s\n", names.release), contents("/proc/sys/kernel/osrelease")));
    FACT("uname.node_as_in_proc",
         !strcmp(format("%s\n", names.nodename), contents("/proc/sys/kernel/hostname")));
    CHECK("uname.cut_short", sys(uname, cut_short(sizeof names - 1)));
    CHECK("sysinfo.unit", sys(sysinfo, &figures) ?: figures.mem_unit);
    FACT("sysinfo.plausible", figures.freeram <= figures.totalram && figures.procs > 0);
    FACT("sysinfo.uptime_is_boottime",
         labs((long)figures.uptime - now(CLOCK_BOOTTIME) / 1000000000) < 60);
    CHECK("sysinfo.null", sys(sysinfo, NULL));
}

SCENARIO(randomness)
{
    CHECK("getrandom.fills", sys(getrandom, scratch, 256, 0));
    FACT("getrandom.differs", sys(getrandom, scratch + 256, 256, GRND_NONBLOCK) == 256 &&
                                  memcmp(scratch, scratch + 256, 256));
    CHECK("getrandom.nothing", sys(getrandom, NULL, 0, 0));
    CHECK("getrandom.insecure", sys(getrandom, scratch, 8, GRND_INSECURE));
    CHECK("getrandom.insecure_and_random", sys(getrandom, scratch, 8, GRND_INSECURE | GRND_RANDOM));
    CHECK("getrandom.unknown_flag", sys(getrandom, scratch, 8, 8));
    CHECK("getrandom.unmapped", sys(getrandom, UNMAPPED, 8, 0));
    CHECK("getrandom.flag_before_fault", sys(getrandom, UNMAPPED, 8, 8));
}

SCENARIO(devices)
{
    int null = opened("/dev/null", O_RDWR), zero = opened("/dev/zero", O_RDWR),
        full = opened("/dev/full", O_RDWR);
    CHECK("write.null_never_looks", sys(write, null, UNMAPPED, 9));
    CHECK("read.null_never_looks", sys(read, null, UNMAPPED, 9));
    CHECK("lseek.null_stays_at_0", sys(lseek, null, 99, SEEK_SET));
    CHECK("read.zero_stops_at_fault", sys(read, zero, pages(1), 2 * PAGE));
    CHECK("write.full", sys(write, full, "x", 1));
    TEXT("read.full", received(read(full, memset(scratch, 'x', 3), 3)));
    CHECK("read.urandom", read(opened("/dev/urandom", O_RDONLY), scratch, 64));
}

SCENARIO(unknown_numbers)
{
    CHECK("unknown.gap_in_table", syscall(400));
    CHECK("unknown.past_table", syscall(9999));
    CHECK("unknown.minus_1", syscall(-1));
    FACT("getpid.number_high_bits_ignored", syscall(1L << 32 | SYS_getpid) == getpid());
    CHECK("nfsservctl.retired", sys(nfsservctl));
}
