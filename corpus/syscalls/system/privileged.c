/* Calls that an ordinary user is refused. No argument here would do anything even for root. */
#include "fixtures/basics.h"

/* For a call that a kernel may also have been built without, or told to hide. */
#define REFUSED(name, ...) FACT(name, (__VA_ARGS__) == -1)

SCENARIO(administration)
{
    CHECK("reboot.wrong_magic", sys(reboot, 0, 0, 0, NULL));
    CHECK("sethostname.negative_length", sys(sethostname, UNMAPPED, -1));
    CHECK("setdomainname.negative_length", sys(setdomainname, UNMAPPED, -1));
    ENDING("vhangup.without_terminal", setsid(), _exit(sys(vhangup) ? errno : 0));
    REFUSED("acct.missing_file", sys(acct, "absent"));
    REFUSED("swapon.missing_file", sys(swapon, "absent", 0));
    REFUSED("swapoff.missing_file", sys(swapoff, "absent"));
    REFUSED("syslog.unknown_action", sys(syslog, 99, NULL, 0));
    REFUSED("init_module.no_image", sys(init_module, NULL, 0, ""));
    REFUSED("finit_module.closed", sys(finit_module, CLOSED_FD, "", 0));
    REFUSED("delete_module.name_unmapped", sys(delete_module, UNMAPPED, 0));
    REFUSED("kexec_load.unknown_flags", sys(kexec_load, 0, 0, NULL, -1L));
    REFUSED("kexec_file_load.unknown_flags",
            sys(kexec_file_load, CLOSED_FD, CLOSED_FD, 0, NULL, -1L));
    REFUSED("quotactl.missing_device", sys(quotactl, 0, "absent", 0, NULL));
    REFUSED("lookup_dcookie.unknown", sys(lookup_dcookie, 0, NULL, 0));
}

SCENARIO(mounts)
{
    enum { SYS_quotactl_fd = 443 };
    make_file("file", "", 0644);
    CHECK("chroot.missing", sys(chroot, "absent"));
    CHECK("chroot.file", sys(chroot, "file"));
    CHECK("chroot.unmapped", sys(chroot, UNMAPPED));
    ENDING("chroot.folder", _exit(sys(chroot, ".") ? errno : 0));
    CHECK("mount.missing_target", sys(mount, "none", "absent", "no-such-type", 0, NULL));
    CHECK("mount.unknown_type", sys(mount, "none", ".", "no-such-type", 0, NULL));
    CHECK("mount.type_unmapped", sys(mount, "none", ".", UNMAPPED, 0, NULL));
    CHECK("umount2.missing", sys(umount2, "absent", 0));
    CHECK("umount2.unknown_flag", sys(umount2, "file", UNKNOWN_FLAG));
    CHECK("umount2.not_mounted", sys(umount2, "file", 0));
    REFUSED("pivot_root.missing", sys(pivot_root, "absent", "absent"));
    CHECK("fsopen.unknown_type", sys(fsopen, "no-such-type", 0));
    CHECK("fsconfig.negative_descriptor", sys(fsconfig, -1, 0));
    REFUSED("fsmount.closed", sys(fsmount, CLOSED_FD, 0, 0));
    CHECK("fspick.missing", sys(fspick, CWD, "absent", 0));
    CHECK("move_mount.missing", sys(move_mount, CWD, "absent", CWD, "absent", 0));
    CHECK("mount_setattr.size_0", sys(mount_setattr, CWD, "absent", 0, scratch, 0));
    TEXT("open_tree.is_like_o_path", status_flags(sys(open_tree, CWD, "file", 0)));
    OK("open_tree.missing", sys(open_tree, CWD, "absent", 0));
    OK("name_to_handle_at.missing", sys(name_to_handle_at, CWD, "absent", scratch, INT(0), 0));
    REFUSED("open_by_handle_at.empty_handle", sys(open_by_handle_at, CWD, scratch, O_RDONLY));
    REFUSED("quotactl_fd.closed", sys(quotactl_fd, CLOSED_FD));
}
