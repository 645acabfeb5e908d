# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: a6d8ae93f3ecd49d85583864
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 372
seal: 1e734ff435e07b45501786f0
values:
  reboot.wrong_magic: EPERM
  sethostname.negative_length: EPERM
  setdomainname.negative_length: EPERM
  vhangup.without_terminal: exit 1
  acct.missing_file: yes
  swapon.missing_file: yes
  swapoff.missing_file: yes
  syslog.unknown_action: yes
  init_module.no_image: yes
  finit_module.closed: yes
  delete_module.name_unmapped: yes
  kexec_load.unknown_flags: yes
  kexec_file_load.unknown_flags: yes
  quotactl.missing_device: yes
  lookup_dcookie.unknown: yes
  chroot.missing: ENOENT
  chroot.file: ENOTDIR
  chroot.unmapped: EFAULT
  chroot.folder: exit 1
  mount.missing_target: ENOENT
  mount.unknown_type: EPERM
  mount.type_unmapped: EFAULT
  umount2.missing: ENOENT
  umount2.unknown_flag: EINVAL
  umount2.not_mounted: EPERM
  pivot_root.missing: yes
  fsopen.unknown_type: EPERM
  fsconfig.negative_descriptor: EINVAL
  fsmount.closed: yes
  fspick.missing: EPERM
  move_mount.missing: EPERM
  mount_setattr.size_0: EINVAL
  open_tree.is_like_o_path: O_PATH
  open_tree.missing: ENOENT
  name_to_handle_at.missing: ENOENT
  open_by_handle_at.empty_handle: yes
  quotactl_fd.closed: yes
  '@ending': exit 0
