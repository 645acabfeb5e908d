version: 1
issues:
  - title: "The translator announces fatal signals"
    reason: "qemu-x86_64 writes a line to the guest's stderr when a signal that dumps core kills it."
    modes: ["elfuse-x86_64"]
    rows:
      - id: "busybox/sh-killed-child/@stderr"
        linux: "Segmentation fault\n"
        subject: "qemu: uncaught target signal 11 (Segmentation fault) - core dumped\n\
          Segmentation fault\n"
  - title: "The translator's vfork does not share memory"
    reason: "qemu-x86_64 turns vfork into fork, so glibc's posix_spawn cannot learn that the exec failed."
    modes: ["elfuse-x86_64"]
    rows:
      - id: "dynamic/glibc/libc/spawn.missing"
        linux: "ENOENT"
        subject: "0"
