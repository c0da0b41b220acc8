//! Which positions a pass of the search likes.

use super::bits::Bits;
use super::board::{Board, Links};
use super::cpu::BATCH;
use super::network::{Estimate, Network};
use crate::games::pop::Scoring;

/// More than any game can score, so that emptying the board comes first when it is asked for.
const EMPTY_BOARD: i32 = 1_000_000;
/// A colour parted by a column without it is as untidy as this many pieces.
const STRETCH_DISORDER: u32 = 3;

const SAMEGAME_HABITS: Habits = Habits { leaning: 0.8, crowding: 20.0 };
/// Also for Levels, whose groups score alike.
const CLASSIC_HABITS: Habits = Habits { leaning: 2.0, crowding: 40.0 };

#[derive(Clone, Copy)]
pub struct Judge {
    pub scoring: Scoring,
    pub taste: Taste,
    /// An empty board beats any score.
    pub clearing: bool,
}

#[derive(Clone, Copy)]
pub enum Taste {
    /// The score and the network's estimate of the rest.
    Points {
        /// The index of the colour to save up; `None` for whichever is largest in each position.
        hoard: Option<usize>,
        /// The network learned from play without search, which often fails to bring a hoard
        /// together. A search mostly succeeds, so it counts this much more of the hoard's worth.
        ambition: f32,
    },
    /// Few lone tiles and few groups, whatever the points: quick, and good at clearing.
    Tidiness,
}

/// What steers the search besides the points, in points.
struct Habits {
    leaning: f32,
    crowding: f32,
}

impl Judge {
    /// The worth of a game that has ended here.
    pub fn outcome<const W: usize>(&self, board: &Board<W>, score: i32) -> i32 {
        let cleared = self.clearing && board.tiles().is_empty();
        score + board.end_bonus(self.scoring) + if cleared { EMPTY_BOARD } else { 0 }
    }

    /// Moves far apart can be made in any order. A slight taste for working from the top left
    /// keeps the beam from filling up with all the other orders.
    #[inline(always)]
    fn leaning(&self) -> f32 {
        self.habits().leaning
    }

    /// See `Layer::into_queue`.
    pub fn crowding(&self) -> f32 {
        if matches!(self.taste, Taste::Tidiness) { 0.0 } else { self.habits().crowding }
    }

    #[inline(always)]
    fn habits(&self) -> Habits {
        if self.scoring == Scoring::SameGame { SAMEGAME_HABITS } else { CLASSIC_HABITS }
    }

    /// How many positions are best judged together.
    pub fn batch(&self) -> usize {
        if matches!(self.taste, Taste::Tidiness) { 1 } else { BATCH }
    }

    /// What `value` needs to know about each board.
    pub fn estimate<const W: usize>(&self, boards: &[Board<W>], estimates: &mut Vec<Estimate>) {
        match self.taste {
            Taste::Points { .. } => {
                Network::trained(self.scoring).estimate(self.scoring, boards, estimates)
            }
            Taste::Tidiness => {
                estimates.clear();
                estimates.extend(boards.iter().map(|board| Estimate {
                    to_come: -disorder(board, &board.links()) as f32,
                    ..Estimate::default()
                }));
            }
        }
    }

    /// The promise of a game that goes on, to be compared with others that have as many tiles.
    #[inline(always)]
    pub fn value<const W: usize>(&self, board: &Board<W>, estimate: Estimate, score: i32) -> f32 {
        let value = match self.taste {
            Taste::Points { hoard, ambition } => {
                let hoard = hoard.map_or(estimate.hoard, |kind| {
                    self.scoring.points(board.colours()[kind].count() as usize) as f32
                });
                // The score is raised alike, so that popping the whole hoard loses nothing.
                let score = score as f32;
                score
                    + estimate.to_come
                    + self.leaning() * estimate.lean
                    + ambition * (score + hoard)
            }
            Taste::Tidiness => estimate.to_come,
        };
        let doomed = self.clearing && board.colours().iter().any(|colour| colour.count() == 1);
        if doomed { value - EMPTY_BOARD as f32 } else { value }
    }
}

/// Counts the lone tiles, the pieces, and the separate runs of columns that each colour is in.
fn disorder<const W: usize>(board: &Board<W>, links: &Links<W>) -> i32 {
    let lone = (board.tiles() & !links.grouped()).count();
    let columns = board.colours().map(Bits::columns);
    let stretches: u32 =
        columns.iter().map(|columns| (columns & !(columns << 1)).count_ones()).sum();
    (lone + STRETCH_DISORDER * stretches) as i32 + links.pieces(board.tiles())
}
