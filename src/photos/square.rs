//! Crops and reduces a picture row by row, so that the whole of it is never in memory.

use image::RgbImage;

use super::SIDE;

const RGB: usize = 3;

/// The middle square of a picture. Each pixel is the exact mean of the area that it stands for.
pub struct Square {
    width: usize,
    left: usize,
    top: usize,
    /// The square's side in the picture, and in the result.
    from: usize,
    to: usize,
    rows_seen: usize,
    /// The present row of the square, as opaque RGB.
    row: Vec<u8>,
    /// The weighted sum of the rows that belong to the result's next row.
    sums: Vec<u32>,
    pixels: Vec<u8>,
}

impl Square {
    /// Neither `width` nor `height` is zero.
    pub fn new(width: u32, height: u32) -> Self {
        let (width, height) = (width as usize, height as usize);
        let from = width.min(height);
        Self {
            width,
            left: (width - from) / 2,
            top: (height - from) / 2,
            from,
            to: from.min(SIDE as usize),
            rows_seen: 0,
            row: Vec::new(),
            sums: vec![0; from * RGB],
            pixels: Vec::new(),
        }
    }

    /// Takes the picture's next row: grey or RGB, with or without alpha, a byte a channel.
    pub fn push(&mut self, row: &[u8]) {
        let y = self.rows_seen.checked_sub(self.top).filter(|&y| y < self.from);
        self.rows_seen += 1;
        let Some(y) = y else { return };
        self.flatten(row);
        // In units of which a row of the picture has `to`, and a row of the result `from`.
        let (start, end) = (y * self.to, (y + 1) * self.to);
        let boundary = (start / self.from + 1) * self.from;
        self.add_row(end.min(boundary) - start);
        if end >= boundary {
            self.close_row();
            self.add_row(end - boundary);
        }
    }

    /// `None` if rows are missing.
    pub fn finish(self) -> Option<RgbImage> {
        RgbImage::from_raw(self.to as u32, self.to as u32, self.pixels)
    }

    fn flatten(&mut self, row: &[u8]) {
        let channels = row.len() / self.width;
        let row = &row[self.left * channels..][..self.from * channels];
        self.row.clear();
        if channels == RGB {
            return self.row.extend_from_slice(row);
        }
        for pixel in row.chunks_exact(channels) {
            self.row.extend(match *pixel {
                [red, green, blue, alpha] => [red, green, blue].map(|value| on_white(value, alpha)),
                [grey, alpha] => [on_white(grey, alpha); RGB],
                _ => [pixel[0]; RGB],
            });
        }
    }

    fn add_row(&mut self, weight: usize) {
        for (sum, &value) in self.sums.iter_mut().zip(&self.row) {
            *sum += weight as u32 * u32::from(value);
        }
    }

    fn close_row(&mut self) {
        let area = (self.from as u64).pow(2);
        for x in 0..self.to {
            let (start, end) = (x * self.from, (x + 1) * self.from);
            let mut totals = [area / 2; RGB];
            for column in start / self.to..end.div_ceil(self.to) {
                let weight = end.min((column + 1) * self.to) - start.max(column * self.to);
                for (total, &sum) in totals.iter_mut().zip(&self.sums[column * RGB..]) {
                    *total += weight as u64 * u64::from(sum);
                }
            }
            self.pixels.extend(totals.map(|total| (total / area) as u8));
        }
        self.sums.fill(0);
    }
}

fn on_white(value: u8, alpha: u8) -> u8 {
    u8::MAX - (u16::from(u8::MAX - value) * u16::from(alpha) / u16::from(u8::MAX)) as u8
}
