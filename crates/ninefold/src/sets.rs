//! Typed bit sets.

use std::fmt;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use crate::{Coord, Digit};

/// The iterator over a set. It lives in a private module, so callers cannot depend on its name.
#[derive(Clone, Debug)]
pub struct Members<Set>(Set);

macro_rules! bit_set {
    ($(#[$doc:meta])* $Set:ident($Bits:ty) of $size:literal $Item:ident) => {
        $(#[$doc])*
        ///
        /// `&` intersects, `|` unites, `-` subtracts and `!` complements.
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        pub struct $Set($Bits);

        impl $Set {
            /// The set with no members.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $size) - 1);

            /// The set with this one member.
            #[inline]
            pub const fn only(item: $Item) -> Self {
                Self(1 << item.index())
            }

            /// Whether `item` is a member.
            #[inline]
            pub const fn contains(self, item: $Item) -> bool {
                self.0 & Self::only(item).0 != 0
            }

            /// Adds a member.
            #[inline]
            pub const fn insert(&mut self, item: $Item) {
                self.0 |= Self::only(item).0;
            }

            /// Takes a member out.
            #[inline]
            pub const fn remove(&mut self, item: $Item) {
                self.0 &= !Self::only(item).0;
            }

            /// How many members there are.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there are no members.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// The lowest member.
            #[inline]
            pub const fn first(self) -> Option<$Item> {
                match self.0 {
                    0 => None,
                    bits => Some($Item::from_index(bits.trailing_zeros() as usize)),
                }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$Item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members, in rising order.
            #[inline]
            pub fn iter(self) -> impl ExactSizeIterator<Item = $Item> + Clone {
                Members(self)
            }

            /// Bit `n` stands for the member with index `n`.
            #[inline]
            pub(crate) const fn bits(self) -> $Bits {
                self.0
            }

            /// Bits past the last member are dropped.
            #[inline]
            pub(crate) const fn from_bits(bits: $Bits) -> Self {
                Self(bits & Self::ALL.0)
            }
        }

        impl Iterator for Members<$Set> {
            type Item = $Item;

            #[inline]
            fn next(&mut self) -> Option<$Item> {
                let first = self.0.first()?;
                self.0 = $Set(self.0.bits() & (self.0.bits() - 1));
                Some(first)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for Members<$Set> {}

        impl IntoIterator for $Set {
            type Item = $Item;
            type IntoIter = Members<Self>;

            #[inline]
            fn into_iter(self) -> Members<Self> {
                Members(self)
            }
        }

        impl FromIterator<$Item> for $Set {
            fn from_iter<I: IntoIterator<Item = $Item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::only(item))
            }
        }

        impl Not for $Set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::from_bits(!self.0)
            }
        }

        operator!($Set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        operator!($Set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        operator!($Set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
        operator!($Set, BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);

        impl fmt::Debug for $Set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }
    };
}

macro_rules! operator {
    ($Set:ident, $Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for $Set {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let (Self($a), Self($b)) = (self, other);
                Self($bits)
            }
        }

        impl $Assign for $Set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

bit_set! {
    /// A set of digits.
    DigitSet(u16) of 9 Digit
}

bit_set! {
    /// A set of cells.
    CellSet(u128) of 81 Coord
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digits(text: &str) -> DigitSet {
        text.chars().filter_map(Digit::from_char).collect()
    }

    #[test]
    fn operators_act_as_on_sets() {
        let (a, b) = (digits("139"), digits("34"));
        assert_eq!([a & b, a | b, a - b, a ^ b], ["3", "1349", "19", "149"].map(digits));
        assert_eq!(!a, digits("245678"));
        assert!((a & b).is_subset(b) && !a.is_subset(b));
    }

    #[test]
    fn single_needs_exactly_one_member() {
        assert_eq!(["", "7", "78"].map(|text| digits(text).single()), [None, Digit::new(7), None]);
    }

    #[test]
    fn members_come_in_order() {
        assert!(CellSet::ALL.iter().eq(Coord::all()));
        assert!((!CellSet::ALL).is_empty());
    }
}
