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
