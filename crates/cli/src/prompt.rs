//! Asking for a puzzle at a terminal.

use std::io::{self, BufRead, Write};

use ninefold::format::{ReadError, Reader, Record};

/// Asks for nine rows, and again for any that cannot be read. Returns them as text for the reader.
pub fn ask(mut keyboard: impl BufRead, mut screen: impl Write) -> io::Result<String> {
    writeln!(screen, "Type the nine rows, with . or 0 for a blank, or paste a whole puzzle.")?;
    let (mut typed, mut rows) = (String::new(), 0);
    while rows < 9 {
        write!(screen, "Row {}: ", rows + 1)?;
        screen.flush()?;
        let mut bytes = Vec::new();
        if keyboard.read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
        let line = format!("{}\n", String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']));
        // A line is a row if nine of it make a grid.
        match read(&line.repeat(9)) {
            Some(Ok(record)) if record.one_line => return Ok(line),
            Some(Ok(_)) => {
                typed += &line;
                rows += 1;
            }
            Some(Err(error)) if line.contains(char::is_alphanumeric) => {
                writeln!(screen, "Try again: {error}.")?;
            }
            // A blank line or a ruler.
            _ => {}
        }
    }
    writeln!(screen)?;
    Ok(typed)
}

fn read(text: &str) -> Option<Result<Record, ReadError>> {
    Reader::new(text.as_bytes()).next()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROWS: &str = "53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n\
                        7...2...6\n.6....28.\n...419..5\n....8..79\n";

    fn session(keys: &str) -> (String, String) {
        let mut screen = Vec::new();
        let typed = ask(keys.as_bytes(), &mut screen).unwrap();
        (typed, String::from_utf8(screen).unwrap())
    }

    #[test]
    fn stops_at_the_ninth_row() {
        let (typed, screen) = session(&format!("{ROWS}123456789\n"));
        assert_eq!(typed, ROWS);
        assert!(screen.ends_with("Row 8: Row 9: \n"));
    }

    #[test]
    fn asks_again_for_a_mistyped_row_and_passes_over_rulers() {
        let (typed, screen) = session(&ROWS.replace("8...6", "---+---+---\n\n8...6...\n8...6"));
        assert_eq!(typed, ROWS);
        assert!(screen.contains("Row 4: Try again: the row has 8 cells, not 9.\nRow 4: Row 5"));
    }

    #[test]
    fn takes_a_whole_puzzle_on_one_line() {
        let line = format!("{}\n", ROWS.replace('\n', ""));
        assert_eq!(session(&format!("{line}more\n")).0, line);
    }
}
