//! Where an array or an object starts in a line of JSON or of a program.

use crate::format::field::Field;
use crate::format::line::PUZZLE_SIZED;
use crate::format::symbols::is_cell;

/// Functions whose arguments, on the lines below, are a grid's rows or cells.
const LIST_MAKERS: [&str; 9] =
    ["", "c", "matrix", "rbind", "cbind", "arrayOf", "listOf", "Array", "List"];

#[derive(Clone, Copy, Debug)]
pub struct Opening<'a> {
    /// The line from the bracket on, or from the function that it belongs to.
    pub text: &'a str,
    /// Whether it is a variable's value, so that the program may have others.
    pub is_assigned: bool,
}

impl<'a> Opening<'a> {
    pub fn find(line: &'a str) -> Option<Self> {
        if line.contains(['[', '{']) { Self::at_bracket(line) } else { Self::at_call(line) }
    }

    /// Whether it is a lone brace, which may open a class or a function instead.
    pub fn may_be_code(self) -> bool {
        !self.is_assigned && self.text.trim_end() == "{"
    }

    /// Finds a bracket, perhaps after `board =`, `np.array(` or `new int[][]`.
    fn at_bracket(line: &'a str) -> Option<Self> {
        let code = line.split(['"', '#']).next().unwrap_or_default();
        let values = code.match_indices('=').take(8).map(|(at, _)| &line[at + 1..]);
        // In `np.array([…], dtype=int)`, the assignment is only an argument.
        let mut values = values.filter(|value| value.contains(['[', '{'])).peekable();
        match values.peek() {
            Some(_) => values.find_map(|value| Self::in_value(value, true)),
            None => Self::in_value(line, false),
        }
    }

    fn in_value(value: &'a str, is_assigned: bool) -> Option<Self> {
        let mut start = value.find(['[', '{'])?;
        let is_new = value[..start].split([' ', '(']).any(|word| word == "new");
        if is_new {
            start = value.find('{')?;
        }
        let (before, inside) = (value[..start].trim(), value[start + 1..].trim());
        let is_nested = inside.starts_with(['[', '{', '(']);
        let has_cells = || count_cells(inside, &[',', ' ']) > 4;
        let opens = if before.is_empty() || before.ends_with(['(', '!']) || is_new {
            inside.is_empty()
                || inside.ends_with(',') && !inside.contains([']', '}'])
                || inside.starts_with(['"', '\''])
                || is_assigned && (inside == "..." || inside.starts_with(['#', '%', '/']))
                || is_nested
                || has_cells()
                || is_key(inside)
        } else {
            // After other words, as in `problem(1, [[5,3,_,…`, it must plainly be a grid.
            let is_argument = before.ends_with([',', ':']) || before == "return";
            before.chars().filter(|&symbol| is_cell(symbol)).count() < PUZZLE_SIZED
                && (is_nested && has_cells() || is_argument && value[start..].trim_end() == "[")
        };
        opens.then(|| Self { text: &value[start..], is_assigned })
    }

    /// Finds a tuple, or a call such as R's `matrix(c(5, 3, …`.
    fn at_call(line: &'a str) -> Option<Self> {
        let (before, inside) = line.split_once('(')?;
        let assignment = before.split_once("<-").or(before.split_once('='));
        let function = assignment.map_or(before, |(_, function)| function).trim_start();
        let opens = match inside.trim() {
            rest if rest.is_empty() || rest.ends_with('(') => {
                LIST_MAKERS.contains(&function) && assignment.is_some()
            }
            _ => function.chars().all(char::is_alphabetic) && count_cells(inside, &[',']) > 4,
        };
        let text = &line[before.len() - function.len()..];
        opens.then_some(Self { text, is_assigned: assignment.is_some() })
    }
}

/// Whether the line after a lone brace is a statement, and no item of an object or a list.
pub fn is_code(next: &[u8]) -> bool {
    let line = next.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let line = String::from_utf8_lossy(line);
    let mut words = line.split_whitespace();
    let has_keyword = words.next().is_some_and(|word| word.chars().all(char::is_alphabetic))
        && words.next().is_some_and(|word| !word.starts_with(':'));
    has_keyword || line.trim_start().starts_with(char::is_alphabetic) && line.ends_with(';')
}

/// Whether text starts with a bare key and a string or a list, as JavaScript's objects do.
fn is_key(text: &str) -> bool {
    text.split_once(':').is_some_and(|(key, value)| {
        key.chars().all(char::is_alphanumeric) && value.trim_start().starts_with(['"', '\'', '['])
    })
}

fn count_cells(text: &str, separators: &[char]) -> usize {
    // NumPy prints floats as `5.`.
    let items = text.split(separators).map(|item| item.trim().trim_matches(['\'', '"']));
    let items = items.map(|item| if item.len() == 2 { item.trim_end_matches('.') } else { item });
    items.filter(|item| !item.is_empty() && Field::read(item).is_ok()).take(5).count()
}
