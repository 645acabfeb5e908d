# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 14df99ebb10d56f86af921c3
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 635
seal: e7fc5cc8c20ea100cfff26a5
values:
  getdents64.total_length: '216'
  getdents64.record_dot: type 4, 24 bytes, inode as stat
  getdents64.record_dotdot: type 4, 24 bytes, inode as stat
  getdents64.record_file: type 8, 24 bytes, inode as stat
  getdents64.record_fifo: type 1, 24 bytes, inode as stat
  getdents64.record_link: type 10, 24 bytes, inode as stat
  getdents64.record_folder: type 4, 32 bytes, inode as stat
  getdents64.record_a_longer_name: type 8, 40 bytes, inode as stat
  getdents64.record_sock: type 12, 24 bytes, inode as stat
  getdents64.at_end: '0'
  getdents64.at_end_unmapped: '0'
  getdents64.after_rewind: '216'
  getdents64.size_0: EINVAL
  getdents64.too_small: EINVAL
  getdents64.unmapped: EFAULT
  getdents64.descriptor_before_fault: EBADF
  getdents64.one_record: '24'
  getdents64.size_beyond_mapping: '24'
  getdents64.path_only_folder: EBADF
  getdents64.removed_folder: ENOENT
  getdents64.small_batches: '150'
  getdents64.resumes_at_offset: yes
  getdents64.position_shared_with_dup: '0'
  getdents64.position_shared_with_child: '0'
  getdents64.rewind_sees_new_file: '151'
  getdents64.while_unlinking: '150'
  getdents64.unlinking_left_nothing: '0'
  getdents64.while_moving_out: '150'
  getdents64.while_creating: '150'
  '@ending': exit 0
