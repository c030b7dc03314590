//! `burgage simulate`, run as a user runs it.

#![cfg(feature = "command")]

use std::process::{Child, Command, Stdio};

use serde_json::Value;

fn start(flags: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_burgage"));
    command.args(["simulate", "--json"]).args(flags.split(' '));
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn report(child: Child) -> Value {
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The runs take real time and little processor, so they go side by side. How much prediction saves
/// depends on the machine, and is tested in the physics crate against a clock of its own.
#[test]
fn every_tick_is_the_same_whatever_the_threads_the_delay_and_the_prediction() {
    let runs = [
        "--threads 2 --no-unloading",
        "--threads 1 --no-prediction",
        "--threads 8 --delay 1500",
        "--threads 2 --delay 1500 --no-prediction",
    ];
    let [kept, rest @ ..] =
        runs.map(|flags| start(&format!("--ticks 900 --at 300,-200 {flags}"))).map(report);
    let count = |run: &Value, field: &str| run[field].as_u64().unwrap();
    assert!(count(&kept, "unloaded") == 0 && count(&kept, "people") > 100, "{kept}");
    for run in &rest {
        assert_eq!(
            (&run["history"], &run["fingerprint"]),
            (&kept["history"], &kept["fingerprint"])
        );
        assert!(
            ["frozen", "thawed", "unloaded"].iter().all(|field| count(run, field) > 0),
            "{run}"
        );
    }
    assert!(count(&rest[2], "waits") > 0);
}

#[test]
fn another_seed_gives_another_result_and_a_bad_place_is_an_error() {
    let [first, second] = ["--ticks 2", "--ticks 2 --seed 1"].map(start).map(report);
    assert_ne!(first["fingerprint"], second["fingerprint"]);
    for place in ["nan,0", "0,1e11"] {
        let output = start(&format!("--ticks 1 --at {place}")).wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(
            output.stdout.is_empty() && String::from_utf8_lossy(&output.stderr).contains("--at")
        );
    }
}

#[test]
fn of_several_players_only_the_one_who_teleports_waits() {
    let runs = ["--delay 300", "--threads 1 --no-prediction"];
    let [slow, other] =
        runs.map(|flags| report(start(&format!("--ticks 100 --players 3 {flags}"))));
    let waits =
        Vec::from_iter(slow["players"].as_array().unwrap().iter().map(|it| it["waits"] != 0));
    assert_eq!(waits, [false, false, true]);
    assert_eq!(
        (&slow["history"], &slow["fingerprint"]),
        (&other["history"], &other["fingerprint"])
    );
}
