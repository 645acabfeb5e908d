# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 72ea5f90478bac03ad77db48
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 831
seal: 8280864c0d5a2cf5f17cdd51
values:
  fchmodat2.follows_link: '0100600'
  fchmodat2.nofollow_file: '0100640'
  fchmodat2.nofollow_link: EOPNOTSUPP
  fchmodat2.empty_path: '0100604'
  fchmodat2.unknown_flag: EINVAL
  openat.create_with_directory: EINVAL
  cachestat.cached_pages: '3'
  cachestat.any_flag: EINVAL
  cachestat.range_unmapped: EFAULT
  cachestat.closed: EBADF
  '@ending': exit 0
