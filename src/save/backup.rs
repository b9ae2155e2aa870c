//! Everything that is stored, as one file.

use super::record::{Unreadable, fields, frame, unframe};
use super::{CURRENT, DRAFT, Library, PREFIX, Settings, read_game};

/// Whether a file claims to be a backup.
pub fn is_backup(bytes: &[u8]) -> bool {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).starts_with(b"ninefold backup")
}

impl Library {
    /// Writes every game, setting and set-aside text.
    pub fn export(&self) -> String {
        let mut body = String::new();
        for key in self.keys(PREFIX) {
            body += &format!("item {key}\n");
            for line in self.get(&key).unwrap_or_default().split('\n') {
                body += &format!("| {line}\n");
            }
        }
        frame("backup", &body)
    }

    /// Adds a backup to what is stored, and gives the number of its games.
    pub fn import(&mut self, file: &[u8]) -> Result<usize, Unreadable> {
        // Mail programs and editors may add a byte order mark and carriage returns.
        let text = str::from_utf8(file).map_err(|_| Unreadable::Damaged)?;
        let text: String = text.chars().filter(|c| !matches!(c, '\u{feff}' | '\r')).collect();
        let mut games = 0;
        for (key, mut text) in items(unframe("backup", &text)?).ok_or(Unreadable::Damaged)? {
            text.pop();
            if let Ok(theirs) = read_game(&text) {
                let mut game = match self.load(theirs.givens()) {
                    Some(ours) => ours.join(theirs),
                    None => theirs,
                };
                self.store(&mut game);
                games += 1;
            } else if let Ok(settings) = Settings::read(&text) {
                self.save_settings(settings);
            } else if key == DRAFT && self.draft().is_none() {
                self.set(DRAFT, &text);
            } else if ![CURRENT, DRAFT].contains(&key) {
                self.set_aside(&text);
            }
        }
        Ok(games)
    }
}

/// Each item's key and text, the text with one line feed too many.
fn items(body: &str) -> Option<Vec<(&str, String)>> {
    let mut items: Vec<(&str, String)> = Vec::new();
    for field in fields(body) {
        match field {
            ("item", key) => items.push((key, String::new())),
            ("|", line) => items.last_mut()?.1.extend([line, "\n"]),
            _ => return None,
        }
    }
    Some(items)
}
