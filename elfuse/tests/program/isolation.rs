//! The guest and the emulator share a process, yet neither may notice the other.

use crate::rig::shell;

crate::cases![
    the_guest_inherits_only_what_its_parent_gave,
    the_hosts_loader_ignores_the_guests_variables,
    a_closed_standard_descriptor_stays_closed,
    an_unlimited_stack_moves_nothing_into_the_guests_way,
    exec_needs_no_free_descriptor,
    the_emulators_memory_is_out_of_reach,
];

fn the_guest_inherits_only_what_its_parent_gave() {
    let once = "blocked 0 ignored 400\n0\n1\n2\nONLY=this\n";
    let look = "signals descriptors environment";
    shell(&format!("trap '' SEGV; env -i ONLY=this $elfuse $guest {look} exec {look}"))
        .printed(&once.repeat(2));
}

fn the_hosts_loader_ignores_the_guests_variables() {
    shell(
        "$elfuse --clear-env --env LD_PRELOAD=/absent --env LD_DEBUG=all $guest exec environment",
    )
    .printed("LD_PRELOAD=/absent\nLD_DEBUG=all\n");
}

fn a_closed_standard_descriptor_stays_closed() {
    shell("$elfuse $guest descriptors exec descriptors <&-").printed("1\n2\n1\n2\n");
}

fn an_unlimited_stack_moves_nothing_into_the_guests_way() {
    // Only where the hard limit allows it can the soft one be lifted.
    let ran =
        shell("ulimit -s $(ulimit -Hs); ulimit -s; $elfuse $guest stack-limit exec stack-limit");
    let (limit, _) = ran.stdout.split_once('\n').unwrap();
    let seen = if limit == "unlimited" { "unlimited" } else { "limited" };
    ran.printed(&format!("{limit}\n{seen}\n{seen}\n"));
    shell("setarch --addr-compat-layout $elfuse $guest exec name").printed("exec\n");
}

fn exec_needs_no_free_descriptor() {
    shell("ulimit -Sn 20; $elfuse $guest fill-descriptors exec descriptors").printed("0\n1\n2\n");
}

fn the_emulators_memory_is_out_of_reach() {
    let script = "mkfifo in; $elfuse $guest name trample <in >out & exec 3>in
        until [ -s out ]; do :; done
        grep -m 1 'rw-p.*/elfuse$' /proc/$!/maps >&3; exec 3>&-; wait $! && tail -n 1 out";
    shell(script).printed("6 refused\n");
}
