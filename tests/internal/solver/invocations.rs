//! The arguments that a manifest records.

use crate::archive::invocation::Invocation;

fn read_and_written(arguments: &str) -> Option<String> {
    Invocation::read(arguments).map(|invocation| invocation.to_string())
}

#[test]
fn what_is_written_reads_back() {
    for start in [
        "1..9,12",
        "3 --nimber",
        "2..4 --genus 1 --misere --small 7 --nimber",
        "2 --arms 3 --game brussels",
        "1..3 --genus -2",
        "--position \"0*3.A|A2+22\"",
    ] {
        let arguments = format!("{start} --memory 1000 --threads 1");
        assert_eq!(read_and_written(&arguments), Some(arguments));
    }
}

#[test]
fn the_order_of_the_flags_is_free_and_a_value_may_follow_an_equals_sign() {
    let written = read_and_written("--threads=1 --memory 1000 5");
    assert_eq!(written.as_deref(), Some("5 --memory 1000 --threads 1"));
}

#[test]
fn anything_else_is_refused() {
    for start in [
        "5 --output x",
        "5 --checkpoint=x",
        "5 6",
        "5 --position 0*5",
        "--nimber",
        "5 --nimber --nimber",
        "5 --misere=no",
        "5 --small x",
        "5 --genus -64",
        "5 --threads 2",
        "--=5",
    ] {
        let arguments = format!("{start} --memory 1000 --threads 1");
        assert_eq!(read_and_written(&arguments), None, "{start}");
    }
    assert_eq!(read_and_written("5 --threads 1"), None);
    assert_eq!(read_and_written("5 --memory 1000 --threads"), None);
}
