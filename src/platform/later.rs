//! The part of the page's wasm that loads after the board is up.

pub use wasm_split_helpers::SplitLoaderError as NotLoaded;

/// Defines `async fn $name() -> Result<$Type, NotLoaded>`, which gives a function once its code has
/// loaded. In a release, whatever only that function uses stays out of the first download.
macro_rules! loaded_later {
    ($(#[$doc:meta])* $vis:vis fn $name:ident() -> $Type:ty = $function:expr;) => {
        $(#[$doc])*
        #[cfg(all(feature = "split", not(debug_assertions)))]
        #[wasm_split_helpers::wasm_split(later, fallible)]
        $vis fn $name() -> Result<$Type, $crate::platform::NotLoaded> {
            Ok($function)
        }

        $(#[$doc])*
        #[cfg(any(not(feature = "split"), debug_assertions))]
        $vis async fn $name() -> Result<$Type, $crate::platform::NotLoaded> {
            Ok($function)
        }
    };
}

pub(crate) use loaded_later;
