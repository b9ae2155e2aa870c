//! Output that scripts may rely on. `released.txt` is a transcript of the first release.

use crate::run;

#[test]
fn the_output_of_the_first_release_stands() {
    let transcript = include_str!("released.txt");
    let cases: Vec<&str> = transcript.split("$ ").skip(1).collect();
    assert_eq!(cases.len(), 26);
    for case in cases {
        let (command, expected) = case.split_once('\n').unwrap();
        let (args, input) = command.split_once(" <").unwrap();
        let run = run(args, input);
        assert_eq!(format!("status {}\n{}", run.status, run.stdout), expected, "{args}");
    }
}
