# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: b3c5e731e699502d2a0923a8
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 354
seal: 1c2e07cca27e63f3b8aa4ad5
values:
  renameat2.file_onto_nothing: nothing, file
  renameat2.file_onto_file: nothing, file
  renameat2.file_onto_link: nothing, file
  renameat2.file_onto_empty_folder: EISDIR
  renameat2.file_onto_full_folder: EISDIR
  renameat2.link_onto_nothing: nothing, link
  renameat2.link_onto_file: nothing, link
  renameat2.link_onto_link: nothing, link
  renameat2.link_onto_empty_folder: EISDIR
  renameat2.link_onto_full_folder: EISDIR
  renameat2.empty_folder_onto_nothing: nothing, empty_folder
  renameat2.empty_folder_onto_file: ENOTDIR
  renameat2.empty_folder_onto_link: ENOTDIR
  renameat2.empty_folder_onto_empty_folder: nothing, empty_folder
  renameat2.empty_folder_onto_full_folder: ENOTEMPTY
  renameat2.full_folder_onto_nothing: nothing, full_folder
  renameat2.full_folder_onto_file: ENOTDIR
  renameat2.full_folder_onto_link: ENOTDIR
  renameat2.full_folder_onto_empty_folder: nothing, full_folder
  renameat2.full_folder_onto_full_folder: ENOTEMPTY
  renameat2.exchange_file_onto_nothing: ENOENT
  renameat2.exchange_file_onto_file: file, file
  renameat2.exchange_file_onto_link: link, file
  renameat2.exchange_file_onto_empty_folder: empty_folder, file
  renameat2.exchange_file_onto_full_folder: full_folder, file
  renameat2.exchange_link_onto_nothing: ENOENT
  renameat2.exchange_link_onto_file: file, link
  renameat2.exchange_link_onto_link: link, link
  renameat2.exchange_link_onto_empty_folder: empty_folder, link
  renameat2.exchange_link_onto_full_folder: full_folder, link
  renameat2.exchange_empty_folder_onto_nothing: ENOENT
  renameat2.exchange_empty_folder_onto_file: file, empty_folder
  renameat2.exchange_empty_folder_onto_link: link, empty_folder
  renameat2.exchange_empty_folder_onto_empty_folder: empty_folder, empty_folder
  renameat2.exchange_empty_folder_onto_full_folder: full_folder, empty_folder
  renameat2.exchange_full_folder_onto_nothing: ENOENT
  renameat2.exchange_full_folder_onto_file: file, full_folder
  renameat2.exchange_full_folder_onto_link: link, full_folder
  renameat2.exchange_full_folder_onto_empty_folder: empty_folder, full_folder
  renameat2.exchange_full_folder_onto_full_folder: full_folder, full_folder
  renameat.onto_itself: '0'
  renameat.onto_hard_link_keeps_both: yes
  renameat.into_own_subfolder: EINVAL
  renameat.onto_own_parent: ENOTEMPTY
  renameat.onto_dot: EBUSY
  renameat.dotdot: EBUSY
  renameat.folder_with_slashes: '0'
  renameat.across_mounts: EXDEV
  renameat.mounts_before_missing: EXDEV
  renameat.source_dirfd_closed: EBADF
  renameat.target_dirfd_is_file: ENOTDIR
  renameat.between_dirfds: yes
  renameat.replaces_contents: new
  renameat.old_file_stays_open: old
  renameat2.noreplace_existing: EEXIST
  renameat2.noreplace_itself: EEXIST
  renameat2.noreplace_free: '0'
  renameat2.noreplace_and_exchange: EINVAL
  renameat2.unknown_flag: EINVAL
  renameat2.flag_before_fault: EINVAL
  '@ending': exit 0
