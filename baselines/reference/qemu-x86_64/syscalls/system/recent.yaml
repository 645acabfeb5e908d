# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: cd0caa6ad419bd0a6b12bc91
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 148
seal: cfb258d8ee19388cfb654ba1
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
