use crate::rig::{self, PROBE, Rig};

const CORPUS: &str = "corpus/c/corpus.toml";
const MATRIX: &str = "corpus/matrix.toml";
const KNOWN: &str = "known-issues/subject.yaml";

#[test]
fn mistakes_point_at_their_line() {
    let test = |keys: &str| format!("\n[[test]]\nname = 't'\nprogram = 't.sh'\n{keys}\n");
    let matrix = rig::matrix;
    for (file, text, line, cause) in [
        (CORPUS, test("timout = 1"), 5, "unknown field `timout`"),
        (CORPUS, test("timeout = -1"), 5, "seconds"),
        (CORPUS, test("exit = 256"), 5, "256"),
        (CORPUS, test("format = 'xml'"), 5, "observe"),
        (CORPUS, test("pattern = '('"), 5, "unclosed group"),
        (CORPUS, test("files = { '../x' = '' }"), 5, "inside the working folder"),
        (CORPUS, test("files = { x = { form = 'y' } }"), 5, "unknown field `form`"),
        (CORPUS, test("normalise = [{ replace = 'x' }]"), 5, "with"),
        (CORPUS, test("").replace("t.sh", "gone"), 2, "no file"),
        (CORPUS, test("").replace("'t'", "'../t'"), 3, "not a usable name"),
        (CORPUS, test("") + &test(""), 7, "two tests"),
        (CORPUS, "\nsources = '*.c'".to_owned(), 2, "matches no file"),
        (CORPUS, String::new(), 1, "no test"),
        (MATRIX, matrix("refrence = 'linux'"), 9, "unknown field `refrence`"),
        (MATRIX, matrix("reference = 'linus'"), 9, "no mode `linus`"),
        (MATRIX, matrix("reference = 'subject'"), 9, "real Linux"),
        (MATRIX, matrix("corpora = ['d']"), 9, "no corpus `d`"),
        (MATRIX, matrix("").replace("{args}", "{arg}"), 8, "{arg}"),
        (KNOWN, "\nxfail: []".to_owned(), 2, "unknown field `xfail`"),
        (KNOWN, "skips:\n- test: c/t\n  reason: R\n  modes: [subjekt]".to_owned(), 4, "no mode"),
        (
            KNOWN,
            "# é\nissues:\n- title: T\n  rows:\n  - { id: x, linux: a }".to_owned(),
            5,
            "subject",
        ),
    ] {
        let rig = Rig::new();
        rig.write(file, &text)
            .expect(2, "matrix subject")
            .says(&format!("{file}:{line}:"))
            .says(cause);
    }
}

#[test]
fn files_saved_on_windows_mean_the_same() {
    let rig = Rig::new();
    rig.tests(&[("t", "echo b=2; echo \"in=$(od -An -c)\"", "stdin = '''\nx\ny\n'''")]);
    rig.known(
        "issues:\n- title: T\n  reason: R\n  rows:\n  - id: c/t/b\n    linux: 2\n    subject: 3\n",
    );
    rig.subject(r#""$@" | sed s/b=2/b=3/"#).expect(0, "record reference");
    for file in [CORPUS, MATRIX, KNOWN, "baselines/reference/linux/c/t.yaml"] {
        rig.write(file, &format!("\u{feff}\r\n{}", rig.read(file).replace('\n', "\r\n")));
    }
    assert_eq!(rig.judge(0, ""), ["c/t/b known"]);
    rig.expect(0, "lint");
    rig.write("subject.sh", "#!/bin/sh\r\n")
        .expect(2, "matrix subject")
        .says("subject.sh:1: this script has CRLF");
    std::fs::write(rig.root.join(KNOWN), b"#\n# caf\xe9\n").unwrap();
    rig.expect(2, "lint").says("subject.yaml:2: this is not UTF-8");
}

#[test]
fn selection() {
    let rig = Rig::new();
    rig.tests(&[("open", PROBE, ""), ("openat", PROBE, ""), ("read", PROBE, "")]);
    rig.write(
        "corpus/big/corpus.toml",
        "default = false\n[[test]]\nname = 'open'\nprogram = '../c/open.sh'",
    );
    for (options, ids) in [
        ("", "c/open c/openat c/read"),
        ("-f open", "c/open c/openat"),
        ("-f c/open", "c/open"),
        ("-f c/open/a", "c/open"),
        ("-f 'c/*at' -f rea", "c/openat c/read"),
        ("--corpus big", "big/open"),
        ("-f big/open", "big/open"),
    ] {
        let listed = rig.expect(0, &format!("matrix subject -l {options}")).text;
        assert_eq!(listed.trim().replace('\n', " "), ids);
    }
    for line in [
        "matrix subject -f nothing",
        "matrix all -f nothing",
        "matrix subject --corpus d",
        "matrix x",
    ] {
        rig.expect(2, line);
    }
}

#[test]
fn an_absent_subject_is_a_skip_unless_it_is_required() {
    let rig = Rig::new();
    std::fs::remove_file(rig.root.join("subject.sh")).unwrap();
    rig.expect(77, "matrix subject").says("./subject.sh is not an executable file");
    rig.expect(0, "matrix subject linux");
    rig.expect(3, "matrix subject linux --require");
    rig.expect(77, "doctor").says("missing");
}

#[test]
fn init_makes_a_project_that_has_the_built_in_tests() {
    let folder = tempfile::tempdir().unwrap();
    let run = |status, line| rig::expect(status, &mut rig::command_in(folder.path(), line));
    run(2, "record reference").says("harness init");
    run(0, "init -- 'my \"emu\"' --root {sysroot}");
    run(0, "matrix all -l").says("syscalls/launch/contract").says("busybox/");
    run(0, "lint");
    run(2, "init").says("exists");
}
