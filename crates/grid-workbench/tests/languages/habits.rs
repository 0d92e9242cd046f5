//! What learners leave in their programs. Each habit is worked around, and named with its own line.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{briefly, judge, program};

/// A breadth-first search that leaves its answer in `best`, given the rows in `g`.
pub(crate) const PYTHON_SEARCH: &str = "
best, seen = -1, set()
queue = [(r, row.index('0'), 0, 0) for r, row in enumerate(g) if '0' in row]
for r, c, keys, moves in queue:
    if g[r][c] == '1' and best < 0: best = moves
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if best >= 0 or not (0 <= y < len(g) and 0 <= x < len(g[0])): continue
        cell = g[y][x]
        if cell == '#' or cell.isupper() and not keys >> ord(cell) - 65 & 1: continue
        state = y, x, keys | 1 << ord(cell) - 97 if cell.islower() else keys
        if state not in seen: seen.add(state); queue.append(state + (moves + 1,))
";

const C_SEARCH: &str = "
int n, m, q[170000][4]; char g[55][55], seen[55][55][64];
int search(void) {
    int head, tail = 1, i, j;
    for (i = 0; i < n; i++) for (j = 0; j < m; j++) if (g[i][j] == '0') q[0][0] = i, q[0][1] = j;
    for (head = 0; head < tail; head++) for (i = 0; i < 4; i++) {
        int *from = q[head], y = from[0] + (i == 0) - (i == 1), x = from[1] + (i == 2) - (i == 3);
        int keys = from[2], cell = y < 0 || x < 0 || y >= n || x >= m ? '#' : g[y][x];
        if (cell == '1') return from[3] + 1;
        if (cell >= 'a') keys |= 1 << (cell - 'a');
        else if (cell == '#' || (cell >= 'A' && !(keys >> (cell - 'A') & 1))) continue;
        if (seen[y][x][keys]) continue;
        seen[y][x][keys] = 1;
        q[tail][0] = y, q[tail][1] = x, q[tail][2] = keys, q[tail++][3] = from[3] + 1;
    }
    return -1;
}
";

/// Asserts the verdicts with and without habits, and that the lines which end in `HABIT id` are
/// exactly those reported.
fn assert_habits(extension: &str, source: &str, verdicts: [&str; 2]) -> Value {
    let search = if extension == "py" { PYTHON_SEARCH } else { C_SEARCH };
    let source = source.replace("SEARCH", search);
    let report = judge(extension, &source, &["--runs", "30", "--no-diagnosis"]);
    let marked = (1..).zip(source.lines());
    let marked = marked.filter_map(|(line, code)| Some((line, code.split_once("HABIT ")?.1)));
    let mut found = Vec::new();
    for habit in report["habits"].as_array().unwrap() {
        let lines = habit["lines"].as_array().unwrap().iter();
        found.extend(lines.map(|it| (it["line"].as_u64().unwrap(), habit["id"].as_str().unwrap())));
    }
    found.sort_unstable();
    assert_eq!(found, marked.collect::<Vec<_>>(), "{report:#}");
    assert_eq!([&report["verdict"], &report["verdict_without_habits"]], verdicts, "{report:#}");
    report
}

#[test]
fn python_with_files_debug_prints_and_the_exam_format() {
    let source = r##"
"""
sys.stdin = open("old.txt")
"""
import os, sys  # HABIT imports-sys
sys.stdin = open(os.path.join(os.path.dirname(__file__), "input.txt"))  # HABIT input-not-read
sys.stdout = open("C:\\Users\\나\\output.txt", "w")  # HABIT output-to-file
if False: sys.stdin = open("input.txt")
def solve(g):
    exec(search, globals())
    if best < 0: print("no way out", len(seen))  # HABIT extra-output
    print("rows", len(g), file=sys.stderr)
    return best
search = """SEARCH"""
for case in range(int(input())):
    g = [input() for _ in range(int(input().split()[0]))]
    print(*g, sep="\n")  # HABIT extra-output
    print(f"#{case + 1}", solve(g))
"##;
    let report = assert_habits("py", source, ["runtime-error", "accepted"]);
    assert_eq!(report["habits"][2]["id"], "exam-format");
    assert!(report["counterexample"]["stderr"].as_str().unwrap().contains("FileNotFoundError"));
}

#[test]
fn the_logic_is_judged_behind_a_habit() {
    let source = "
with open('input.txt') as file:  # HABIT input-not-read
    g = file.read().split()[2:]
SEARCH
print('best so far:', [best])  # HABIT extra-output
print(min(best, 5))";
    let report = assert_habits("py", source, ["wrong-answer"; 2]);
    assert_eq!(report["counterexample"]["expected"], "6\n");
    assert_eq!([0, 1].map(|at| &report["hints"][at]["id"]), ["input-not-read", "extra-output"]);
}

