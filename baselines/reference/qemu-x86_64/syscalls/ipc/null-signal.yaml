# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 78eb22564f48ad89ed5bd105
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 338
seal: 07c898491574f5289538521d
values:
  mq_notify.null_signal: '0'
  mq_notify.null_signal_holds_the_place: EBUSY
  mq_notify.null_signal_is_used_up: '0'
  '@ending': exit 0
