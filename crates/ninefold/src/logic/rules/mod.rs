//! The searches for steps. Each is a [`Rule`](super::sink::Rule).

pub(crate) mod als;
pub(crate) mod bug;
pub(crate) mod chains;
pub(crate) mod coloring;
pub(crate) mod cycles;
mod deadly;
pub(crate) mod exclusion;
pub(crate) mod fish;
pub(crate) mod forcing;
mod links;
pub(crate) mod loops;
mod premises;
pub(crate) mod rectangles;
mod settled;
pub(crate) mod singles;
pub(crate) mod strong_links;
pub(crate) mod subsets;
pub(crate) mod sue_de_coq;
mod trail;
pub(crate) mod wings;
