# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 75d9a323fb3ca907a4b91e64
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 2687
seal: bf4eb50ff12abc20df8065c8
values:
  sendmsg.gathers: '7'
  recvmsg.scatters: deabc
  recvmsg.truncation_flag: MSG_TRUNC
  recvmsg.name_length_without_name: '9'
  sendmsg.header_unmapped: EFAULT
  sendmsg.descriptor_before_fault: EBADF
  sendmsg.array_unmapped: EFAULT
  sendmsg.second_buffer_unmapped: EFAULT
  sendmsg.too_many_vectors: EMSGSIZE
  sendmsg.name_unmapped: EFAULT
  sendmsg.name_length_negative: EINVAL
  sendmsg.control_unmapped: EFAULT
  sendmsg.out_of_band_datagram: EOPNOTSUPP
  recvmsg.failures_sent_nothing: EAGAIN
  recvmsg.header_unmapped: EFAULT
  recvmsg.not_a_socket: ENOTSOCK
  recvmsg.buffer_unmapped: EFAULT
  recvmsg.fault_consumes_datagram: EAGAIN
  recvmsg.header_read_only: EFAULT
  sendmmsg.stops_at_fault: '2'
  sendmmsg.lengths: 1 3 99
  sendmmsg.first_fails: EFAULT
  sendmmsg.none: '0'
  sendmmsg.array_unmapped: EFAULT
  recvmmsg.bad_timeout: EINVAL
  recvmmsg.timeout_unmapped: EFAULT
  recvmmsg.wait_for_one: '2'
  recvmmsg.lengths: 1 3 99
  recvmmsg.nothing_sent: EAGAIN
  sendmsg.rights: '4'
  recvmsg.rights: text, control 24, first 20, flags 0
  recvmsg.rights_share_position: contents 8
  recvmsg.rights_cloexec: text, control 32, first 28, flags MSG_CMSG_CLOEXEC
  recvmsg.rights_cloexec_set: '1'
  recvmsg.rights_room_for_two: text, control 24, first 24, flags MSG_CTRUNC
  recvmsg.rights_unpadded_room: text, control 20, first 20, flags 0
  recvmsg.rights_no_room: text, control 0, first 0, flags MSG_CTRUNC
  recvmsg.dropped_rights_leak_nothing: '13'
  recvmsg.rights_end_a_stream_read: before text, control 24, first 20, flags 0
  recvmsg.after_rights: after, control 0, first 0, flags 0
  sendmsg.rights_253: '4'
  sendmsg.rights_254: EINVAL
  sendmsg.rights_closed: EBADF
  sendmsg.control_unknown_type: EINVAL
  sendmsg.control_length_short: EINVAL
  sendmsg.control_length_long: EINVAL
  sendmsg.rights_keep_file_open: EAGAIN
  recvmsg.rights_at_descriptor_limit: text, control 0, first 0, flags MSG_CTRUNC
  close.releases_rights_in_flight: '0'
  getsockopt.peer_credentials: yes
  recvmsg.credentials_added: hello, control 32, first 28, flags 0
  recvmsg.credentials_name_sender: yes
  sendmsg.own_credentials: '4'
  recvmsg.credentials_cut_short: text, control 20, first 20, flags MSG_CTRUNC
  sendmsg.false_credentials: EPERM
  sendmsg.credentials_wrong_size: EINVAL
  recvmsg.credentials_and_rights: text, control 56, first 28, flags 0
  recvmsg.timestamp: x, control 32, first 32, flags 0
  '@ending': exit 0
