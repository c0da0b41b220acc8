//! A very narrow beam search, and what it teaches about the positions that it expands.
//!
//! Those are the positions that the network likes, rightly or not, so the ones that would mislead
//! a wide search are the ones that get corrected.

use std::ops::Range;

use bigtiles::games::pop::Scoring;
use bigtiles::games::pop::tuning::{Board, Features, Judge, LARGE, Network, Taste};
use bigtiles::games::{Grid, Size};

use crate::learner::Sample;

const AMBITION: f32 = 0.3;
/// How much of a surprise is passed back to the move before.
const SURPRISE_KEPT: f32 = 0.9;
/// SameGame's bonus is all or nothing, and a narrow search seldom earns it. In training it only
/// shrinks to this share for each tile left, so that coming close teaches something.
const NEAR_MISS: f32 = 0.75;

/// A position that the search has judged.
struct Node {
    board: Board<LARGE>,
    /// Of the move that led here.
    points: i32,
    score: i32,
    to_come: f32,
    value: f32,
    /// The place among the expanded of this position, or of its twin.
    expansion: Option<usize>,
}

struct Expansion {
    node: usize,
    children: Range<usize>,
}

/// Expands `width` positions for each number of tiles. Answers with a target for each of them,
/// by temporal differences, and with the best score.
pub fn play(grid: &Grid, scoring: Scoring, network: &Network, width: usize) -> (Vec<Sample>, i32) {
    let taste = Taste::Points { hoard: None, ambition: AMBITION };
    let judge = Judge { scoring, taste, clearing: false };
    let board = Board::new(grid);
    let mut nodes =
        vec![Node { board, points: 0, score: 0, to_come: 0.0, value: 0.0, expansion: None }];
    let mut layers = vec![Vec::new(); grid.tile_count()];
    layers.push(vec![0]);
    let mut expansions = Vec::new();
    let (mut boards, mut estimates) = (Vec::new(), Vec::new());
    let mut best = None;
    while let Some(layer) = layers.pop() {
        let first_child = nodes.len();
        expand_best(layer, width, scoring, &mut nodes, &mut expansions);
        boards.clear();
        boards.extend(nodes[first_child..].iter().map(|child| child.board));
        network.estimate(scoring, &boards, &mut estimates);
        for ((at, child), &estimate) in
            (first_child..).zip(&mut nodes[first_child..]).zip(&estimates)
        {
            if child.board.links().is_empty() {
                child.to_come = ending(&child.board, scoring);
                best = best.max(Some(judge.outcome(&child.board, child.score)));
            } else {
                child.to_come = estimate.to_come;
                child.value = judge.value(&child.board, estimate, child.score);
                layers[child.board.tiles().count() as usize].push(at);
            }
        }
    }
    (lessons(&nodes, &expansions, scoring), best.unwrap_or(0))
}

fn expand_best(
    mut layer: Vec<usize>,
    width: usize,
    scoring: Scoring,
    nodes: &mut Vec<Node>,
    expansions: &mut Vec<Expansion>,
) {
    layer.sort_by(|&a, &b| nodes[b].value.total_cmp(&nodes[a].value));
    let first = expansions.len();
    for node in layer {
        let Node { board, score, .. } = nodes[node];
        let twin = (first..expansions.len()).find(|&at| nodes[expansions[at].node].board == board);
        nodes[node].expansion = twin;
        if twin.is_none() && expansions.len() < first + width {
            nodes[node].expansion = Some(expansions.len());
            let first_child = nodes.len();
            nodes.extend(board.links().groups().map(|group| {
                let (board, points) =
                    (board.without(group), scoring.points(group.count() as usize));
                Node {
                    board,
                    points,
                    score: score + points,
                    to_come: 0.0,
                    value: 0.0,
                    expansion: None,
                }
            }));
            expansions.push(Expansion { node, children: first_child..nodes.len() });
        }
    }
}

/// From the end backwards, each position is worth its best move.
fn lessons(nodes: &[Node], expansions: &[Expansion], scoring: Scoring) -> Vec<Sample> {
    let mut surprises = vec![0.0; expansions.len()];
    let mut samples = Vec::new();
    for (at, Expansion { node, children }) in expansions.iter().enumerate().rev() {
        let worth = |child: &Node| {
            let surprise = child.expansion.map_or(0.0, |later| surprises[later]);
            child.points as f32 + child.to_come + SURPRISE_KEPT * surprise
        };
        if let Some(target) = nodes[children.clone()].iter().map(worth).reduce(f32::max) {
            surprises[at] = target - nodes[*node].to_come;
            samples.push(Sample { features: Features::of(&nodes[*node].board, scoring), target });
        }
    }
    samples
}

fn ending(board: &Board<LARGE>, scoring: Scoring) -> f32 {
    let left = board.tiles().count();
    let mut worth = board.end_bonus(scoring) as f32;
    if scoring == Scoring::SameGame && left > 0 {
        let full_bonus = scoring.end_bonus(&Grid::empty(Size::new(1, 1))) as f32;
        worth += (0..left).fold(full_bonus, |bonus, _| bonus * NEAR_MISS);
    }
    worth
}
