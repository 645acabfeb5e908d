# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: ac81adde80079c8fa4888150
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
milliseconds: 202
seal: 9be44749c0c5be2420725d5a
values:
  library.was_preloaded: no
  library.open: ok
  main.program.initial: '7'
  main.program.zeroed: '0'
  main.library.first: '4101'
  main.library.second: '4202'
  main.library.misalignment: '0'
  main.handler: '8'
  main.dlsym: '42'
  older_thread.program.initial: '7'
  older_thread.program.zeroed: '0'
  older_thread.library.first: '4101'
  older_thread.library.second: '4202'
  older_thread.library.misalignment: '0'
  older_thread.handler: '8'
  newer_thread.program.initial: '7'
  newer_thread.program.zeroed: '0'
  newer_thread.library.first: '4101'
  newer_thread.library.second: '4202'
  newer_thread.library.misalignment: '0'
  newer_thread.handler: '8'
  main.afterwards: '4303'
  child.inherits: exit 4
  '@files': |
    library.so: file 755, 4152 bytes, SHA-256 04a9bdc10e3f9e47
  '@ending': exit 0
