use std::fmt;
use std::num::NonZeroU8;

/// One of the digits 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 9 => Some(Self(value)),
            _ => None,
        }
    }

    /// The digit that `'1'` to `'9'` stands for.
    #[inline]
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// The nine digits, in rising order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..9).map(Self::from_index)
    }

    /// The value, from 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value less one, for indexing an array of nine.
    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    /// `'1'` to `'9'`.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_to_nine_are_digits() {
        let values: Vec<u8> = (0..=255).filter_map(Digit::new).map(Digit::get).collect();
        assert_eq!(values, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
        assert!(Digit::all().map(Digit::get).eq(values));
    }

    #[test]
    fn characters_convert_both_ways() {
        assert!(Digit::all().all(|digit| Digit::from_char(digit.to_char()) == Some(digit)));
        for other in ['0', '.', 'a', '５'] {
            assert_eq!(Digit::from_char(other), None);
        }
    }
}
