//! What counts as a tap, for hands that shake, slide, rest and come in twos.

mod fingers;
mod taps;

pub use fingers::{Fingers, Phase, Pointer};
pub use taps::{Area, Taps};

/// In dp, from the window's top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}
