//! The frame that every stored text shares: a heading with a version, named lines, and an end mark
//! that shows when the text was cut short. `docs/saves.md` describes the formats.

/// Why a stored text could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A later release wrote it.
    Newer,
    /// It is cut short or garbled.
    Damaged,
}

const VERSION: u32 = 1;

/// Frames a body, each of whose lines ends with a line feed.
pub(super) fn frame(kind: &str, body: &str) -> String {
    format!("ninefold {kind} {VERSION}\n{body}end\n")
}

/// The body of a framed text.
pub(super) fn unframe<'a>(kind: &str, text: &'a str) -> Result<&'a str, Unreadable> {
    let parts = || {
        let (heading, rest) = text.split_once('\n')?;
        let version = heading.strip_prefix("ninefold ")?.strip_prefix(kind)?.strip_prefix(' ')?;
        Some((version.parse::<u32>().ok()?, rest))
    };
    match parts() {
        Some((VERSION, rest)) => rest
            .strip_suffix("end\n")
            .filter(|body| body.is_empty() || body.ends_with('\n'))
            .ok_or(Unreadable::Damaged),
        Some((version, _)) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// Each line of a body, as its first word and the rest.
pub(super) fn fields(body: &str) -> impl Iterator<Item = (&str, &str)> {
    body.split_terminator('\n').map(|line| line.split_once(' ').unwrap_or((line, "")))
}
