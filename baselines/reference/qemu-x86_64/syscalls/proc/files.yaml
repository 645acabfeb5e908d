# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: b25cf5218327321dfa0d37f2
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 851
seal: ab9dfd9bf0febc02bd039d8d
values:
  proc.exe_link_plain: /files
  proc.exe_stat_plain: yes
  proc.exe_link_extra_slashes: /files
  proc.exe_stat_extra_slashes: yes
  proc.exe_link_dotdot: /files
  proc.exe_stat_dotdot: yes
  proc.exe_link_through_link: /files
  proc.exe_stat_through_link: yes
  proc.exe_link_from_dirfd: /files
  proc.exe_open_from_dirfd: yes
  proc.exe_open_through_link: yes
  proc.exe_is_link: '0120777'
  proc.exe_nofollow: ELOOP
  proc.exe_as_folder: ENOTDIR
  proc.exe_link_cut: '2'
  proc.exe_link_size_0: EINVAL
  proc.exe_link_unmapped: EFAULT
  proc.root_link: /
  proc.exe_link_from_cwd: /files
  proc.fd_file: /file
  proc.fd_pipe: pipe:[
  proc.fd_socket: socket:[
  proc.fd_eventfd: anon_inode:[eventfd]
  proc.fd_epoll: anon_inode:[eventpoll]
  proc.fd_signalfd: anon_inode:[signalfd]
  proc.fd_closed: ENOENT
  proc.fd_of_proc_file: /maps
  proc.fd_mode_shows_access: '0120300'
  proc.fd_deleted: /file (deleted)
  proc.fd_reopens_at_start: '0123456789'
  proc.dev_fd: '0123456789'
  proc.fdinfo: pos:\\x094\\nflags:\\x0902100002
  proc.fd_reopen_socket: ENXIO
  proc.maps_code: r-xp </files>
  proc.maps_constants: r--p </files>
  proc.maps_stack: rw-p <[stack]>
  proc.maps_heap: rw-p <[heap]>
  proc.maps_vdso: r-xp <[vdso]>
  proc.maps_anonymous: rw-p <>
  proc.maps_inaccessible: '---p <>'
  proc.maps_shared_anonymous: rw-s </zero (deleted)>
  proc.maps_file: r--s </a file>
  proc.maps_file_offset: '12288'
  proc.maps_file_inode: yes
  proc.maps_file_deleted: r--s </a file (deleted)>
  proc.maps_extent: '5'
  proc.maps_split: 2 r-xp <>
  proc.maps_merged_again: '5'
  proc.smaps_resident: '12'
  proc.maps_unmapped: none <>
  proc.maps_one_stack: '1'
  proc.maps_no_foreign_code: '0'
  proc.mem_read: own memory
  proc.mem_write: OWN memory
  proc.mem_unmapped: EIO
  proc.maps_fstat: mode 100444, size 0
  proc.maps_flags: 0, cloexec 1
  proc.maps_for_writing: EACCES
  proc.stat_fstat: mode 100444, size 0
  proc.stat_flags: 0, cloexec 1
  proc.stat_for_writing: EACCES
  proc.status_fstat: mode 100444, size 0
  proc.status_flags: 0, cloexec 1
  proc.status_for_writing: EACCES
  proc.cmdline_fstat: mode 100444, size 0
  proc.cmdline_flags: 0, cloexec 1
  proc.cmdline_for_writing: EACCES
  proc.auxv_fstat: mode 100400, size 0
  proc.auxv_flags: 0, cloexec 1
  proc.auxv_for_writing: EACCES
  proc.rewinding_reads_afresh: yes
  proc.cpuinfo_first_line: 'processor\\x09: 0'
  proc.cpuinfo_is_armv8: no
  proc.cpuinfo_features: no
  proc.cpuinfo_is_x86: yes
  proc.ostype: Linux\\n
  proc.version: Linux version
  proc.meminfo: 'MemTotal:'
  proc.mounts_link: self/mounts
  '@ending': exit 0
