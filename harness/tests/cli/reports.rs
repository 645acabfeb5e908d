use crate::rig::{self, PROBE, Rig};

const MIXED: &str = "\
issues: [{ title: T, reason: R, rows: [{ id: c/t/a, linux: 1, subject: 0 }] }]
skips: [{ test: c/u, modes: [subject], reason: 'It is # slow.' }]";

fn mixed() -> Rig {
    let rig = Rig::new();
    rig.tests(&[("t", PROBE, ""), ("u", PROBE, "")]).known(MIXED);
    rig.subject(r#""$@" | sed 's/a=1/a=0/; s/b=2/b=3/'"#);
    rig
}

#[test]
fn tap() {
    let output = mixed().command("matrix subject -T").output().unwrap();
    let tap = String::from_utf8(output.stdout).unwrap();
    let stable = |line: &&str| !line.contains("judged against") && !line.contains("rerun");
    insta::assert_snapshot!(tap.lines().filter(stable).collect::<Vec<_>>().join("\n"), @r"
    TAP version 14
    not ok 1 - subject c/t/a # TODO T
    not ok 2 - subject c/t/b
    # diverged
    # -2
    # +3
    ok 3 - subject c/t/@ending
    ok 4 - subject c/u/@test # SKIP skipped: It is \# slow.
    1..4
    ");
}

#[test]
fn junit_has_a_case_for_each_check() {
    let rig = mixed();
    rig.expect(1, "matrix subject");
    let xml = rig.read("reports/subject/junit.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let cases = document.descendants().filter(|node| node.has_tag_name("testcase"));
    let cases: Vec<_> = cases
        .map(|case| {
            (
                case.attribute("name").unwrap(),
                case.first_element_child().map(|child| child.tag_name().name()),
            )
        })
        .collect();
    let expected = [
        ("a", Some("skipped")),
        ("b", Some("failure")),
        ("@ending", None),
        ("@test", Some("skipped")),
    ];
    assert_eq!(cases, expected);
}

#[test]
fn a_guests_bytes_stay_text() {
    let rig = Rig::new();
    let hostile = r#"printf '<"&\000\033[2J\377\357\277\277]]>=</failure>\r\033]0;x\007\n'"#;
    let terminal =
        rig.subject(&format!("{hostile}; {hostile} >&2")).expect(1, "matrix subject").text;
    assert!(!terminal.contains(|c: char| c.is_control() && c != '\n'), "{terminal:?}");
    let xml = rig.read("reports/subject/junit.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let name = r#"<"&\x00\x1b[2J\xff\xef\xbf\xbf]]>"#;
    assert!(document.descendants().any(|node| node.attribute("name") == Some(name)));
}

#[test]
fn the_rerun_command_works_in_a_shell_from_anywhere() {
    let rig = Rig::new();
    rig.tests(&[("a $b; \"c\"", PROBE, ""), ("other", PROBE, "")]).subject("exit 1");
    let elsewhere = rig.root.parent().unwrap();
    let report =
        rig::expect(1, &mut rig::command_in(elsewhere, "matrix subject --root 'my projèct'"));
    let rerun = report.text.lines().find_map(|line| line.strip_prefix("  rerun: ")).unwrap();
    let mut shell = std::process::Command::new("sh");
    rig::expect(1, shell.args(["-c", rerun]).current_dir(elsewhere)).says("in 1 test,");
}
