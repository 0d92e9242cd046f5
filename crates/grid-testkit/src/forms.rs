//! Tests that every golden input parses the same in each form that people save or paste it in.

use grid_judge::Puzzle;
use itertools::Itertools;
use libtest_mimic::Trial;
use pretty_assertions::assert_str_eq;

use crate::{fixtures, parse, trial};

type Form = (&'static str, fn(&str) -> Vec<u8>);

/// In UTF-16, `가` and `글` have a zero low byte where ASCII has a zero high byte, so they can
/// mislead a guess of the byte order.
const HANGUL_TITLE: &str = "가장긴글에서가져온띄어쓰기가하나도없는예제입력";

const FOR_ALL: &[Form] = &[
    ("crlf", |text| text.replace('\n', "\r\n").into()),
    ("cr", |text| text.replace('\n', "\r").into()),
    ("utf-8-bom", |text| format!("\u{feff}{text}").into()),
    ("utf-16le", |text| utf16(&format!("\u{feff}{text}").replace('\n', "\r\n"), u16::to_le_bytes)),
    ("utf-16be", |text| utf16(&format!("\u{feff}입력\n{text}"), u16::to_be_bytes)),
    ("utf-16-without-bom", |text| utf16(text, u16::to_le_bytes)),
    ("utf-16le-under-hangul", |text| utf16(&format!("{HANGUL_TITLE}\r\n{text}"), u16::to_le_bytes)),
    ("utf-16be-under-hangul", |text| utf16(&format!("{HANGUL_TITLE}\n{text}"), u16::to_be_bytes)),
    ("no-final-newline", |text| text.trim_end().into()),
    ("ctrl-z", |text| format!("{text}\x1a\r\n").into()),
    ("ctrl-z-on-the-last-line", |text| format!("{}\x1a", text.trim_end()).into()),
    ("blank-lines", |text| format!("\n \n{}", text.replace('\n', "\n\n\t\n")).into()),
    ("indented", |text| each_line(text, |line| format!("    {line}"))),
    ("trailing-spaces", |text| each_line(text, |line| format!("{line}  \t"))),
    ("tabs", |text| text.replace(' ', "\t").into()),
    ("no-break-spaces", |text| each_line(text, |line| line.replace(' ', "\u{a0}") + "\u{a0}")),
    ("ideographic-spaces", |text| text.replace(' ', "\u{3000}").into()),
    ("zero-width-spaces", |text| {
        each_line(text, |it| format!("\u{200b}{}\u{200b}", it.replace(' ', " \u{200b}")))
    }),
    ("full-width", |text| text.chars().map(full_width).collect::<String>().into()),
    ("commas", |text| text.replace(' ', ",").into()),
    ("commas-and-spaces", |text| text.replace(' ', ", ").into()),
    ("semicolons", |text| each_line(text, |line| line.replace(' ', ";") + ";")),
    ("title-korean", |text| format!("예제 입력 1\n{text}").into()),
    ("title-with-colon", |text| format!("입력:\n{text}").into()),
    ("title-on-the-first-line", |text| format!("입력: {text}").into()),
    ("title-english", |text| format!("Input\n\n{text}").into()),
    ("title-cp949", |text| encoding_rs::EUC_KR.encode(&format!("예제 입력 1\r\n{text}")).0.into()),
    ("code-fence", |text| format!("### Sample Input 2\n```text\n{text}```\n").into()),
    ("heading-on-the-first-line", |text| format!("## Case #1: {text}").into()),
    ("quoted-lines", |text| each_line(text, |line| format!("\"{line}\""))),
    ("list-of-strings", |text| format!("{:?}", text.lines().collect_vec()).into()),
    ("slash-comments", |text| each_line(text, |line| format!("{line} // input: 1 2 (답)"))),
    ("slash-comments-unspaced", |text| each_line(text, |line| format!("{line}//1"))),
    ("slash-comment-lines", |text| each_line(text, |line| format!("// 1 2\n{line}"))),
    ("label-and-comment", |text| format!("입력: {}", text.replacen('\n', " // a: b\n", 1)).into()),
];

/// Ways to write a table, given its lines as values.
type Table = (&'static str, fn(&[Vec<String>]) -> String);

const TABLES: &[Table] = &[
    ("quoted-csv", |rows| table(rows, "\"", ",", ["", ""]).join("\r\n")),
    ("quoted-csv-with-a-margin", |rows| table(rows, "\"", ";", ["\"\";", ";\"\""]).join("\n")),
    ("python-lists", |rows| table(rows, "'", ", ", ["[", "]"]).join("\n")),
    ("python-tuples", |rows| table(rows, "'", ", ", ["(", "),  # a row"]).join("\n")),
    ("python-variable", |rows| {
        format!("data = [\n{}\n]", table(rows, "'", ", ", ["    [", "],"]).join("\n"))
    }),
    ("java-arrays", |rows| {
        format!("int[][] a = {{{}}};", table(rows, "", ", ", ["{", "}"]).join(", // a row\n"))
    }),
    ("java-new-arrays", |rows| table(rows, "'", ",", ["new char[] {", "},"]).join("\n")),
    ("java-lists", |rows| table(rows, "", ", ", ["List.of(", "),"]).join("\n")),
    ("nested-lists", |rows| format!("[{}]", table(rows, "", ", ", ["[", "]"]).join(", "))),
    ("labelled-lists", |rows| format!("Input: [{}]", table(rows, "\"", ",", ["[", "]"]).join(","))),
];

const FOR_NUMBERS: &[Form] = &[
    ("one-line", |text| text.replace('\n', " ").into()),
    ("one-line-with-commas", |text| text.split_whitespace().join(",").into()),
    ("one-line-list", |text| format!("[{}] # all", text.split_whitespace().join(", ")).into()),
    ("hash-comments", |text| each_line(text, |line| format!("{line}  # 2 more, [1]"))),
    ("hash-comments-unspaced", |text| each_line(text, |line| format!("{line}#1"))),
    ("hash-comment-lines", |text| each_line(text, |line| format!("{line}\n# 1 2"))),
];

const FOR_DRAWINGS: &[Form] = &[
    ("spaced-cells", |text| {
        format!("{}\n{}", text.lines().next().unwrap(), spaced(rows(text))).into()
    }),
    ("no-sizes", |text| rows(text).into()),
    ("no-sizes-spaced", |text| spaced(rows(text)).into()),
    ("no-sizes-titled", |text| format!("예제 입력 1\n```\n{}```", rows(text)).into()),
    ("no-sizes-named", |text| format!("Maze 2\n{}", rows(text)).into()),
    ("no-sizes-title-in-brackets", |text| format!("[Input]\n{}", rows(text)).into()),
    ("no-sizes-comments", |text| each_line(rows(text), |row| format!("{row} // test result"))),
    ("no-sizes-strings", |text| format!("{:?}", rows(text).lines().collect_vec()).into()),
    ("no-sizes-strings-with-comments", |text| each_line(rows(text), |row| format!("'{row}', # a"))),
    ("no-sizes-printed-strings", |text| format!("[{}]", rows(text).lines().join(", ")).into()),
];

/// Mazes with no sizes whose first row looks like a title, but must be read as a row: it has the
/// start, only the contest's letters, or letters like those of the other rows.
const WORDY_ROWS: [&str; 4] =
    ["Maze0\n....1\n", "Face1\n0....\n", "hint\n0HIN\n1T..\n", "vexq\n0Rw1\n"];

pub(crate) fn trials<P: Puzzle>() -> Vec<Trial> {
    let texts = || {
        fixtures::inputs(P::NAME).into_iter().map(|(name, it)| (name, parse::<P>(it).to_string()))
    };
    let is_numeric =
        texts().all(|(_, text)| text.chars().all(|ch| ch.is_ascii_digit() || ch.is_whitespace()));
    let test = |&(form, apply): &Form| {
        trial(format!("form::{form}"), move || {
            for (name, text) in texts().filter(|(_, text)| applies(form, text)) {
                assert_str_eq!(text, parse::<P>(apply(&text)).to_string(), "{name}");
            }
        })
    };
    let test_table = |&(form, write): &Table| {
        trial(format!("form::{form}"), move || {
            for (name, text) in texts() {
                let values = values(&text, is_numeric);
                // A drawing is read with its sizes and without them.
                for skipped in 0..=usize::from(!is_numeric) {
                    let written = write(&values[skipped..]);
                    assert_str_eq!(text, parse::<P>(written).to_string(), "{name}");
                }
            }
        })
    };
    let test_words = trial("form::first-rows-that-spell-words", || {
        for rows in WORDY_ROWS {
            assert_str_eq!(rows, self::rows(&parse::<P>(rows).to_string()));
        }
    });
    let forms = FOR_ALL.iter().chain(if is_numeric { FOR_NUMBERS } else { FOR_DRAWINGS });
    forms
        .map(test)
        .chain(TABLES.iter().map(test_table))
        .chain((!is_numeric).then_some(test_words))
        .collect()
}

fn applies(form: &str, text: &str) -> bool {
    if form.starts_with("one-line") {
        // A single line with fewer than nine numbers is read as a header with a typo.
        text.split_whitespace().count() >= 9
    } else if form.contains("strings") {
        // A list of single values is taken for one row.
        text.lines().all(|line| line.len() > 1)
    } else if form == "no-sizes-titled" {
        // Above a grid of one column, the `1` in the title could be a row.
        rows(text).lines().all(|row| row.len() > 1)
    } else {
        true
    }
}

/// The numbers or cells of each line.
fn values(text: &str, is_numeric: bool) -> Vec<Vec<String>> {
    let split = |(index, line): (usize, &str)| {
        if is_numeric || index == 0 {
            line.split(' ').map(String::from).collect()
        } else {
            line.chars().map(String::from).collect()
        }
    };
    text.lines().enumerate().map(split).collect()
}

fn table(rows: &[Vec<String>], quote: &str, gap: &str, [open, close]: [&str; 2]) -> Vec<String> {
    let line = |row: &Vec<String>| row.iter().map(|it| format!("{quote}{it}{quote}")).join(gap);
    rows.iter().map(|row| format!("{open}{}{close}", line(row))).collect()
}

fn each_line(text: &str, change: fn(&str) -> String) -> Vec<u8> {
    text.lines().map(change).join("\n").into()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn full_width(ch: char) -> char {
    if ch.is_ascii_graphic() { char::from_u32(ch as u32 + 0xfee0).unwrap() } else { ch }
}

fn rows(text: &str) -> &str {
    text.split_once('\n').unwrap().1
}

fn spaced(rows: &str) -> String {
    rows.lines().map(|row| row.chars().join(" ")).join("\n")
}
