//! Every golden input must mean the same in each form that people save and paste it in.

use grid_judge::Puzzle;
use itertools::Itertools;
use libtest_mimic::Trial;
use pretty_assertions::assert_str_eq;

use crate::{fixtures, parse, trial};

type Form = (&'static str, fn(&str) -> Vec<u8>);

const FOR_ALL: &[Form] = &[
    ("crlf", |text| text.replace('\n', "\r\n").into()),
    ("cr", |text| text.replace('\n', "\r").into()),
    ("utf-8-bom", |text| format!("\u{feff}{text}").into()),
    ("utf-16le", |text| utf16(&format!("\u{feff}{text}").replace('\n', "\r\n"), u16::to_le_bytes)),
    ("utf-16be", |text| utf16(&format!("\u{feff}입력\n{text}"), u16::to_be_bytes)),
    ("utf-16-without-bom", |text| utf16(text, u16::to_le_bytes)),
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
];

const FOR_NUMBERS: &[Form] = &[
    ("one-line", |text| text.replace('\n', " ").into()),
    ("one-line-with-commas", |text| text.split_whitespace().join(",").into()),
];

const FOR_DRAWINGS: &[Form] = &[
    ("spaced-cells", |text| {
        format!("{}\n{}", text.lines().next().unwrap(), spaced(rows(text))).into()
    }),
    ("no-sizes", |text| rows(text).into()),
    ("no-sizes-spaced", |text| spaced(rows(text)).into()),
    ("no-sizes-titled", |text| format!("예제 입력 1\n```\n{}```", rows(text)).into()),
];

pub(crate) fn trials<P: Puzzle>() -> Vec<Trial> {
    let texts = || {
        fixtures::inputs(P::NAME).into_iter().map(|(name, it)| (name, parse::<P>(it).to_string()))
    };
    let is_numeric =
        texts().all(|(_, text)| text.chars().all(|ch| ch.is_ascii_digit() || ch.is_whitespace()));
    let test = |&(form, apply): &Form| {
        trial(format!("form::{form}"), move || {
            // Fewer numbers on a line are taken for a header with a typo.
            let applies =
                |text: &str| !form.starts_with("one-line") || text.split_whitespace().count() >= 9;
            for (name, text) in texts().filter(|(_, text)| applies(text)) {
                assert_str_eq!(text, parse::<P>(apply(&text)).to_string(), "{name}");
            }
        })
    };
    FOR_ALL.iter().chain(if is_numeric { FOR_NUMBERS } else { FOR_DRAWINGS }).map(test).collect()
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
