//! The searches for steps. Each is a [`Rule`](super::sink::Rule).

pub(crate) mod fish;
pub(crate) mod singles;
pub(crate) mod subsets;
