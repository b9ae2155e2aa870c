use std::error::Error;

use crate::protocol::Reply;

/// A job's reply, or a sentence for the player on why there is none.
pub type Outcome<T = Reply> = Result<T, Box<dyn Error>>;
