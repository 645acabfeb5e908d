# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: e49fc323323c88eeedef1be8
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
milliseconds: 1221
seal: 1d91ef2a380770d0998f77a1
values:
  cancel.result: yes
  cancel.cleaned_up: yes
  system: exit 3
  popen.machine: x86_64
  popen.status: exit 0
  spawn.missing: ENOENT
  getpwuid: root
  strings: '0xdb329abd37d4b58'
  maths: 0x1.49d6e694619b8p-1 0x1.01c2a61268987p+1 0x1.149491e594261p-5 0x1.c69b5a72f1a9ap-1
  '@ending': exit 0
