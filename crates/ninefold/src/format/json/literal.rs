//! Following a document to its closing bracket, and respelling what no JSON parser takes.
//!
//! The parser already takes single quotes, bare keys, and commas that trail or are left out. What
//! is left is how programming languages write lists: in braces or parentheses, with bare words
//! such as `None` and `_`, and with their own comments. Strings are never touched.

use crate::format::symbols::{is_invisible, plain};

const DEEPEST: usize = 8;

/// What stands among the cells for the `;` that ends a row in MATLAB.
pub const ROW_END: &str = ";";

#[derive(Debug, Default)]
pub struct Literal {
    json: String,
    open: Vec<Bracket>,
    word: String,
    in_comment: bool,
    is_too_deep: bool,
    is_started: bool,
    /// Whether it may be SudokuPad's shortened JSON, which has `t`, `f`, `#F` and nothing for `{}`.
    is_shortened: bool,
}

#[derive(Debug)]
struct Bracket {
    symbol: char,
    /// Where it is in the JSON.
    at: usize,
    items: usize,
    has_keys: bool,
    has_commas: bool,
}

impl Literal {
    pub fn shortened() -> Self {
        Self { is_shortened: true, ..Self::default() }
    }

    pub fn json(&self) -> &str {
        &self.json
    }

    pub const fn is_closed(&self) -> bool {
        self.open.is_empty()
    }

    pub fn is_one_line(&self) -> bool {
        !self.json.contains('\n')
    }

    pub const fn is_too_deep(&self) -> bool {
        self.is_too_deep
    }

    /// Takes a line. If the document ends in it, returns the rest.
    pub fn push_line<'a>(&mut self, mut line: &'a str) -> Option<&'a str> {
        if std::mem::replace(&mut self.is_started, true) {
            self.json.push('\n');
        }
        loop {
            if self.in_comment {
                line = line.split_once("*/")?.1;
                self.in_comment = false;
            }
            let Some(written) = line.chars().next() else { break };
            line = &line[written.len_utf8()..];
            match plain(written) {
                '/' if line.starts_with('*') => self.in_comment = true,
                '#' if self.is_shortened => self.word.push('#'),
                '#' | '/' | '%' => break,
                '"' | '\'' => line = self.push_string(written, line),
                // The brackets of a type, as in `new int[] {…}`.
                '[' if !self.word.is_empty() && line.starts_with(']') => {
                    self.word.clear();
                    line = &line[1..];
                }
                symbol @ ('[' | '{' | '(') => self.open(symbol),
                symbol @ (']' | '}' | ')') => {
                    self.close(symbol);
                    if self.is_closed() {
                        return Some(line);
                    }
                }
                symbol @ (',' | ':' | ';') => self.separate(symbol),
                symbol if symbol.is_whitespace() || symbol == '=' => self.end_word(),
                symbol if is_invisible(symbol) => {}
                symbol => self.word.push(symbol),
            }
        }
        self.end_word();
        None
    }

    /// Copies a string, and returns the line after it. Only a curly quote closes at a curly one.
    fn push_string<'a>(&mut self, opening: char, line: &'a str) -> &'a str {
        // A prefix such as Python's `u` is no item.
        self.word.clear();
        self.count_item();
        let (quote, mut is_escaped) = (plain(opening), false);
        let end = line.char_indices().find(|&(_, symbol)| {
            let closes = symbol == quote || !opening.is_ascii() && plain(symbol) == quote;
            let was_escaped = is_escaped;
            is_escaped = !was_escaped && symbol == '\\';
            closes && !was_escaped
        });
        self.json.push(quote);
        let Some((end, closing)) = end else { return "" };
        self.json += &line[..end];
        self.json.push(quote);
        &line[end + closing.len_utf8()..]
    }

    fn open(&mut self, symbol: char) {
        // The name of a function or a macro, as in `c(` or `vec![`, is no item.
        if self.word.starts_with(char::is_alphabetic) {
            self.word.clear();
        }
        self.end_word();
        self.count_item();
        self.open.push(Bracket {
            symbol,
            at: self.json.len(),
            items: 0,
            has_keys: false,
            has_commas: false,
        });
        self.is_too_deep |= self.open.len() > DEEPEST;
        self.json.push('[');
    }

    /// Only now is it known what the brackets were for.
    fn close(&mut self, symbol: char) {
        self.end_word();
        self.fill_hole(&[',']);
        let Some(Bracket { symbol: opening, at, items, has_keys, has_commas }) = self.open.pop()
        else {
            return;
        };
        let (opening, closing) = match (opening, symbol) {
            ('{', '}') if has_keys || items == 0 => ("{", '}'),
            // Around one item, as in `array([…])`, parentheses only group.
            ('(', ')') if items == 1 && !has_commas => (" ", ' '),
            ('[', ']') | ('{', '}') | ('(', ')') => ("[", ']'),
            // They do not match, and the parser will say where.
            _ => ("[", '}'),
        };
        self.json.replace_range(at..=at, opening);
        self.json.push(closing);
    }

    fn separate(&mut self, symbol: char) {
        self.end_word();
        match (symbol, self.open.last_mut()) {
            (':', Some(bracket)) => bracket.has_keys = true,
            (',', Some(bracket)) => {
                bracket.has_commas = true;
                self.fill_hole(&['[', ',']);
            }
            _ => return self.push_quoted(ROW_END),
        }
        self.json.push(symbol);
    }

    fn fill_hole(&mut self, after: &[char]) {
        if self.is_shortened && self.json.ends_with(after) {
            self.json += "{}";
        }
    }

    fn end_word(&mut self) {
        if self.word.is_empty() {
            return;
        }
        let mut word = std::mem::take(&mut self.word);
        let is_short = self.is_shortened && self.json.ends_with(':');
        match word.as_str() {
            // MATLAB continues a line with dots.
            "..." | "…" | "new" => {}
            "true" | "True" | "TRUE" => self.push_bare("true"),
            "false" | "False" | "FALSE" => self.push_bare("false"),
            "t" if is_short => self.push_bare("true"),
            "f" if is_short => self.push_bare("false"),
            "null" | "None" => self.push_bare("null"),
            number if is_number(number) => self.push_bare(number.trim_end_matches('.')),
            other => self.push_quoted(other),
        }
        word.clear();
        self.word = word;
    }

    fn push_bare(&mut self, word: &str) {
        self.count_item();
        self.json.extend([word, " "]);
    }

    fn push_quoted(&mut self, word: &str) {
        self.count_item();
        self.json.extend(["\"", &word.replace('\\', "\\\\"), "\" "]);
    }

    fn count_item(&mut self) {
        if let Some(bracket) = self.open.last_mut() {
            bracket.items += 1;
        }
    }
}

/// Whether a word is a number, and not cells such as `007` or `53.......`.
fn is_number(word: &str) -> bool {
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    (whole.len() == 1 || whole.starts_with(|c| c != '0'))
        && are_digits(whole)
        && are_digits(fraction)
}
