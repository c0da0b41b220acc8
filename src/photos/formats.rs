//! Feeds JPEG, PNG and WebP to a [`Square`].
//!
//! These are the `image` crate's own decoders, called directly: it offers no reading by rows, and it fills a JPEG that
//! is cut short with grey instead of refusing it.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageFormat, RgbImage};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, ScanlineReadStatus, ScanlineStatus};

use super::Skip;
use super::square::Square;

/// Progressive JPEG, interlaced PNG and WebP cannot be read by rows. This is the most that one of them may take.
const MAX_WHOLE_PICTURE_BYTES: u64 = 768 << 20;
const MAX_EXIF_BYTES: usize = 1 << 20;
/// What JPEG can express. It bounds the size of one row in the other formats.
const MAX_LENGTH: u32 = u16::MAX as u32;

type Exif = Option<Vec<u8>>;

/// The picture's middle square, reduced and upright.
pub fn read(file: &[u8], max_pixels: u64) -> Result<RgbImage, Skip> {
    let (square, exif) = match image::guess_format(file) {
        Ok(ImageFormat::Jpeg) => jpeg(file, max_pixels)?,
        Ok(ImageFormat::Png) => png(file, max_pixels)?,
        Ok(ImageFormat::WebP) => webp(file, max_pixels)?,
        Ok(_) => return Err(Skip::Unsupported),
        // HEIC and its relatives.
        Err(_) if file.get(4..8) == Some(b"ftyp") => return Err(Skip::Unsupported),
        Err(_) => return Err(Skip::Broken),
    };
    let mut picture = DynamicImage::from(square.finish().ok_or(Skip::Broken)?);
    let exif = exif.unwrap_or_default();
    if let Some(orientation) =
        Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(&exif))
    {
        picture.apply_orientation(orientation);
    }
    Ok(picture.into_rgb8())
}

fn jpeg(file: &[u8], max_pixels: u64) -> Result<(Square, Exif), Skip> {
    // Lenient about the headers, where cameras have their quirks, and strict about the picture.
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(|error| match error {
        DecodeErrors::Unsupported(_) => Skip::Unsupported,
        _ => Skip::Broken,
    })?;
    let info = decoder.info().ok_or(Skip::Broken)?;
    let (width, height) = (u32::from(info.width), u32::from(info.height));
    let mut square = admit(width, height, max_pixels)?;
    let exif = decoder.exif().cloned();
    if decoder.buffers_all_coefficients() == Some(true) {
        let planes = decoder.raw_output().layout().ok_or(Skip::Broken)?;
        let coefficients: u64 = planes.iter().map(|plane| plane.byte_size as u64).sum();
        // A progressive scan is decoded into a second copy of them.
        afford(2 * coefficients * size_of::<i16>() as u64)?;
    }
    let colours = if info.components == 1 { ColorSpace::Luma } else { ColorSpace::RGB };
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(colours));

    let mut rows = decoder.scanline_output();
    let mut row = vec![0; width as usize * colours.num_components()];
    let stride = row.len();
    for _ in 0..height {
        match rows.read_scanlines(&mut row, stride) {
            Ok(ScanlineReadStatus::RowsProcessed { rows: 1 }) => square.push(&row),
            _ => return Err(Skip::Broken),
        }
    }
    match rows.finish() {
        Ok(ScanlineStatus::NeedMoreInput) => Err(Skip::Broken),
        _ => Ok((square, exif)),
    }
}

fn png(file: &[u8], max_pixels: u64) -> Result<(Square, Exif), Skip> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    let mut square = admit(width, height, max_pixels)?;
    let mut reader = decoder.read_info().map_err(broken)?;
    if reader.info().interlaced {
        let size = reader.output_buffer_size().ok_or(Skip::TooLarge)?;
        afford(size as u64)?;
        let mut pixels = vec![0; size];
        let frame = reader.next_frame(&mut pixels).map_err(broken)?;
        pixels.chunks_exact(frame.line_size).for_each(|row| square.push(row));
    } else {
        while let Some(row) = reader.next_row().map_err(broken)? {
            square.push(row.data());
        }
    }
    reader.finish().map_err(broken)?;
    Ok((square, reader.info().exif_metadata.as_deref().map(<[u8]>::to_vec)))
}

fn webp(file: &[u8], max_pixels: u64) -> Result<(Square, Exif), Skip> {
    // The decoder pads a lossy picture that is cut short, so the container's own length has to tell.
    let (header, body) = file.split_first_chunk::<8>().ok_or(Skip::Broken)?;
    if u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize > body.len() {
        return Err(Skip::Broken);
    }
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).map_err(broken)?;
    decoder.set_memory_limit(MAX_EXIF_BYTES);
    let (width, height) = decoder.dimensions();
    let mut square = admit(width, height, max_pixels)?;
    let size = decoder.output_buffer_size().ok_or(Skip::TooLarge)?;
    // Beside its output the decoder holds an RGBA frame, and for an animation a canvas too.
    let working_frames = if decoder.is_animated() { 2 } else { 1 };
    afford(size as u64 + u64::from(width) * u64::from(height) * 4 * working_frames)?;
    let mut pixels = vec![0; size];
    decoder.read_image(&mut pixels).map_err(broken)?;
    pixels.chunks_exact(size / height as usize).for_each(|row| square.push(row));
    Ok((square, decoder.exif_metadata().ok().flatten()))
}

/// Judges a picture by its header, before any memory is spent on it.
fn admit(width: u32, height: u32, max_pixels: u64) -> Result<Square, Skip> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Skip::Broken),
        pixels if pixels > max_pixels || width.max(height) > MAX_LENGTH => Err(Skip::TooLarge),
        _ => Ok(Square::new(width, height)),
    }
}

/// Asks for the memory first, since a decoder that cannot get it ends the process.
fn afford(bytes: u64) -> Result<(), Skip> {
    let mut probe = Vec::<u8>::new();
    let granted =
        bytes <= MAX_WHOLE_PICTURE_BYTES && probe.try_reserve_exact(bytes as usize).is_ok();
    std::hint::black_box(&probe);
    if granted { Ok(()) } else { Err(Skip::TooLarge) }
}

fn broken<E>(_: E) -> Skip {
    Skip::Broken
}
