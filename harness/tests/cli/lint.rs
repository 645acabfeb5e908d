use crate::rig::{self, PROBE, Rig};

fn tidy() -> Rig {
    let rig = Rig::new();
    rig.expect(0, "record reference");
    rig.expect(0, "record baseline subject");
    rig.expect(0, "lint").says("0 problems");
    rig
}

#[test]
fn known_issues() {
    let rig = tidy();
    let row = "{ id: c/t/b, linux: 2, subject: 3 }";
    for (keys, rows, finding) in [
        ("", row.replace("c/t", "c/gone"), "subject.yaml:5: `c/gone/b` matches no check"),
        ("", row.replace("t/b", "t/z*"), "`c/t/z*` matches no check"),
        ("", row.replace("t/b", "t/z"), "another value for Linux"),
        ("", row.replace('2', "9"), "another value for Linux"),
        ("", format!("{row}, {row}"), "overlaps"),
        ("", format!("{row}, {}", row.replace("/t/", "/*/")), "overlaps"),
        ("review: 2001-01-01", row.to_owned(), "subject.yaml:4: this review is overdue"),
    ] {
        rig.known(&format!("issues:\n- title: T\n  reason: R\n  {keys}\n  rows: [{rows}]\n"));
        rig.expect(1, "lint").says(finding).says("1 problem ");
    }
    rig.known("quarantines: [{ test: c/gone, reason: R }]")
        .expect(1, "lint")
        .says("matches no test");
    rig.known("skips: [{ test: c/t, reason: R, modes: [linux, subject] }]");
    rig.expect(1, "lint").says("skipped in every mode");
}

#[test]
fn recordings_and_baselines_follow_the_tests() {
    let rig = tidy();
    rig.tests(&[("t", "echo a=2", "")]).expect(1, "lint").says("the test has changed");
    let findings = rig.tests(&[("u", PROBE, "")]).expect(1, "lint");
    findings.says("t.yaml: this recording is orphaned").says("c/u on linux: it has no recording");
    findings.says("c/t is listed, and is gone").says("c/u is not listed");
}

#[test]
fn baselines_are_measured_and_read() {
    let rig = tidy();
    let mut command = rig.command("record baseline subject");
    rig::expect(0, command.env("MATRIX_HOST_CLASS_OVERRIDE", "apple-m1-m2"));
    rig.write("baselines/subject/linux-amd64/c.yaml", "");
    rig.expect(1, "lint").says("not measured on apple-m1-m2").says("linux-amd64");
}
