//! The machine as a whole: its names, its log, its randomness, its keys and its security modules.

use elfuse_abi::system::*;
use elfuse_abi::{Errno, SysResult};
use elfuse_host::{Addr, Ptr, keys, system as host};
use zerocopy::FromZeros;

crate::syscall::syscalls! {
    58 vhangup => host::vhangup;
    104 kexec_load => not_permitted, partial "always EPERM: an AArch64 kernel is of no use to the host";
    105 init_module => not_permitted, partial "always EPERM: an AArch64 module is of no use to the host";
    106 delete_module => host::delete_module;
    116 syslog => host::syslog;
    142 reboot => host::reboot;
    160 uname => uname;
    161 sethostname => host::sethostname;
    162 setdomainname => host::setdomainname;
    179 sysinfo => host::sysinfo;
    217 add_key => keys::add_key;
    218 request_key => keys::request_key;
    219 keyctl => keys::keyctl;
    241 perf_event_open => access_denied, partial "always EACCES, as at perf_event_paranoid 3: the counters would measure the emulator";
    273 finit_module => not_permitted, partial "always EPERM: an AArch64 module is of no use to the host";
    278 getrandom => host::getrandom;
    280 bpf => not_permitted, partial "always EPERM, as under unprivileged_bpf_disabled";
    294 kexec_file_load => not_permitted, partial "always EPERM: an AArch64 kernel is of no use to the host";
    444 landlock_create_ruleset => landlock_create_ruleset;
    445 landlock_add_rule => host::landlock_add_rule;
    446 landlock_restrict_self => host::landlock_restrict_self, partial "execve works only if the rules let the emulator's own program run";
    459 lsm_get_self_attr => host::lsm_get_self_attr;
    460 lsm_set_self_attr => host::lsm_set_self_attr;
    461 lsm_list_modules => host::lsm_list_modules;
}

fn not_permitted() -> SysResult {
    Err(Errno::EPERM)
}

fn access_denied() -> SysResult {
    Err(Errno::EACCES)
}

fn uname(out: Ptr<UtsName>) -> SysResult {
    let mut names = UtsName::new_zeroed();
    host::uname(&mut names)?;
    // The host shares the guest's personality, which may ask for an old-style release.
    let release = if names.release.starts_with(b"2.6.") { RELEASE_AS_2_6 } else { RELEASE };
    [names.system, names.release, names.version, names.machine] =
        [SYSTEM_NAME, release, VERSION, MACHINE].map(name_field);
    out.write(&names).map(|()| 0)
}

fn name_field(text: &str) -> NameField {
    let mut field = NameField::new_zeroed();
    field[..text.len()].copy_from_slice(text.as_bytes());
    field
}

fn landlock_create_ruleset(rules: Addr, size: usize, flags: u32) -> SysResult {
    const ASK_FOR_VERSION: u32 = 1;

    Errno::EINVAL.when(flags > ASK_FOR_VERSION)?;
    let result = host::landlock_create_ruleset(rules, size, flags)?;
    Ok(if flags == ASK_FOR_VERSION { result.min(LANDLOCK_VERSION) } else { result })
}
