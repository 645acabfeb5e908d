# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 3269af2c6318947d6d0b4d4f
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 243
seal: 08567a38b4459e5ca3c29420
values:
  inotify_init1.flags: O_NONBLOCK
  inotify_init1.cloexec: '1'
  inotify_init1.unknown_flag: EINVAL
  inotify_add_watch.first: '1'
  inotify_add_watch.same_inode: '1'
  inotify_add_watch.create_only: EEXIST
  inotify_add_watch.create_and_add: EINVAL
  inotify_add_watch.no_events: EINVAL
  inotify_add_watch.only_folders: ENOTDIR
  inotify_add_watch.unreadable: EACCES
  inotify_add_watch.link_itself: '2'
  inotify_add_watch.other_file: EINVAL
  inotify_add_watch.descriptor_before_fault: EBADF
  inotify_rm_watch.present: '0'
  inotify_rm_watch.twice: EINVAL
  inotify_rm_watch.closed: EBADF
  ioctl.fionread_inotify: '16'
  read.inotify_buffer_short: EINVAL
  inotify_rm_watch.notice: <IN_IGNORED>
  inotify_add_watch.create: <IN_CREATE file><IN_OPEN file>
  inotify_add_watch.writes_merge: <IN_MODIFY file>
  inotify_add_watch.read: <IN_ACCESS file>
  inotify_add_watch.truncate: <IN_MODIFY file>
  inotify_add_watch.chmod: <IN_ATTRIB file>
  inotify_add_watch.close: <IN_CLOSE_WRITE file>
  inotify_add_watch.lookups_are_silent: EAGAIN
  inotify_add_watch.hard_link: <IN_CREATE twin>
  inotify_add_watch.rename: <IN_MOVED_FROM file><IN_MOVED_TO renamed>
  inotify_add_watch.rename_cookie: yes
  inotify_add_watch.name_is_padded: '16'
  inotify_add_watch.unlink: <IN_DELETE renamed>
  inotify_add_watch.mkdir: <IN_CREATE|IN_ISDIR folder>
  inotify_add_watch.not_recursive: EAGAIN
  inotify_add_watch.rmdir: <IN_DELETE|IN_ISDIR folder>
  inotify_add_watch.failed_exec: EAGAIN
  inotify_add_watch.oneshot: <IN_OPEN><IN_IGNORED>
  inotify_add_watch.moved_itself: <IN_MOVE_SELF>
  inotify_add_watch.deleted_itself: <IN_ATTRIB><IN_DELETE_SELF><IN_IGNORED>
  '@ending': exit 0
