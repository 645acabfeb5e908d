# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 043ab760e88a593dfe98fb5f
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 179
seal: a4502791db988c516293ed6b
values:
  mseal.unaligned: EINVAL
  mseal.any_flag: EINVAL
  mseal.across_hole: ENOMEM
  mseal.plain: '0'
  mseal.twice: '0'
  mprotect.sealed: EPERM
  mremap.sealed: EPERM
  mmap.over_sealed: EPERM
  munmap.sealed: EPERM
  mseal.stays_writable: none
  munmap.beside_sealed: '0'
  '@ending': exit 0
