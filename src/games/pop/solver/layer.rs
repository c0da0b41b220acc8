//! The most promising positions found so far with one number of tiles.

use std::cmp::Ordering;

use super::board::Board;
use crate::games::Cell;

pub struct Layer<const W: usize> {
    nodes: Vec<Node<W>>,
    floor: Option<f32>,
}

impl<const W: usize> Layer<W> {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), floor: None }
    }

    /// Keeps at least the best `width` nodes, and thins the others out now and then.
    pub fn offer(&mut self, node: Node<W>, width: usize) {
        if self.floor.is_some_and(|floor| node.value <= floor) {
            return;
        }
        self.nodes.push(node);
        if self.nodes.len() > width + width / 2 {
            self.floor = Some(self.nodes.select_nth_unstable_by(width, Node::rank).1.value);
            self.nodes.truncate(width);
        }
    }

    /// Once nodes have been dropped, the value that a new one has to beat.
    pub fn floor(&self) -> Option<f32> {
        self.floor
    }

    /// Best last.
    pub fn into_queue(mut self) -> Vec<Node<W>> {
        self.nodes.sort_unstable_by(|a, b| b.rank(a));
        self.nodes
    }
}

#[derive(Clone, Copy)]
pub struct Node<const W: usize> {
    pub board: Board<W>,
    pub score: i32,
    /// What the judge makes of it.
    pub value: f32,
    pub step: Step,
}

impl<const W: usize> Node<W> {
    /// Best first. No two nodes tie, so the outcome does not depend on the sorting algorithm.
    fn rank(&self, other: &Self) -> Ordering {
        other.value.total_cmp(&self.value).then_with(|| self.step.cmp(&other.step))
    }
}

/// A move, and the place in the beam's trail of the move before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub previous: u32,
    pub cell: Cell,
}
