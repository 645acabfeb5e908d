# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: c5a5a493cccd3b16ed99fb1f
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 131
seal: 84cab86922aeace5f7a7ec17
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
