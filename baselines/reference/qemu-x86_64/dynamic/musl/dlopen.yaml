# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: a49ccc6e1e84cc62e9758d22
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
milliseconds: 236
seal: d382a10ea7b2f4a003c590e8
values:
  noload.before: no
  open.twice_is_same: yes
  constructor.runs: '1'
  lazy_binding: '-4.375'
  local.is_visible: no
  symbol.missing: no
  close: '0'
  alternation: '121212'
  open.missing: 'Error loading shared library ./absent.so: No such file or directory'
  open.text: 'Error loading shared library ./text.so: Exec format error'
  open.folder: 'Error loading shared library ./: Is a directory'
  '@files': |
    one.so: file 755, 4152 bytes, SHA-256 04a9bdc10e3f9e47
    text.so: file 644, 11 bytes, SHA-256 1eb36efd0c499591
    two.so: file 755, 4152 bytes, SHA-256 d1a7177a84edb567
  '@ending': exit 0
