//! The parts of the page's wasm that load after the board is up.

pub use wasm_split_helpers::SplitLoaderError as NotLoaded;

/// Defines `async fn $name() -> Result<$Type, NotLoaded>`, which gives a function once its code has
/// loaded. In a release, whatever only that function uses goes into the part that is named.
macro_rules! loaded_later {
    ($part:ident: $(#[$doc:meta])* $vis:vis fn $name:ident() -> $Type:ty = $function:expr;) => {
        $(#[$doc])*
        #[cfg(all(feature = "split", not(debug_assertions)))]
        #[wasm_split_helpers::wasm_split($part, fallible)]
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
