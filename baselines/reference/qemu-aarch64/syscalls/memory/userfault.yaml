# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: c620723528f3fc4a6c60bf73
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 1096
seal: 47febd6327458b304d51b496
values:
  userfaultfd.before_handshake: EINVAL
  userfaultfd.handshake: '0'
  userfaultfd.register_misaligned: EINVAL
  userfaultfd.register_unmapped_request: EFAULT
  userfaultfd.register: '0'
  userfaultfd.fault_is_served: u
  userfaultfd.copy_reports_length: '4096'
  userfaultfd.copy_over_present_page: EEXIST
  userfaultfd.copy_reports_error: EEXIST
  userfaultfd.copy_from_unmapped: EFAULT
  '@ending': exit 0
