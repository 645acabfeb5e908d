//! The sysroot and the pretended identity, which no real kernel has to compare with.

use crate::rig::{Shell, build};

crate::cases![
    the_sysroot_comes_first_and_the_host_second,
    links_stay_inside_the_sysroot,
    the_guest_sees_its_own_paths,
    new_files_go_where_their_folder_is,
    a_chroot_hides_the_host_and_survives_exec,
    fakeroot_remembers_owners,
    fakeroot_can_be_given_up,
    a_shown_user_has_no_privileges,
];

const MISSING: &str = "No such file or directory\n";
const REFUSED: &str = "Operation not permitted\n";

/// Runs `script` beside a sysroot `root`, with `$inside` running `errands.c` in it.
#[track_caller]
fn check(script: &str, expected: &str) {
    const SET_UP: &str = "mkdir -p root/etc root/usr/lib root/proc
        echo guest >root/etc/passwd; echo host >outside
        cp $guest root/errands; ln -s usr/lib root/lib
        inside=\"$elfuse --sysroot root /errands\"";

    let shell = Shell::new(build("errands.c", &[]));
    shell.run_with_file(&format!("{SET_UP}\n{script}"), &[]).printed(expected);
}

fn the_sysroot_comes_first_and_the_host_second() {
    check(
        "$inside read /etc/passwd read $PWD/outside read /proc/self/comm",
        "guest\nhost\nerrands\n",
    );
}

fn links_stay_inside_the_sysroot() {
    let script = "ln -s /etc/passwd root/absolute; ln -s ../../../../etc/passwd root/climbing
        ln -s $PWD/outside root/outward
        $inside read /absolute read /climbing read /outward";
    check(script, &format!("guest\nguest\n{MISSING}"));
}

fn the_guest_sees_its_own_paths() {
    check(
        "$inside enter /lib link /proc/self/cwd link /proc/self/exe make new link /proc/self/fd/3",
        "/usr/lib\n/usr/lib\n/errands\n/usr/lib/new\n",
    );
    check("$inside peer /etc/socket; ls root/etc", "/etc/socket 14\npasswd\nsocket\n");
}

fn new_files_go_where_their_folder_is() {
    check(
        "$inside make /lib/one make $PWD/two; ls root/usr/lib/one two",
        "root/usr/lib/one\ntwo\n",
    );
    check("mkdir -m 555 root/tmp; $inside make /tmp/$$; ls /tmp | grep -cx $$", "1\n");
}

fn a_chroot_hides_the_host_and_survives_exec() {
    let errands = "chroot root exec /errands read /../etc/passwd read $PWD/outside";
    check(&format!("$elfuse --fakeroot $guest {errands}"), &format!("guest\n{MISSING}"));
    check("$elfuse $guest chroot root", REFUSED);
}

fn fakeroot_remembers_owners() {
    // Not every file system has users' attributes, and without them the call must say so.
    let script = "$elfuse --fakeroot $guest make new owner new give new >first
        $elfuse --fakeroot $guest owner new >>first
        tr '\\n' ' ' <first | grep -cEx '0:0 (12:34|Not supported 0:0) '";
    check(script, "1\n");
}

fn fakeroot_can_be_given_up() {
    let errands = "become 7 exec $guest become 0 give outside";
    check(&format!("$elfuse --fakeroot $guest {errands}"), &format!("7\n{REFUSED}{REFUSED}"));
}

fn a_shown_user_has_no_privileges() {
    let errands = "owner outside become 0 give outside";
    check(&format!("$elfuse --user 5:6 $guest {errands}"), &format!("5:6\n{REFUSED}{REFUSED}"));
}
