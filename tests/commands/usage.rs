use super::*;

#[test]
fn bad_files_exit_1_and_bad_usage_exits_2_with_a_reason() {
    for (args, status, reason) in [
        (&["sim", "missing.json"][..], 1, "no such file"),
        (&["bad.json"], 1, "bad.json:2:"),
        (&["drive", "."], 1, "a folder"),
        (&["pretzel", "--trace", "no/such/folder"], 1, "cannot write the trace"),
        (&["sim"], 2, "TRACK"),
        (&["sim", "pretzel", "--carts", "0"], 2, "from 1 to 500"),
        (&["sim", "gut é.json", "--carts", "500"], 2, "has room for"),
        (&["sim", "pretzel", "--handling", "hover"], 2, "swivel, damped"),
        (&["sim", "pretzel", "--rules", "bout"], 2, "does not offer bout; use race"),
        (&["drive", "--speed", "NaN"], 2, "-40 to 40"),
        (&["drive", "--rules", "dash"], 2, "<TRACK>"),
        (&["--window", "big"], 2, "1280x720"),
    ] {
        let outcome = run(args);
        assert!(
            outcome.status == status && outcome.err.contains(reason),
            "{args:?}: {}",
            outcome.err
        );
    }
    let outcome = Folder::new().run(&["drive"], "1 0 0\n1 NaN 0\n");
    assert!(outcome.status == 2 && outcome.err.contains("line 2: THROTTLE"), "{}", outcome.err);
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_is_explained_without_a_panic() {
    let outcome = run(&[]);
    assert!(
        outcome.status == 1
            && outcome.err.contains("needs a display")
            && !outcome.err.contains("panicked")
    );
}

#[test]
fn it_gives_its_version_and_completions_for_each_shell() {
    assert_eq!(run(&["--version"]).out, format!("wonky-wheel {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = run(&["completions", shell]).out;
        assert!(
            ["wonky-wheel", "verify", "difficulty"].iter().all(|word| script.contains(word)),
            "{shell}"
        );
    }
    assert_eq!(run(&["completions", "cmd"]).status, 2);
}
