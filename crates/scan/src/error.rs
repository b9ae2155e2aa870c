use std::fmt;

/// The largest file that is read, in bytes.
pub const MAX_BYTES: usize = 64_000_000;

/// The largest picture that is read, in pixels. With more than 32 bits a pixel, it is half this.
pub const MAX_PIXELS: u64 = 64_000_000;

/// Why a picture was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum ScanError {
    /// The file is neither a PNG nor a JPEG.
    NotAPicture,
    /// The file is cut short or corrupt.
    Damaged,
    /// The file is over [`MAX_BYTES`].
    TooManyBytes,
    /// The picture is over [`MAX_PIXELS`].
    TooManyPixels,
    /// No grid was found.
    NoGrid,
    /// A grid was found, but not one of 9×9 cells.
    OtherSize {
        /// The number of cells down.
        rows: usize,
        /// The number of cells across.
        columns: usize,
    },
    /// The grid has no digits in it.
    NoDigits,
    /// The four corners lie outside the picture, or do not frame a grid.
    BadCorners,
}

impl fmt::Display for ScanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAPicture => f.write_str("this is not a PNG or JPEG picture"),
            Self::Damaged => f.write_str("the picture is damaged or cut short"),
            Self::TooManyBytes => {
                write!(f, "the file is too large: the limit is {} MB", MAX_BYTES / 1_000_000)
            }
            Self::TooManyPixels => write!(
                f,
                "the picture is too large: the limit is {} megapixels",
                MAX_PIXELS / 1_000_000
            ),
            Self::NoGrid => f.write_str(
                "no grid was found; take the picture from above, in focus, with the whole grid in it",
            ),
            Self::OtherSize { rows, columns } => {
                write!(f, "the grid seems to be {rows}×{columns}, and only a whole 9×9 grid is read")
            }
            Self::NoDigits => f.write_str("no digits were found in the grid"),
            Self::BadCorners => f.write_str("the four corners do not frame a part of the picture"),
        }
    }
}

impl std::error::Error for ScanError {}
