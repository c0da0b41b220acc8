//! Which positions a pass of the search likes.

use super::bits::Bits;
use super::board::{Board, Links};
use super::features::Features;
use super::network::Network;
use crate::games::pop::Scoring;

/// More than any game can score, so that emptying the board comes first when it is asked for.
const EMPTY_BOARD: i32 = 1_000_000;
/// A colour parted by a column without it is as untidy as this many pieces.
const STRETCH_DISORDER: u32 = 3;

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

impl Judge {
    /// The worth of a game that has ended here.
    pub fn outcome<const W: usize>(&self, board: &Board<W>, score: i32) -> i32 {
        let cleared = self.clearing && board.tiles().is_empty();
        score + board.end_bonus(self.scoring) + if cleared { EMPTY_BOARD } else { 0 }
    }

    /// The promise of a game that goes on, to be compared with others that have as many tiles.
    pub fn value<const W: usize>(&self, board: &Board<W>, links: &Links<W>, score: i32) -> f32 {
        let value = match self.taste {
            Taste::Points { hoard, ambition } => {
                let features = Features::new(board, links, self.scoring);
                let hoard = hoard.map_or(features.hoard_points(), |kind| {
                    self.scoring.points(board.colours()[kind].count() as usize) as f32
                });
                // The score is raised alike, so that popping the whole hoard loses nothing.
                let score = score as f32;
                score + Network::trained(self.scoring).value(&features) + ambition * (score + hoard)
            }
            Taste::Tidiness => -disorder(board, links) as f32,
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
