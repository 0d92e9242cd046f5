//! How a command is started, and what is said if it cannot be.

use std::fs;

use grid_testkit::Output;
use pretty_assertions::assert_eq;

use crate::{
    BRIEFLY, KNIGHTS, PUPPET, command, first_verdict, judge_line, judge_with_one_mishap, puppet,
    quoted,
};

#[test]
fn a_quoted_path_works_with_and_without_a_shell() {
    let folder = tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap();
    let program = folder.path().join("my program.exe");
    // A copy would be open for writing while other tests fork, and Unix refuses to run such a file.
    #[cfg(unix)]
    std::os::unix::fs::symlink(PUPPET.0, &program).unwrap();
    #[cfg(windows)]
    fs::copy(PUPPET.0, &program).unwrap();
    let program = quoted(program);
    for line in [format!(r#"{program} "solve""#), format!(r#"{program} && {program} "solve""#)] {
        assert_eq!(judge_line(&BRIEFLY, &line)["verdict"], "accepted", "{line}");
    }
}

#[test]
fn a_program_that_cannot_start_is_no_verdict() {
    let after_another = format!("{} && no-such-program", puppet(""));
    let without_its_code = puppet("warn no-such-script.py 1 exit 1");
    let korean_jvm = puppet(r#"warn "원인: java.lang.ClassNotFoundException: Main" 1 exit 1"#);
    for line in
        ["./no-such-program", "no-such-program", &after_another, &without_its_code, &korean_jvm]
    {
        let output = Output::of(&mut command(&["judge"], line));
        let complaint = format!("cannot run `{line}`");
        assert!(output.status == 2 && output.stderr.contains(&complaint), "{output:#?}");
    }
    assert_eq!(first_verdict(&[], "read exit 127"), "runtime-error");
}

#[test]
fn a_missing_compiler_is_named_with_the_command_that_installs_it() {
    let folder = tempfile::tempdir().unwrap();
    for (source, tool) in [("my.cpp", "g++"), ("My.java", "javac"), ("my.rs", "rustc")] {
        fs::write(folder.path().join(source), "").unwrap();
        let mut command = KNIGHTS.command(&["judge", source]);
        command.current_dir(&folder).env("PATH", folder.path()).env_remove("JAVA_HOME");
        let Output { status, stderr, .. } = Output::of(&mut command);
        let advice = stderr.split('`').nth(1).unwrap_or_default();
        assert!(status == 2 && stderr.contains(&format!("cannot find {tool} ")), "{stderr}");
        assert!(advice.contains("install"), "{stderr}");
    }
}

#[test]
fn a_command_that_trips_over_another_run_is_not_called_mistyped() {
    let not_found = if cfg!(windows) { 9009 } else { 126 };
    let hint = judge_with_one_mishap(&[], &format!("exit {not_found}"))["hints"][0].take();
    assert!(
        hint["id"] == "not-repeatable" && hint["text"].as_str().unwrap().contains("-j1"),
        "{hint}"
    );
}
