# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 949b8d643cea3a6c18a2a4cf
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    coreutils: 9.7-3
    dash: 0.5.12-12
    debianutils: 5.23.2
    gcc-14-base: 14.2.0-19
    libacl1: 2.3.2-2+b1
    libattr1: 1:2.5.2-3
    libc6: 2.41-12+deb13u5
    libcap2: 1:2.75-10+deb13u1+b3
    libgcc-s1: 14.2.0-19
    libgmp10: 2:6.3.0+dfsg-3
    libpcre2-8-0: 10.46-1~deb13u3
    libselinux1: 3.8.1-1
    libssl3t64: 3.5.9-1~deb13u1
    libsystemd0: 257.13-1~deb13u1
    libzstd1: 1.5.7+dfsg-1
    musl: 1.2.5-3.1~deb13u1
    openssl-provider-legacy: 3.5.9-1~deb13u1
    zlib1g: 1:1.3.dfsg+really1.3.1-1+deb13u1
milliseconds: 813
seal: b1ba1873e02a6c915ff7d9fb
values:
  base.is_the_loader: yes
  base.is_not_the_program: yes
  entry.is_start: yes
  headers.address: yes
  headers.count: yes
  execfn: ../bin/loader
  vdso.is_elf: yes
  objects: '[][linux-vdso.so.1][libc.so.6][ld-linux-x86-64.so.2]'
  dladdr.symbol: qsort
  dladdr.base_is_elf: yes
  write.relocated_constant: SIGSEGV
  write.library_code: SIGSEGV
  clock_gettime: '0'
  clock_gettime.agrees_with_the_call: yes
  clock_gettime.unknown_clock: EINVAL
  exec.self: exit 42
  exec.through_the_loader: exit 42
  '@ending': exit 0
