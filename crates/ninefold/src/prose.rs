//! Small pieces of English that several messages need.

/// Joins items as `a`, `a and b` or `a, b and c`.
pub(crate) fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    join(items.into_iter().map(|item| item.to_string()).collect(), " and ")
}

/// Joins items with commas, and the last two with `last`.
pub(crate) fn join(items: Vec<String>, last: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            text += if index + 1 == items.len() { last } else { ", " };
        }
        text += item;
    }
    text
}

/// A count from zero to nine as a word, and a larger one in figures.
pub(crate) fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}