#[test]
fn a_file_that_is_opened_only_if_it_exists_is_no_habit() {
    let guarded = "import os, sys
if os.path.exists('input.txt'):
    sys.stdin = open('input.txt')
g = open('/dev/stdin').read().split()[2:] if sys.stdin is sys.__stdin__ else sys.stdin.read().split()[2:]
SEARCH
print(best, file=open('log.txt', 'w'))
";
    assert_habits("py", &format!("{guarded}print(best)"), ["accepted"; 2]);
    assert_habits("py", &format!("{guarded}print(best + 1)"), ["wrong-answer"; 2]);
}

#[test]
fn visual_studio_code_is_judged_and_fails_to_compile() {
    let source = r#"
#include "pch.h" // HABIT visual-studio-header
#include <conio.h> // HABIT visual-studio-header
#ifdef _MSC_VER
#include <windows.h>
#endif
SEARCH
void main() { // HABIT void-main
    FILE *file;
    /* freopen("old.txt", "r", stdin); */
#ifdef LOCAL
    freopen("input.txt", "r", stdin);
#endif
    freopen("input.txt", "r", stdin); // HABIT input-not-read
    scanf_s("%d %d", &n, &m); // HABIT visual-studio-function
    for (int i = 0; i < n; i++)
        scanf_s(" %c%[^\n]", g[i], 1, g[i] + 1, 54); // HABIT visual-studio-function
    printf("%d x %d\n", n, m); // HABIT extra-output
    printf("%d\n", search());
    _getch();
    return;
}"#;
    for extension in ["c", "cpp"] {
        let report = assert_habits(extension, source, ["compile-error", "accepted"]);
        assert!(report["compiler_output"].as_str().unwrap().contains("line 2: #include"));
    }
    let broken = "#include <conio.h> // HABIT visual-studio-header\nint main() { return x; }";
    assert_habits("c", broken, ["compile-error"; 2]);
}

#[test]
fn void_main_in_c_fails_by_its_exit_status() {
    let source = r#"#include <stdio.h>
#define scanf_s scanf
SEARCH
void main(int argc, char *argv[]) { // HABIT void-main
    scanf_s("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", g[i]);
    printf("%d\n", search());
}"#;
    assert_habits("c", source, ["runtime-error", "accepted"]);
}

#[test]
fn cpp_file_streams_and_debug_prints_are_worked_around() {
    let source = |output: &str| {
        format!(
            r#"#include <fstream>
#include <iostream>
SEARCH
int main() {{
    std::ifstream in("../sample"); // HABIT input-not-read
    in >> n >> m;
    for (int i = 0; i < n; i++) in >> g[i];
    {output}
}}"#
        )
    };
    let to_file = r#"std::ofstream("result.out") << search(); // HABIT output-to-file"#;
    assert_habits("cpp", &source(to_file), ["wrong-answer", "accepted"]);
    let chatty = "std::cout << search() << '\\n';\nstd::cout << \"bye\"; // HABIT extra-output";
    assert_habits("cpp", &source(chatty), ["wrong-answer", "accepted"]);
}

#[test]
fn java_with_a_bom_a_file_and_debug_prints() {
    let solution = program("correct/Solution.java");
    let (head, body) = solution.split_at(solution.find("void main").unwrap());
    let (signature, body) = body.split_once('\n').unwrap();
    let habits = r#"
        System.setIn(new java.io.FileInputStream("res/input.txt")); // HABIT input-not-read
        System.out.println("start"); // HABIT extra-output
"#;
    let source = format!("\u{feff}// HABIT source-bom\n{head}{signature}{habits}{body}");
    assert_habits("java", &source, ["runtime-error", "accepted"]);
}

#[test]
fn a_bom_in_the_output_is_named() {
    let source = format!("print(end='\\ufeff')\n{}", program("correct/solution.py"));
    let report = briefly("py", source);
    assert_eq!(
        (&report["verdict"], &report["hints"][0]["id"]),
        (&json!("wrong-answer"), &json!("output-bom"))
    );
}

#[test]
fn odd_spaces_count_only_in_code() {
    let python = "g = [input() for _ in range(int(input().split()[0]))]
note = '\u{a0}'  # \u{3000}
\u{200b}# HABIT odd-spaces
if g:
\u{a0} \u{a0} pass  # HABIT odd-spaces
SEARCH
print(best)";
    assert_habits("py", python, ["compile-error", "accepted"]);

    let cpp = r#"#include <stdio.h>
SEARCH
void~main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", g[i]);
    printf("%d", search());
}"#;
    let source = cpp.replace('~', "\u{a0}").replace("SEARCH", C_SEARCH);
    let report = briefly("cpp", source);
    assert_eq!([0, 1].map(|at| &report["habits"][at]["id"]), ["odd-spaces", "void-main"]);
    assert_eq!(report["verdict_without_habits"], "accepted", "{report:#}");
}

#[test]
fn a_sample_in_the_source_is_not_taken_for_a_wrong_count() {
    let source = "import io, sys; sys.stdin = io.StringIO('3'); print(input())";
    let report = judge("py", source, &[]);
    assert_eq!(report["hints"][0]["id"], "input-not-read", "{report:#}");
    assert_eq!(report["diagnosis"], json!(null));
}
