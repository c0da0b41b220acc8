//! A depth-first search in random order that keeps starting afresh.
//!
//! Most lines of play win or nearly win, so a new line is usually a better bet than digging under
//! an early mistake. Dead ends are remembered across attempts and the attempts grow without bound,
//! so a lost board is searched to its end.

use super::super::board::{Board, Move};
use super::super::{Pair, Slide};
use super::Verdict;
use super::dead_ends::DeadEnds;
use super::hopeless::is_hopeless;
use super::moves::Moves;
use crate::games::{Random, random};

/// The dead ends that the shortest attempt may meet.
const PATIENCE: u64 = 20;
/// How far each attempt in turn strays from the most promising moves.
const NOISE: [u32; 6] = [8, 32, 4, 16, 64, 2];
/// What a position costs besides its tiles.
const WORK_PER_POSITION: u64 = 12;

pub struct Search {
    first: Board,
    line: Vec<Node>,
    dead_ends: DeadEnds,
    /// Tile ids of moves that lost higher up the line. While nothing slides a move can always be
    /// made early, so one that loses now also loses later.
    losing: Vec<[u16; 2]>,
    /// Moves to prefer in the first attempt.
    guide: Vec<Pair>,
    attempt: u64,
    patience: u64,
    work: u64,
    work_allowed: u64,
    random: Random,
}

struct Node {
    board: Board,
    moves: Moves,
    /// The move to the next node of the line.
    played: Option<Move>,
    /// How many losing moves were known on arrival.
    inherited: usize,
}

impl Search {
    /// The board must not be empty.
    pub fn new(first: Board, guide: &[Pair]) -> Self {
        Self {
            dead_ends: DeadEnds::new(&first),
            first,
            line: Vec::new(),
            losing: Vec::new(),
            guide: guide.to_vec(),
            attempt: 0,
            patience: 0,
            work: 0,
            work_allowed: 0,
            random: random(0),
        }
    }

    pub fn work(&mut self, amount: u64) -> Option<Verdict> {
        self.work_allowed += amount;
        while self.work < self.work_allowed {
            if let Some(verdict) = self.advance() {
                return Some(verdict);
            }
        }
        None
    }

    fn advance(&mut self) -> Option<Verdict> {
        let Some(node) = self.line.last_mut().filter(|_| self.patience > 0) else {
            self.restart();
            return None;
        };
        let noise = NOISE[((self.attempt - 1) % NOISE.len() as u64) as usize];
        let Some(mv) = node.moves.next(&node.board, noise, &mut self.random, &mut self.work) else {
            return self.retreat();
        };
        self.work += WORK_PER_POSITION + node.board.tiles().len() as u64;
        if self.losing.contains(&node.board.tiles_of(mv).map(|tile| tile.id)) {
            return None;
        }
        node.played = Some(mv);
        let mut next = node.board.clone();
        next.take(mv);
        if next.tiles().is_empty() {
            let pairs = self.line.iter().filter_map(|node| Some(node.board.pair(node.played?)));
            return Some(Verdict::Clearable(pairs.collect()));
        }
        if !self.dead_ends.contains(&next) {
            self.enter(next);
        }
        None
    }

    fn enter(&mut self, board: Board) {
        let guided = self.guide.iter().enumerate().find_map(|(index, &pair)| {
            self.work += board.tiles().len() as u64 / 16;
            Some((index, board.find(pair).filter(|&mv| board.is_legal(mv))?))
        });
        if let Some((index, _)) = guided {
            self.guide.remove(index);
        }
        let moves = Moves::new(&board, guided.map(|(_, mv)| mv), &mut self.random);
        self.line.push(Node { board, moves, played: None, inherited: self.losing.len() });
    }

    /// Leaves a node that has no winning move. If the one above is hopeless, it is next, for free.
    fn retreat(&mut self) -> Option<Verdict> {
        let lost = self.line.pop()?;
        self.dead_ends.insert(&lost.board);
        self.losing.truncate(lost.inherited);
        self.patience -= 1;
        let Some(node) = self.line.last_mut() else { return Some(Verdict::Impossible) };
        if node.board.slide() == Slide::None {
            self.losing.extend(node.played.map(|mv| node.board.tiles_of(mv).map(|tile| tile.id)));
        }
        if is_hopeless(&node.board, &mut self.work) {
            node.moves = Moves::none();
            self.patience += 1;
        }
        None
    }

    fn restart(&mut self) {
        if self.attempt > 0 {
            self.guide.clear();
        }
        self.attempt += 1;
        self.patience = PATIENCE.saturating_mul(luby(self.attempt));
        self.line.clear();
        self.losing.clear();
        self.enter(self.first.clone());
    }
}

/// Luby's restart schedule, from term 1: 1, 1, 2, 1, 1, 2, 4, …
fn luby(term: u64) -> u64 {
    let power = 1 << term.ilog2();
    if term == 2 * power - 1 { power } else { luby(term - power + 1) }
}
