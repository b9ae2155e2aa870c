//! Deserializing for the types whose range a derive would not check.

use serde::de::{Deserialize, Deserializer, Error};

use crate::{CellSet, Coord, Digit, DigitSet, Unit};

macro_rules! checked {
    ($Type:ident, $Raw:ty, $convert:expr) => {
        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let convert: fn($Raw) -> Option<Self> = $convert;
                convert(<$Raw>::deserialize(deserializer)?)
                    .ok_or_else(|| Error::custom(concat!(stringify!($Type), " out of range")))
            }
        }
    };
}

checked!(Digit, u8, Digit::new);
checked!(Coord, u8, |index| Coord::new(index.into()));
checked!(Unit, u8, |index| Unit::all().nth(index.into()));
checked!(DigitSet, u16, |bits| Some(DigitSet::from_bits(bits)).filter(|set| set.bits() == bits));
checked!(CellSet, u128, |bits| Some(CellSet::from_bits(bits)).filter(|set| set.bits() == bits));
