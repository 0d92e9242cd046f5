//! The judge, tried on shell scripts so that no compiler is needed.

#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, thread};

use grid_testkit::{Binary, Output, fixtures};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

static KNIGHTS: LazyLock<Binary> = LazyLock::new(|| Binary::build("knights"));
/// Crashes whenever an order goes to a fallen knight.
const TRIPS_ON_FALLEN: &str = r#"i=$(cat); echo "$i" | "$SOLVER" trace | grep -q 'has fallen' && exit 3; echo "$i" | "$SOLVER""#;

/// Runs `script`, in which `$SOLVER` is the right program, under `knights ARGS`.
fn command(args: &[&str], script: &str) -> Command {
    let mut command = KNIGHTS.command(args);
    command.args(["-c", script]).env("SOLVER", KNIGHTS.0).stdin(Stdio::null());
    command
}

fn run(args: &[&str], script: &str) -> Output {
    command(args, script).output().unwrap().into()
}

fn judge(flags: &[&str], script: &str) -> Value {
    let output = run(&[&["judge", "--json"], flags].concat(), script);
    let report = output.json();
    assert_eq!(output.status, i32::from(report["verdict"] != "accepted"));
    report
}

fn first_verdict(flags: &[&str], script: &str) -> Value {
    judge(&[&["--runs", "3", "--shrink-runs", "0", "--no-diagnosis"], flags].concat(), script)["verdict"].take()
}

fn wait_for(file: &Path) {
    let appeared = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        fs::metadata(file).is_ok_and(|it| it.len() > 0)
    });
    assert!(appeared, "{} never appeared", file.display());
}

fn assert_all_ended(pids: &Path) {
    let pids = fs::read_to_string(pids).unwrap();
    assert!(!pids.is_empty());
    for pid in pids.lines() {
        let probe = Command::new("sh").args(["-c", "kill -0 $0", pid]).output().unwrap();
        assert!(!probe.status.success(), "process {pid} is still there");
    }
}

#[test]
fn spacing_line_ends_and_standard_error_do_not_matter() {
    let script = r#"head -c 300000 /dev/zero >&2; printf '\n %s  \r\n' "$("$SOLVER")""#;
    let report = judge(&["--runs", "40"], script);
    assert_eq!((&report["verdict"], &report["runs"]), (&json!("accepted"), &json!(40)));
    assert_eq!(report["tried"]["planks"], 1);
}

#[test]
fn the_fixed_suite_is_always_run() {
    let braid =
        r#"i=$(cat); echo "$i" | grep -qx '29 21 2 20 100' && exit 3; echo "$i" | "$SOLVER""#;
    let report = judge(&["--runs", "1", "--shrink-runs", "0", "--no-diagnosis"], braid);
    assert_eq!(report["counterexample"]["origin"], "braid-down");
}

#[test]
fn output_that_is_opened_anew_for_each_line_is_kept() {
    let script = r#""$SOLVER" >/dev/stdout; echo >/dev/stdout"#;
    assert_eq!(first_verdict(&[], script), "accepted");
}

#[test]
fn a_failure_is_shrunk_and_explained_whatever_the_number_of_jobs() {
    let report = judge(&["-j", "1"], TRIPS_ON_FALLEN);
    assert_eq!(report, judge(&["-j", "3"], TRIPS_ON_FALLEN));
    assert_eq!(report["verdict"], "runtime-error");
    let input = report["counterexample"]["input"].as_str().unwrap();
    assert!(input.lines().count() <= 9, "{input}");
    KNIGHTS.run(&["check"], input).success();

    let best = &report["diagnosis"]["situations"][0];
    assert_eq!((&best["id"], &best["failed_without"]), (&json!("order-to-fallen"), &json!(0)));
    assert_eq!(best["failed_with"], best["runs_with"]);
    assert_eq!(report["diagnosis"]["mistakes"], json!([]));
    assert!(report["diagnosis_runs"].as_u64().unwrap() <= 352);
}

