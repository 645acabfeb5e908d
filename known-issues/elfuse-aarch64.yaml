# Where elfuse differs from Linux. `harness record issues` adds rows; docs/divergences.md explains them.
version: 1
issues:
  - title: "Another process's signal masks lack SIGSEGV and SIGBUS"
    reason: "The host must always catch and never block SIGSEGV and SIGBUS, which the emulator needs for its own faults. Only a process's own emulator knows what its guest asked for, so /proc of another process shows neither signal."
    modes: [elfuse-aarch64, elfuse-aarch64-interp]
    rows:
      - id: "syscalls/proc/process/proc.other_status_SigBlk"
        linux: "SIGSEGV,SIGUSR2,SIGTERM"
        subject: "SIGUSR2,SIGTERM"
      - id: "syscalls/proc/process/proc.other_status_SigIgn"
        linux: "SIGBUS"
        subject: "none"
      - id: "syscalls/proc/process/proc.other_stat_signals"
        linux: "0x4c00 0x40 0x200"
        subject: "0x4800 0 0x200"
  - title: "A POSIX timer test loses its own race"
    reason: "The test sleeps for 300 s unless each timer signal arrives after its sleep has begun. It times out under qemu-user as well. The cause is read from its source, not traced."
    modes: ["elfuse-aarch64"]
    rows:
      - id: "posix/timer_settime/5-3/@ending"
        linux: "exit 0"
        subject: "timeout"
