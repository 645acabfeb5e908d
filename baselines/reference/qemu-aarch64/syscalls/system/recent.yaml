# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 1cea8e84633c715871d1fed0
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 5504
seal: 0dd2f39e09728ef464ce8697
values:
  listmount.limited_by_room: '1'
  listmount.request_unmapped: EFAULT
  listmount.unknown_flag: EINVAL
  statmount.listed_mount: '0'
  statmount.buffer_unmapped: EFAULT
  lsm_list_modules.any_flag: EINVAL
  lsm_list_modules.size_unmapped: EFAULT
  lsm_get_self_attr.undefined: EINVAL
  lsm_set_self_attr.any_flag: EINVAL
  '@ending': exit 0
