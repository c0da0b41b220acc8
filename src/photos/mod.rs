//! Family photos, made into small square tiles.

mod formats;
mod square;
#[cfg(test)]
mod tests;

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, RgbImage};

/// Leaves room for the 108-megapixel cameras of phones.
pub const MAX_MEGAPIXELS: u32 = 120;
pub const MAX_FILE_BYTES: usize = 128 << 20;
/// The side of a stored copy. A smaller photo is not enlarged.
pub const SIDE: u32 = 256;
const JPEG_QUALITY: u8 = 85;

/// What a picker offers, in lower case. HEIC is among them so that the player learns why it is skipped.
pub const EXTENSIONS: [&str; 7] = ["jpg", "jpeg", "jfif", "png", "webp", "heic", "heif"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo {
    /// A hash of `bytes`, so the same picture has the same id whatever its file's name or metadata.
    pub id: u64,
    /// A square JPEG, upright, with no metadata.
    pub bytes: Vec<u8>,
}

/// Why a file gave no photo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    /// Cut short, damaged, or not a picture.
    Broken,
    /// A picture, but not an ordinary JPEG, PNG or WebP.
    Unsupported,
    /// Over [`MAX_MEGAPIXELS`] or [`MAX_FILE_BYTES`], or in a form that would take too much memory.
    TooLarge,
    /// The file could not be opened.
    Unreadable,
}

/// An import sends `Started` and then one `Done` a file, or else `NoDialog` alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Started {
        total: usize,
    },
    Done {
        name: String,
        photo: Result<Photo, Skip>,
    },
    /// The system has no file dialog to show.
    NoDialog,
}

/// Makes the small copy of a JPEG, PNG or WebP file: its middle square, upright, with transparency on white.
pub fn shrink(file: &[u8]) -> Result<Photo, Skip> {
    let square = read(file, u64::from(MAX_MEGAPIXELS) * 1_000_000)?;
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY)
        .encode(&square, square.width(), square.height(), ExtendedColorType::Rgb8)
        .map_err(|_| Skip::Broken)?;
    Ok(Photo { id: fnv1a(&bytes), bytes })
}

/// The pixels of a stored copy. It may have come in an imported household, so anything larger is refused.
pub fn decode(bytes: &[u8]) -> Option<RgbImage> {
    read(bytes, u64::from(SIDE * SIDE)).ok()
}

fn read(file: &[u8], max_pixels: u64) -> Result<RgbImage, Skip> {
    if file.len() > MAX_FILE_BYTES {
        return Err(Skip::TooLarge);
    }
    // A decoder that trips over one odd file must not end the import.
    std::panic::catch_unwind(|| formats::read(file, max_pixels)).unwrap_or(Err(Skip::Broken))
}

/// Ids are saved, and std's hasher may change between releases.
fn fnv1a(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
