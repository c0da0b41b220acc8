//! Many fingers in, one pointer out: for platforms where the app sees raw touches.

use std::time::Duration;

use super::Point;

/// A finger that has been down this long no longer stands in another's way.
const RESTING: Duration = Duration::from_secs(1);
/// A finger that slides less than this, in dp, is not scrolling.
const SLIDE: f32 = 28.0;

#[derive(Debug, Default)]
pub struct Fingers {
    /// Every finger on the glass, with the time that it landed.
    down: Vec<(u64, Duration)>,
    pointer: Option<Pointing>,
}

#[derive(Clone, Copy, Debug)]
struct Pointing {
    finger: u64,
    landed: Point,
    dragging: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Moved,
    Up,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Press(Point),
    Move(Point),
    Release(Point),
    /// The pointer is gone. Before a release, that calls its tap off.
    Leave,
}

impl Fingers {
    pub fn touch(&mut self, now: Duration, finger: u64, phase: Phase, at: Point) -> Vec<Pointer> {
        if phase != Phase::Moved {
            self.down.retain(|&(other, _)| other != finger);
        }
        let pointing = self.pointer.filter(|pointer| pointer.finger == finger);
        match (phase, pointing) {
            (Phase::Down, _) => self.land(now, finger, at),
            (_, None) => Vec::new(),
            (Phase::Moved, Some(pointer)) => {
                let dragging = pointer.dragging || at.distance(pointer.landed) > SLIDE;
                self.pointer = Some(Pointing { dragging, ..pointer });
                dragging.then_some(Pointer::Move(at)).into_iter().collect()
            }
            (Phase::Up, Some(pointer)) => {
                self.pointer = None;
                let at = if pointer.dragging { at } else { pointer.landed };
                vec![Pointer::Release(at), Pointer::Leave]
            }
            (Phase::Cancelled, Some(_)) => {
                self.pointer = None;
                vec![Pointer::Leave]
            }
        }
    }

    fn land(&mut self, now: Duration, finger: u64, at: Point) -> Vec<Pointer> {
        let mut events: Vec<_> = self.pointer.take().map(|_| Pointer::Leave).into_iter().collect();
        if self.down.iter().all(|&(_, since)| now.saturating_sub(since) >= RESTING) {
            self.pointer = Some(Pointing { finger, landed: at, dragging: false });
            events.push(Pointer::Press(at));
        }
        self.down.push((finger, now));
        events
    }
}

#[cfg(test)]
mod tests {
    use super::Phase::{Down, Moved, Up};
    use super::Pointer::{Leave, Move, Press, Release};
    use super::*;

    fn at(x: f32) -> Point {
        Point { x, y: 0.0 }
    }

    fn run(touches: &[(u64, u64, Phase, f32)]) -> Vec<Pointer> {
        let mut fingers = Fingers::default();
        let mut touch = |&(ms, finger, phase, x): &(u64, u64, Phase, f32)| {
            fingers.touch(Duration::from_millis(ms), finger, phase, at(x))
        };
        touches.iter().flat_map(&mut touch).collect()
    }

    #[test]
    fn a_long_rest_and_a_small_slide_are_a_tap_where_the_finger_landed() {
        let events = run(&[(0, 1, Down, 50.0), (900, 1, Moved, 70.0), (5000, 1, Up, 70.0)]);
        assert_eq!(events, [Press(at(50.0)), Release(at(50.0)), Leave]);
    }

    #[test]
    fn a_long_slide_can_scroll() {
        let events = run(&[(0, 1, Down, 0.0), (9, 1, Moved, 40.0), (20, 1, Moved, 5.0)]);
        assert_eq!(events, [Press(at(0.0)), Move(at(40.0)), Move(at(5.0))]);
    }

    #[test]
    fn two_fingers_together_tap_nothing() {
        let events =
            run(&[(0, 1, Down, 0.0), (40, 2, Down, 99.0), (90, 2, Up, 99.0), (99, 1, Up, 0.0)]);
        assert_eq!(events, [Press(at(0.0)), Leave]);
    }

    #[test]
    fn a_resting_thumb_lets_other_taps_through_and_is_no_tap_itself() {
        let events = run(&[
            (0, 1, Down, 0.0),
            (1000, 2, Down, 99.0),
            (1090, 2, Up, 99.0),
            (2000, 1, Up, 0.0),
        ]);
        assert_eq!(events, [Press(at(0.0)), Leave, Press(at(99.0)), Release(at(99.0)), Leave]);
    }
}
