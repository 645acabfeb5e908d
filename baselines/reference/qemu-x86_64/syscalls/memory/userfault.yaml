# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 4cc86a9320af4468bf50d28b
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 196
seal: 72cd8782b330b82dceaccacb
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
