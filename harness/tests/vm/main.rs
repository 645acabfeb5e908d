//! The VM runner and its fixtures, against real QEMU and real kernels.

mod alpine;
mod alpine_mirror;
mod faults;
mod images;
mod jobs;
mod packages;
mod rig;
mod toolchain;

use harness::{
    error::Absent,
    fixtures::{Packages, tool},
    run::vm::{FileSystem, VmOptions, VmRunner},
};
use libtest_mimic::{Arguments, Trial};

/// One trial for each case, ignored with the reason if `$needs` is not met.
macro_rules! trials {
    ($needs:expr => $($case:path),* $(,)?) => {
        vec![$(trial(stringify!($case), $case, &$needs)),*]
    };
}

fn trial(name: &str, case: fn(), needs: &Result<(), Absent>) -> Trial {
    let required = std::env::var_os("HARNESS_REQUIRE").is_some_and(|value| value == "1");
    let needs = needs.clone();
    let reason = needs.clone().err().map(|absent| absent.what).unwrap_or_default();
    let ignored = needs.is_err() && !required;
    Trial::test(name, move || Ok(needs.map(|()| case())?))
        .with_kind(reason)
        .with_ignored_flag(ignored)
}

fn main() {
    faults::be_the_victim_if_asked();
    let program = |name| tool::find(name, "install it").map(drop);
    let arm = VmRunner::available(&rig::debian());
    let x86 = VmRunner::available(&rig::image("debian-13-x86_64"));
    let ext4 = VmRunner::available_with(
        &rig::debian(),
        &VmOptions { filesystem: FileSystem::Ext4, ..rig::options() },
    );
    let mirror = program("curl").and(program("openssl"));
    let trials = [
        trials![arm =>
            faults::a_hang_is_blamed_on_its_job,
            faults::a_panic_is_blamed_on_its_job,
            faults::a_failed_boot_shows_the_console,
            faults::a_damaged_snapshot_is_made_again,
            images::debian_12,
            images::a_users_own_kernel_and_root,
            images::a_wrapper_starts_each_job,
            images::vfkit_and_a_translator,
            jobs::endings,
            jobs::arguments_input_and_files_arrive_whole,
            jobs::a_job_sees_its_own_program_and_no_other,
            jobs::nothing_reaches_the_next_job,
            jobs::copies_of_a_snapshot_differ_in_randomness,
            jobs::endless_output_is_cut,
            jobs::a_fork_bomb_and_a_memory_hog_end_alone,
            jobs::threads_share_machines_and_more_trees_than_slots,
            jobs::profiles_change_the_machine,
            toolchain::each_way_of_linking_gives_what_it_says,
            toolchain::a_compile_error_is_the_users_and_a_warning_is_none,
        ],
        trials![arm.clone().and(program("ps")) =>
            faults::a_killed_qemu_is_replaced,
            faults::nothing_outlives_a_killed_harness,
        ],
        trials![Packages::available(&rig::debian()) => packages::a_mirror_past_the_recording_is_not_judged],
        trials![x86 => images::x86_64],
        trials![ext4 => jobs::each_file_system_is_real_and_starts_empty],
        trials![mirror =>
            alpine::a_bad_download_is_named_and_not_kept,
            alpine::only_alpines_keys_are_trusted_by_default,
        ],
        trials![arm.clone().and(mirror).and(program("xz")) => alpine::boots_and_runs_a_package],
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flatten().collect()).exit();
}
