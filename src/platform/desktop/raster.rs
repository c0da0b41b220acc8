//! SVGs as pixels, drawn once. The software renderer would draw each anew in every frame.

use std::collections::VecDeque;

use i_slint_core::graphics::{ImageInner, SharedImageBuffer};
use slint::{ComponentHandle, Image};

use crate::ui::{AppWindow, Raster};

/// Dragging the window's edge makes pictures in many sizes, and the oldest are let go.
const MOST_BYTES: usize = 8 << 20;
const LARGEST_SIDE: u32 = 2048;

#[derive(Default)]
struct Cache {
    /// The SVG, its width in pixels, and those pixels. The most recently used is last.
    entries: VecDeque<(Image, u32, Image)>,
    bytes: usize,
}

pub fn cache_pictures(ui: &AppWindow) {
    let (raster, mut cache) = (ui.global::<Raster>(), Cache::default());
    raster
        .on_at(move |source, width| cache.get(source, width.unsigned_abs().clamp(1, LARGEST_SIDE)));
    raster.set_scale(ui.window().scale_factor());
}

impl Cache {
    fn get(&mut self, source: Image, width: u32) -> Image {
        let index = self.entries.iter().rposition(|entry| entry.1 == width && entry.0 == source);
        if let Some(entry) = index.and_then(|index| self.entries.remove(index)) {
            self.entries.push_back(entry.clone());
            return entry.2;
        }
        let Some(pixels) = draw(&source, width) else { return source };
        self.bytes += bytes(&pixels);
        while self.bytes > MOST_BYTES
            && let Some((_, _, oldest)) = self.entries.pop_front()
        {
            self.bytes -= bytes(&oldest);
        }
        self.entries.push_back((source, width, pixels.clone()));
        pixels
    }
}

/// A photo is scaled here too, because the renderer would only drop pixels.
fn draw(source: &Image, width: u32) -> Option<Image> {
    match <&ImageInner>::from(source).render_to_buffer(Some([width, width].into()))? {
        SharedImageBuffer::RGBA8Premultiplied(pixels) => {
            Some(Image::from_rgba8_premultiplied(pixels))
        }
        SharedImageBuffer::RGB8(pixels) => {
            let photo = image::RgbImage::from_raw(
                pixels.width(),
                pixels.height(),
                pixels.as_bytes().to_vec(),
            )?;
            let scaled = image::imageops::resize(
                &photo,
                width,
                width,
                image::imageops::FilterType::Triangle,
            );
            Some(Image::from_rgb8(slint::SharedPixelBuffer::clone_from_slice(
                &scaled, width, width,
            )))
        }
        SharedImageBuffer::RGBA8(_) => None,
    }
}

fn bytes(image: &Image) -> usize {
    4 * image.size().width as usize * image.size().height as usize
}
