//! Endings as values.

use crate::run::Ending;

/// Linux's signals from number 1 on. AArch64 and x86-64 number them alike.
const SIGNALS: &str = "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM \
                       STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS";

pub fn signal_number(name: &str) -> Option<u8> {
    let name = name.strip_prefix("SIG")?;
    (1..).zip(SIGNALS.split(' ')).find(|&(_, known)| known == name).map(|(number, _)| number)
}

/// Leaves out whatever varies between runs, so that a known issue can pin the text.
pub fn describe_ending(ending: &Ending) -> String {
    match ending {
        Ending::Exit(code) => format!("exit {code}"),
        Ending::Signal(number) => {
            match (1..).zip(SIGNALS.split(' ')).find(|(known, _)| known == number) {
                Some((_, name)) => format!("signal SIG{name}"),
                None => format!("signal {number}"),
            }
        }
        Ending::Timeout => "timeout".to_owned(),
        Ending::OverLimit(limit) => format!("stopped: {limit}"),
        Ending::NotStarted(_) => "not started".to_owned(),
        Ending::MachineLost { .. } => "machine lost".to_owned(),
    }
}

/// Whether a described ending is the program's own doing, and not the runner's.
pub fn ran_to_its_end(described: &str) -> bool {
    described.starts_with("exit ") || described.starts_with("signal ")
}
