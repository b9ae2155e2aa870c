//! How a job travels to a worker, and how its answer comes back.

pub use postcard::Error as WireError;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Something for a worker to do. [`jobs!`] implements it.
pub trait Job: Serialize + DeserializeOwned {
    /// The name of the worker that does it.
    const WORKER: &'static str;
    /// Its place in that worker's table, which is the first byte of its message.
    const NUMBER: u8;

    /// What it gives.
    type Answer: Serialize + DeserializeOwned + 'static;
    /// Why it may not be done.
    type Refusal: Serialize + DeserializeOwned + 'static;

    /// The message that asks for it.
    fn encode(&self) -> Result<Vec<u8>, WireError> {
        postcard::to_extend(self, vec![Self::NUMBER])
    }

    /// Reads the worker's reply to that message.
    fn decode(reply: &[u8]) -> Result<Result<Self::Answer, Self::Refusal>, WireError> {
        postcard::from_bytes(reply)
    }
}

/// Reads a job from its message, and writes what `run` makes of it.
pub fn reply<J: Job>(
    message: &[u8],
    run: fn(J) -> Result<J::Answer, J::Refusal>,
) -> Result<Vec<u8>, WireError> {
    let (_number, job): (u8, J) = postcard::from_bytes(message)?;
    postcard::to_allocvec(&run(job))
}

/// A worker's table of jobs, each with the type of its answer. Each job has a method `run`. The
/// table defines `answer`, with any attributes that come first.
#[macro_export]
macro_rules! jobs {
    ($(#[$attribute:meta])* $worker:literal refuses with $Refusal:ty; $($Job:ident -> $Answer:ty,)*) => {
        enum Number {
            $($Job,)*
        }

        $(impl $crate::Job for $Job {
            const WORKER: &'static str = $worker;
            const NUMBER: u8 = Number::$Job as u8;
            type Answer = $Answer;
            type Refusal = $Refusal;
        })*

        /// Does the job in a message, and gives the reply.
        $(#[$attribute])*
        pub fn answer(message: &[u8]) -> Result<Vec<u8>, $crate::WireError> {
            match message.first() {
                $(Some(&<$Job as $crate::Job>::NUMBER) => $crate::reply(message, $Job::run),)*
                _ => Err($crate::WireError::DeserializeBadEnum),
            }
        }
    };
}
