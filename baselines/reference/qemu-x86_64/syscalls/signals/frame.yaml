# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 38e04635e6c7acf3e5e2159b
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 296
seal: 13e2ddf5cf7bb08c4b3db938
values:
  rt_sigaction.frame_has_no_link: yes
  rt_sigaction.frame_mask: SIGHUP
  rt_sigaction.frame_info_to_context: '-304'
  rt_sigaction.frame_info_tail_is_zero: yes
  rt_sigreturn.edited_mask: SIGINT,SIG64
  rt_sigreturn.edited_alternate_stack: '65536'
  rt_sigreturn.restores_rounding: yes
  rt_sigreturn.restores_exception_flags: yes
  rt_sigreturn.busy_loop_unharmed: yes
  '@ending': exit 0