#[test]
fn a_second_bug_gets_a_counterexample_of_its_own() {
    let script = TRIPS_ON_FALLEN.replace("'has fallen'", "-e 'has fallen' -e 'hit the wall'");
    let diagnosis = judge(&[], &script)["diagnosis"].take();
    let mut ids = [0, 1].map(|rank| diagnosis["situations"][rank]["id"].as_str().unwrap());
    assert_eq!(diagnosis["second_bug"]["situation"], ids[1]);
    ids.sort_unstable();
    assert_eq!(ids, ["blocked-by-wall", "order-to-fallen"]);
}

#[test]
fn no_pattern_is_claimed_where_there_is_none() {
    let by_checksum = r#"i=$(cat); case $(echo "$i" | cksum) in *[123]\ *) echo 77777;; *) echo "$i" | "$SOLVER";; esac"#;
    for script in ["echo 0", r#"echo $(($("$SOLVER") + 1))"#, by_checksum] {
        let diagnosis = judge(&[], script)["diagnosis"].take();
        assert_eq!(
            diagnosis,
            json!({ "mistakes": [], "situations": [], "second_bug": null, "difference": null }),
            "{script}"
        );
    }
}

#[test]
fn the_report_shows_one_step_and_its_command_reproduces_the_failure() {
    let report = run(&["judge"], TRIPS_ON_FALLEN).stdout;
    assert!(report.contains("Order 2") && report.contains("an order went to a fallen"), "{report}");
    assert!(report.lines().count() <= 40 && !report.contains("Order 1"), "{report}");
    let headings = report.lines().filter(|line| ["Why", "Next"].contains(line));
    assert_eq!(headings.collect::<Vec<_>>(), ["Why", "Next"]);
    let arguments = report.lines().find_map(|it| it.strip_prefix("To reproduce it: knights"));
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#""$SOLVER"{} --lang en"#, arguments.unwrap())]);
    assert_eq!(Output::from(shell.env("SOLVER", KNIGHTS.0).output().unwrap()).stdout, report);
}

#[test]
fn each_limit_has_its_verdict() {
    assert_eq!(first_verdict(&["-t", "0.2"], "sleep 30"), "time-limit");
    assert_eq!(first_verdict(&[], "yes"), "output-limit");
    assert_eq!(
        first_verdict(&["-m", "32"], "x=$(head -c 200000000 /dev/zero | tr '\\0' x)"),
        "memory-limit"
    );
    assert_eq!(first_verdict(&[], "kill -SEGV $$"), "runtime-error");
}

#[test]
fn the_judges_own_memory_is_not_the_programs() {
    assert_eq!(first_verdict(&["-m", "2500KiB"], "echo -1"), "wrong-answer");
}

#[test]
fn a_time_out_that_does_not_repeat_alone_is_not_reported() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(r#"mkdir '{}/once' && sleep 30; "$SOLVER""#, folder.path().display());
    assert_eq!(first_verdict(&["-t", "2"], &script), "accepted");
}

#[test]
fn a_slow_start_and_then_a_hang_is_shrunk_and_not_called_too_slow() {
    let script = format!("sleep 0.15; {}", TRIPS_ON_FALLEN.replace("exit 3", "exec sleep 100"));
    let report = judge(&["-t", "1", "--no-diagnosis", "--shrink-runs", "100"], &script);
    assert_eq!((&report["verdict"], &report["hints"]), (&json!("time-limit"), &json!([])));
    assert!(report["counterexample"]["input"].as_str().unwrap().lines().count() < 27, "{report}");
}

/// The program needs a tenth of a second of a core that it shares with 30 busy loops.
#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_core_does_not_count() {
    let file = fixtures::path("knights/example.in");
    let script = r#"
        core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
        for i in $(seq 30); do taskset -c $core sh -c 'while :; do :; done' & busy="$busy $!"; done
        work='i=0; while [ $i -lt 50000 ]; do i=$((i + 1)); done; echo 3'
        "$0" shrink "$1" -t 1 -c "exec taskset -c $core sh -c '$work'"
        status=$?; kill $busy; exit $status"#;
    let output = Command::new("sh").args(["-c", script, KNIGHTS.0]).arg(file).output();
    Output::from(output.unwrap()).success();
}

#[test]
fn no_child_outlives_a_time_out() {
    let pids = tempfile::NamedTempFile::new().unwrap();
    let detached = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!(
        "sleep 60 & echo $! >>{0}; {detached} sleep 60 & echo $! >>{0}; wait",
        pids.path().display()
    );
    assert_eq!(first_verdict(&["-t", "0.5"], &script), "time-limit");
    assert_all_ended(pids.path());
}

