# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: b0f69e95486cb3304a5f4b53
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 900
seal: 026c4b209187d16f28fc1667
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
