//! Joins the subsystems' rows into one table, at compile time.

use super::Row;

const SUBSYSTEMS: &[&[Row]] = &[
    crate::fs::aio::ROWS,
    crate::fs::attribute::ROWS,
    crate::fs::descriptor::ROWS,
    crate::fs::entry::ROWS,
    crate::fs::event::ROWS,
    crate::fs::io::ROWS,
    crate::fs::mount::ROWS,
    crate::fs::status::ROWS,
    crate::identity::calls::ROWS,
    crate::ipc::ROWS,
    crate::socket::ROWS,
    crate::system::ROWS,
    crate::process::ROWS,
    crate::futex::ROWS,
    crate::memory::ROWS,
    crate::schedule::ROWS,
    crate::signal::ROWS,
    crate::time::ROWS,
];

/// One more than the highest number in Linux 6.12.
const LENGTH: usize = 463;

static TABLE: [Option<&Row>; LENGTH] = {
    let mut table = [None; LENGTH];
    let mut subsystems = SUBSYSTEMS;
    while let [first, later @ ..] = subsystems {
        let mut rows = *first;
        while let [row, rest @ ..] = rows {
            assert!(table[row.number as usize].is_none(), "two rows have the same number");
            table[row.number as usize] = Some(row);
            rows = rest;
        }
        subsystems = later;
    }
    table
};

pub fn lookup(number: u32) -> Option<&'static Row> {
    *TABLE.get(number as usize)?
}

/// Every row, by ascending number.
pub fn rows() -> impl Iterator<Item = &'static Row> {
    TABLE.iter().flatten().copied()
}
