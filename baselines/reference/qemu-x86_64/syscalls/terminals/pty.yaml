# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 692bb525eff35df58a63cbe9
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 848
seal: 0202f0283dc0fab436780d06
values:
  ioctl.pty_starts_locked: '1'
  ioctl.peer_while_locked: EIO
  ioctl.pty_number_unmapped: EFAULT
  ioctl.peer_cloexec: '1'
  ioctl.pty_number_of_slave: ENOTTY
  lseek.terminal: ESPIPE
  ppoll.idle_terminal: POLLOUT
  ioctl.exclusive: '1'
  openat.exclusive_terminal: EBUSY
  ppoll.slave_closed: POLLOUT|POLLHUP
  read.slave_closed: EIO
  read.master_closed: '0'
  write.master_closed: EIO
  ioctl.master_closed: EIO
  ioctl.default_modes: 02400 05 0277 0105073
  ioctl.default_characters: \\x03\\x1c\\x7f\\x15\\x04.\\x01.\\x11\\x13\\x1a.\\x12\\x0f\\x17\\x16.
  ioctl.tcgets_exact_room: '0'
  ioctl.tcgets_cut_short: EFAULT
  ioctl.tcsets_unmapped: EFAULT
  ioctl.tcsetsw: '0'
  ioctl.modes_seen_by_master: 040000 010262 0202000
  ioctl.set_window_size: '0'
  ioctl.window_size: 24 80 1 2
  ioctl.line_discipline: '0'
  ioctl.output_queue: '0'
  ioctl.modem_lines: ENOTTY
  ioctl.drain: '0'
  ioctl.flush_unknown_queue: EINVAL
  ioctl.flow_unknown_action: EINVAL
  write.output_stopped: EAGAIN
  write.terminal_adds_return: out\\x0d\\n
  read.terminal_erase: ac\\n
  read.terminal_echo: ab\\x08 \\x08c\\x0d\\n
  read.terminal_one_line_at_a_time: one \\n
  ioctl.fionread_terminal: '5'
  ioctl.flush_input: '0'
  read.terminal_end_of_line_by_eof: partial
  read.terminal_eof: '0'
  read.raw_terminal_polls: '0'
  read.raw_terminal: \\x0d\\x03\\x7fz
  ioctl.foreground_without_control: ENOTTY
  ioctl.take_control: '0'
  ioctl.foreground_is_leader: yes
  ioctl.session_of_terminal: yes
  openat.controlling_terminal: ok
  ioctl.foreground_negative: EINVAL
  ioctl.foreground_of_other_session: EPERM
  read.background: stopped by SIGTTIN
  read.background_ignoring: EIO
  write.background: '0'
  ioctl.background: stopped by SIGTTOU
  write.background_tostop: stopped by SIGTTOU
  write.background_tostop_ignoring: '0'
  write.interrupt_character: SIGINT SI_KERNEL
  write.quit_character: SIGQUIT SI_KERNEL
  write.suspend_character: SIGTSTP SI_KERNEL
  ioctl.resize_signal: SIGWINCH SI_KERNEL
  close.master_hangs_up: SIGHUP SI_KERNEL
  openat.controlling_terminal_gone: ENXIO
  ioctl.take_control_without_session: EPERM
  openat.leader_gains_terminal: exit 1
  ioctl.giving_up_control_hangs_up: SIGHUP
  '@ending': exit 0
