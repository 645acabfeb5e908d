# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 35436158a8f42a6d249cf1e2
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 1306
seal: 1a2c6c2626992e60f5cecaff
values:
  socket.stream_with_udp: EPROTONOSUPPORT
  socket.protocol_out_of_range: EINVAL
  socket.raw_without_privilege: EPERM
  bind.picks_port: yes
  bind.tcp_twice: EINVAL
  bind.port_in_use: EADDRINUSE
  bind.tcp_address_short: EINVAL
  bind.tcp_wrong_family: EAFNOSUPPORT
  connect.refused: ECONNREFUSED
  connect.tcp_address_short: EINVAL
  shutdown.tcp_unconnected: ENOTCONN
  ppoll.tcp_unconnected: POLLOUT|POLLHUP
  recvfrom.tcp_unconnected: ENOTCONN
  sendto.tcp_unconnected: EPIPE
  connect.nonblocking: EINPROGRESS
  getsockopt.connect_error: ECONNREFUSED
  getsockopt.error_is_cleared: '0'
  listen.negative_backlog: '0'
  ppoll.tcp_listener: '0'
  accept.interrupted: EINTR
  connect.from_listener: EISCONN
  shutdown.stops_listening: EINVAL
  getpeername.tcp: yes
  connect.tcp_twice: EISCONN
  listen.connected: EINVAL
  recvfrom.waitall: abcdef
  recvfrom.tcp_trunc_discards: '2'
  recvfrom.no_urgent_data: EINVAL
  ppoll.urgent_data: POLLIN|POLLPRI|POLLOUT
  recvfrom.urgent_byte: '!'
  recvfrom.stops_at_mark: xy
  ioctl.at_mark: '1'
  ppoll.tcp_half_closed: POLLIN|POLLOUT|POLLRDHUP
  read.tcp_end: '0'
  sendto.tcp_shut_down: EPIPE
  ppoll.tcp_reset: POLLIN|POLLOUT|POLLERR|POLLHUP|POLLRDHUP
  read.tcp_reset: ECONNRESET
  read.tcp_reset_reported_once: '0'
  getpeername.tcp_reset: ENOTCONN
  write.tcp_reset_kills: SIGPIPE
  sendto.udp_without_address: EDESTADDRREQ
  sendto.udp_too_large: EMSGSIZE
  sendto.udp_largest: '65507'
  recvfrom.udp_true_length: '65507'
  sendto.udp_more_joins: one message
  recvfrom.udp_sender: 127.0.0.1
  recvmsg.packet_info: 127.0.0.1
  recvmsg.time_to_live: '7'
  listen.udp: EOPNOTSUPP
  recvfrom.udp_refused: ECONNREFUSED
  ioctl.interface_index: '1'
  ioctl.interface_name: lo
  ioctl.interface_flags: '0x49'
  ioctl.interface_address: 127.0.0.1
  ioctl.interface_absent: ENODEV
  ioctl.interface_unmapped: EFAULT
  ioctl.interface_list: 40 lo
  recvfrom.netlink_link: message 16, sequence 77, hardware 772
  '@ending': exit 0
