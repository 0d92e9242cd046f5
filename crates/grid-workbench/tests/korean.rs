//! How the language is chosen, and that Korean output has no English left in it.

use std::sync::LazyLock;

use grid_testkit::{Binary, Output, fixtures};
use pretty_assertions::assert_eq;
use regex_lite::Regex;

static KNIGHTS: LazyLock<Binary> = LazyLock::new(|| Binary::build("knights"));
static PUZZLES: LazyLock<[(&str, Binary); 3]> =
    LazyLock::new(|| ["knights", "maze-runner", "moon-keys"].map(|it| (it, Binary::build(it))));

fn example() -> String {
    fixtures::path("knights/example.in").to_str().unwrap().into()
}

fn is_korean(text: &str) -> bool {
    text.contains(|ch| ('가'..='힣').contains(&ch))
}

/// Takes any English word of three letters or more for a leak, unless it is a name or is quoted.
fn assert_all_korean(text: &str) {
    static NO_PROSE: LazyLock<Regex> = LazyLock::new(|| {
        let (quoted, names) = ("`[^`]*`|'[^']*'", r"--[a-z-]+|<stdin>|가진 열쇠 .*|사용법: .*");
        // Excerpts of an input, rows of a board or an input, and ids on a line of their own.
        let lines = r"^ +\d+ \|.*|^ {4}.*|^[a-z-]+$";
        Regex::new(&format!("(?m){lines}|{quoted}|{names}")).unwrap()
    });
    static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new("[a-z]{3}").unwrap());
    assert!(is_korean(text) && !WORD.is_match(&NO_PROSE.replace_all(text, "")), "{text}");
}

#[test]
fn lang_may_stand_anywhere_and_the_last_one_counts() {
    let file = example();
    for args in [
        &["--lang", "ko", "check", &file][..],
        &["--lang=ko", "check", &file],
        &["check", "--lang", "ko", &file],
        &["--lang", "en", "check", "--lang", "en", &file, "--lang=ko"],
    ] {
        assert!(KNIGHTS.run(args, "").success().ends_with("제한에 맞습니다\n"), "{args:?}");
    }
    assert_eq!(KNIGHTS.run(&["--lang", "ko", &file], "").success(), "3\n");
    assert!(KNIGHTS.run(&["--", "--lang=ko"], "").stderr.contains("there is no such file"));
    assert!(KNIGHTS.run(&["--lang", "fr", "check"], "").stderr.contains("invalid value 'fr'"));
}

#[test]
fn the_system_chooses_unless_lang_does() {
    const KO: &str = "ko_KR.UTF-8";
    for ([all, messages, lang], args, expected) in [
        (["", "", KO], &[][..], true),
        (["", KO, "C"], &[], true),
        (["C", KO, KO], &[], false),
        (["", "", "fr_FR.UTF-8"], &[], false),
        ([KO, KO, KO], &["--lang", "en"], false),
    ] {
        let variables = [("LC_ALL", all), ("LC_MESSAGES", messages), ("LANG", lang)];
        let refusal = Output::of(KNIGHTS.command(args).envs(variables)).stderr;
        assert_eq!(is_korean(&refusal), expected, "{variables:?} {args:?}: {refusal}");
    }
}

#[test]
fn input_errors_are_korean() {
    for (puzzle, binary) in *PUZZLES {
        for (_, input) in fixtures::inputs(&format!("refusals/{puzzle}")) {
            assert_all_korean(&binary.run(&["--lang", "ko"], input).stderr);
        }
    }
}

#[test]
fn checks_traces_and_mistakes_are_korean() {
    for (puzzle, binary) in *PUZZLES {
        assert_all_korean(&binary.run(&["mistakes", "--lang", "ko"], "").success());
        for (_, input) in fixtures::inputs(puzzle).into_iter().filter(|(_, it)| it.len() < 300) {
            assert_all_korean(&binary.run(&["check", "--lang", "ko"], &input).stdout);
            assert_all_korean(&binary.run(&["trace", "--lang", "ko"], &input).success());
        }
    }
}

#[test]
fn a_users_text_is_not_translated_and_its_caret_lines_up() {
    let missing = KNIGHTS.run(&["--lang", "ko", "the side L"], "").stderr;
    assert_eq!(missing, "오류: the side L: 파일이 없습니다.\n");
    let refusal = KNIGHTS.run(&["--lang", "ko"], "3 1 1\n0 함정 0").stderr;
    assert!(refusal.ends_with(" 2 | 0 함정 0\n   |   ^^^^\n"), "{refusal}");
}

#[test]
fn an_error_and_its_cause_are_both_korean() {
    let error = KNIGHTS.run(&["trace", &example(), "-o", "없음/a", "--lang", "ko"], "").stderr;
    assert_eq!(error, "오류: 없음/a 경로에 쓸 수 없습니다: 그런 파일이나 폴더가 없습니다.\n");
}

#[test]
fn usage_errors_are_korean() {
    for (args, expected) in [
        (&["--case"][..], "'--cases'의 오타"),
        (&["judge"], "인자가 빠졌습니다"),
        (&["judge", "a", "-j0"], "1..64 범위"),
        (&["judge", "a", "-c", "b"], "함께 쓸 수 없는"),
        (&["check", "--cases", "--cases"], "한 번만"),
        (&["gen", "x"], "정수를 쓰세요"),
        (&["trace", "--steps"], "값이 빠졌습니다"),
        (&["trace", "--steps", "2..1"], "시작보다 앞섭니다"),
    ] {
        let output = KNIGHTS.run(&[&["--lang", "ko"], args].concat(), "");
        assert!(output.status == 2 && output.stderr.contains(expected), "{output:#?}");
        assert_all_korean(&output.stderr);
    }
}

#[test]
fn the_parsers_words_in_help_are_korean() {
    let calls = [&["-h"][..], &["trace", "-h"], &["trace", "--help"]];
    let help = calls.map(|args| KNIGHTS.run(&[args, &["--lang", "ko"]].concat(), "").success());
    let english =
        "Usage:|Commands:|Arguments:|Options:|Print (help|version)|see |values:|default: -";
    let help = help.concat();
    assert!(help.contains("사용법:") && !Regex::new(english).unwrap().is_match(&help), "{help}");
}
