# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: e4ff16dbe2e7f141c5463209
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
milliseconds: 3133
seal: fff0da3a658f5120c46e4786
values:
  noload.before: no
  open.twice_is_same: yes
  constructor.runs: '1'
  lazy_binding: '-4.375'
  local.is_visible: no
  symbol.missing: no
  close: '0'
  alternation: '121212'
  open.missing: './absent.so: cannot open shared object file: No such file or directory'
  open.text: './text.so: file too short'
  open.folder: './: cannot read file data: Is a directory'
  '@files': |
    one.so: file 755, 4376 bytes, SHA-256 d8c2ccd421d3b470
    text.so: file 644, 11 bytes, SHA-256 1eb36efd0c499591
    two.so: file 755, 4376 bytes, SHA-256 0ec5f60c1ae0e816
  '@ending': exit 0