fn send(signal: &str, pid: u32) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {pid}")])
            .status()
            .unwrap()
            .success()
    );
}

/// Sends `signal` once the script has written a process id to `$PIDS`.
fn interrupt(signal: &str, script: &str) -> Output {
    let pids = tempfile::NamedTempFile::new().unwrap();
    let mut command = command(&["judge", "-t", "60", "-j", "1"], script);
    command.env("PIDS", pids.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let judge = command.spawn().unwrap();
    wait_for(pids.path());
    send(signal, judge.id());
    let output = judge.wait_with_output().unwrap().into();
    assert_all_ended(pids.path());
    output
}

#[test]
fn ctrl_c_and_its_like_end_every_child() {
    for signal in ["INT", "QUIT", "TERM"] {
        assert_eq!(interrupt(signal, r#"sleep 60 & echo $! >>"$PIDS"; wait"#).status, 130);
    }
}

/// Starts the judge with `env`'s option for `signals`, on a program that writes its process id to
/// the file and answers once that file is gone.
#[cfg(target_os = "linux")]
fn start_waiting(signals: &str, file: &Path, seconds: &str) -> std::process::Child {
    let script = r#"[ -e "$FILE" ] && echo $$ >"$FILE"; while [ -e "$FILE" ]; do sleep 0.05; done; "$SOLVER""#;
    let mut env = Command::new("env");
    env.args([signals, KNIGHTS.0, "judge", "--runs", "1", "-t", seconds, "-c", script]);
    let judge = env.env("SOLVER", KNIGHTS.0).env("FILE", file).stdout(Stdio::piped()).spawn();
    wait_for(file);
    judge.unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang_up_ends_the_judge_unless_it_is_ignored() {
    for (signals, status) in [("--ignore-signal=HUP", 0), ("--default-signal=HUP", 130)] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let judge = start_waiting(signals, file.path(), "60");
        send("HUP", judge.id());
        if status == 0 {
            thread::sleep(Duration::from_millis(200));
            file.close().unwrap();
        }
        assert_eq!(judge.wait_with_output().unwrap().status.code(), Some(status));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_stops_the_program_and_its_clock() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let judge = start_waiting("--default-signal", file.path(), "3");
    let program = fs::read_to_string(&file).unwrap();
    send("TSTP", judge.id());
    thread::sleep(Duration::from_millis(3500));
    let states = [program.trim(), &judge.id().to_string()]
        .map(|pid| fs::read_to_string(format!("/proc/{pid}/stat")).unwrap());
    file.close().unwrap();
    send("CONT", judge.id());
    Output::from(judge.wait_with_output().unwrap()).success();
    assert!(states.iter().all(|state| state.contains(") T ")), "{states:?}");
}

#[test]
fn a_command_that_trips_over_another_run_is_not_called_mistyped() {
    let folder = tempfile::tempdir().unwrap();
    let lock = folder.path().join("lock");
    // Every other run finds the lock that the one before it left.
    let script =
        format!(r#"mkdir '{0}' || {{ rmdir '{0}'; exit 126; }}; "$SOLVER""#, lock.display());
    let hint = judge(&["-j", "1"], &script)["hints"][0].take();
    assert!(
        hint["id"] == "not-repeatable" && hint["text"].as_str().unwrap().contains("-j1"),
        "{hint}"
    );
}

#[test]
fn ctrl_c_while_shrinking_reports_the_best_so_far() {
    let output = interrupt(
        "INT",
        r#"read l n q; [ "${q:-5}" -gt 4 ] && exec echo -1; sleep 60 & echo $! >>"$PIDS"; wait"#,
    );
    assert_eq!(output.status, 1, "{output:#?}");
    assert!(output.stdout.contains("the best so far"), "{output:#?}");
}

#[test]
fn slips_outside_the_puzzle_get_a_hint() {
    let hint = |flags: &[&str], script: &str| judge(flags, script)["hints"][0].take();
    assert_eq!(
        hint(&["--runs", "3"], r#"echo debug 1 2; "$SOLVER"; echo done"#)["id"],
        "extra-output"
    );
    assert_eq!(hint(&["-t", "0.1", "--shrink-runs", "4"], "sleep 9")["id"], "never-ends");
    assert_eq!(hint(&[], "cat no-such-input.txt")["id"], "input-not-read");
    let stale = r#""$SOLVER" --cases | sed '2,$s/ .*/ 7777/'"#;
    assert_eq!(hint(&["--cases"], stale)["id"], "state-not-reset");
    assert_eq!(hint(&["--cases"], r#""$SOLVER" --cases | sed 's/#./#1/'"#)["id"], "case-labels");
    let silent_on_zero = r#""$SOLVER" /dev/stdin | grep -vx 0; true"#;
    assert_eq!(judge(&["--no-diagnosis"], silent_on_zero)["hints"], json!([]));
    assert_eq!(first_verdict(&["--cases"], r#""$SOLVER" --cases"#), "accepted");
}

#[test]
fn children_that_the_judge_inherits_are_left_alone() {
    let script = r#"(sleep 2; echo survived) & exec "$0" judge --runs 3 -c "$0""#;
    let output = Output::from(Command::new("sh").args(["-c", script, KNIGHTS.0]).output().unwrap());
    assert!(output.success().contains("survived"));
}

#[test]
fn a_silent_failure_shows_standard_error_and_how_to_reproduce_it() {
    let report =
        run(&["judge", "--no-diagnosis", "--output-limit", "1KiB"], "read x\necho oops >&2").stdout;
    assert!(report.contains("Standard error\n    oops"), "{report}");
    assert!(report.contains("-c $'read x\\necho oops >&2' --output-limit=1024B\n"), "{report}");
}

#[test]
fn what_a_program_prints_stays_text() {
    assert!(
        run(&["judge", "--json", "--no-diagnosis"], r"printf '\302\233'")
            .stdout
            .contains(r"\u009b")
    );
    let report = run(
        &["judge", "--no-diagnosis"],
        r"printf '\033[2Jout'; printf '\033]0;err\007' >&2; exit 1",
    )
    .stdout;
    assert!(report.contains(r"\u{1b}[2Jout") && report.contains(r"\u{1b}]0;err\u{7}"), "{report}");
}

#[test]
fn save_never_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("counterexample-1.out"), "mine").unwrap();
    let report = judge(&["--no-diagnosis", "--save", folder.path().to_str().unwrap()], "echo 0");
    assert_eq!(read("counterexample-1.out"), "mine");
    assert_eq!(read("counterexample-2.in"), report["counterexample"]["input"]);
    assert_eq!(read("counterexample-2.out"), report["counterexample"]["expected"]);
    assert!(read("counterexample-2.html").contains("Order 1"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_that_takes_no_file_is_refused_before_any_run() {
    let output = run(&["judge", "--save", "/proc"], r#""$SOLVER""#);
    assert!(output.status == 2 && output.stderr.contains("cannot write /proc"), "{output:#?}");
}

#[test]
fn a_folder_is_judged_by_its_own_answers() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--no-diagnosis", "-d", folder.path().to_str().unwrap()];
    assert_eq!(run(&[&["judge"], &flags[..]].concat(), "true").status, 2);
    fs::copy(fixtures::path("knights/example.in"), folder.path().join("예제 1.in")).unwrap();
    fs::write(folder.path().join("예제 1.out"), "what a program once printed").unwrap();
    fs::write(folder.path().join("._예제 1.in"), b"\0\x05\x16\x07").unwrap();
    for (answer, verdict) in
        [("예제 출력 1\r\n```\r\n３\r\n```", "accepted"), ("4\n", "wrong-answer")]
    {
        fs::write(folder.path().join("예제 1.ans"), answer).unwrap();
        assert_eq!(judge(&flags, r#""$SOLVER""#)["verdict"], verdict);
    }
}

#[test]
fn shrink_takes_the_users_input_if_it_is_legal() {
    let shrink = |name: &str, script| {
        let file = fixtures::path("knights").join(name);
        run(&["shrink", file.to_str().unwrap(), "--json", "--no-diagnosis"], script)
    };
    let report = shrink("limits.in", "echo 0").json();
    assert_eq!(report["counterexample"]["input"].as_str().unwrap().lines().count(), 7);
    assert_eq!(shrink("limits.in", r#""$SOLVER""#).status, 0);
    assert_eq!(shrink("no-orders.in", "echo 1").status, 2);
}

#[test]
fn a_program_that_cannot_start_is_no_verdict() {
    let output = run(&["judge"], "./no-such-program");
    assert!(
        output.status == 2 && output.stderr.contains("cannot run `./no-such-program`"),
        "{output:#?}"
    );

    for mistyped in ["true && no-such-program", "sh ./no-such-script.sh"] {
        let output = run(&["judge"], mistyped);
        assert!(output.status == 2 && output.stderr.contains("no-such-"), "{output:#?}");
    }
    assert_eq!(first_verdict(&[], "read line; exit 127"), "runtime-error");

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my.cpp"), "").unwrap();
    let mut command = KNIGHTS.command(&["judge", "my.cpp"]);
    let output =
        Output::from(command.current_dir(&folder).env("PATH", folder.path()).output().unwrap());
    assert!(output.status == 2 && output.stderr.contains("cannot find g++"), "{output:#?}");
}

#[test]
fn the_exam_format_is_recognised_and_plain_files_are_wrapped_for_it() {
    let exam = r#""$SOLVER" --cases"#;
    let folder = fixtures::path("knights");
    let example = folder.join("example.in");
    for args in [
        &["judge", "--runs", "3"][..],
        &["judge", "-d", folder.to_str().unwrap()],
        &["shrink", example.to_str().unwrap()],
    ] {
        let report = run(&[args, &["--json"]].concat(), exam).json();
        assert_eq!(report["verdict"], "accepted", "{report}");
        let habit = &report["habits"][0];
        assert_eq!((&habit["id"], &habit["fails"]), (&json!("exam-format"), &json!(false)));
    }
    let unlabelled = judge(&[], r#""$SOLVER" --cases | cut -d ' ' -f 2"#);
    assert_eq!(unlabelled["hints"][0]["id"], "case-labels");
    assert_eq!(judge(&["--no-diagnosis"], "echo '#1 0'")["habits"][0]["id"], "extra-output");
}

#[test]
fn a_commands_own_files_are_seen_past_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("res")).unwrap();
    fs::write(path("res/solve.sh"), r#""$SOLVER" res/input.txt >output.txt"#).unwrap();
    fs::copy(fixtures::path("knights/example.in"), path("res/input.txt")).unwrap();
    let before = fs::read(path("res/input.txt")).unwrap();
    let mut command = command(&["judge", "--json", "--runs", "9"], "sh res/solve.sh");
    let output = Output::from(command.current_dir(&folder).output().unwrap());
    let report = output.json();
    assert_eq!((output.status, &report["verdict_without_habits"]), (1, &json!("accepted")));
    assert_eq!([0, 1].map(|at| &report["hints"][at]["id"]), ["input-not-read", "output-to-file"]);
    assert_eq!(fs::read(path("res/input.txt")).unwrap(), before);
}

#[test]
fn watch_judges_each_save_and_says_what_is_fixed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my.sh");
    fs::write(&file, TRIPS_ON_FALLEN).unwrap();
    let mut command =
        command(&["judge", "--watch", "--json", "--no-diagnosis", "--runs=30"], "sh my.sh");
    let mut judge = command.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
    let mut reports = BufReader::new(judge.stdout.take().unwrap()).lines();
    let mut next = || reports.next().unwrap().unwrap().parse::<Value>().unwrap();
    let first = next();
    assert_eq!((&first["verdict"], &first["fixed"]), (&json!("runtime-error"), &json!([])));

    fs::write(&file, format!("{TRIPS_ON_FALLEN}\n")).unwrap();
    let second = next();
    assert_eq!((&second["fixed"], &second["search_runs"]), (&json!([false]), &json!(1)));
    assert_eq!(second["counterexample"]["input"], first["counterexample"]["input"]);

    fs::write(&file, r#""$SOLVER""#).unwrap();
    let third = next();
    assert_eq!((&third["verdict"], &third["fixed"]), (&json!("accepted"), &json!([true])));
    send("INT", judge.id());
    assert!(judge.wait().unwrap().success());
}
