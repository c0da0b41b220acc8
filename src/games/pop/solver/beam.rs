//! One pass of beam search, as wide as its budget allows.

use super::bits::{Bits, LARGE, SMALL};
use super::board::Board;
use super::cpu::{self, Kernel};
use super::judge::Judge;
use super::layer::{Layer, Node, Step};
use super::memory::{Forecasts, Seen};
use super::network::Estimate;
use crate::games::pop::{check, groups, play};
use crate::games::{Cell, Grid};

/// Bounds the memory that a long search takes.
const MAX_WIDTH: u64 = 16_000;
/// A layer may overdraw its even share by one part in this many, as the last layers need little.
const EAGERNESS: u64 = 4;
/// A layer keeps one part in this many more positions than it expects to expand.
const RESERVE: u64 = 2;
/// The `previous` of a first move.
const START: u32 = u32::MAX;

/// A beam search, whatever the number of words in its boards.
pub trait Pass: Send {
    /// Expands one position, or answers `false` when the pass is over.
    /// `budget` is what is left to spend, in any unit that stays the same throughout.
    fn advance(&mut self, budget: u64) -> bool;

    /// The best finished line, or until there is one the line to the latest position.
    fn line(&self) -> Vec<Cell>;

    /// Whether no position was passed over, so that a finished pass has found the best line.
    fn is_exhaustive(&self) -> bool;

    /// Positions judged and positions expanded, which cost up to a microsecond each.
    fn work(&self) -> u64;
}

/// `None` for a board beyond Pop's limits. `expected_work` only sizes the tables.
pub fn start(grid: &Grid, judge: Judge, expected_work: u64) -> Option<Box<dyn Pass>> {
    check(grid).ok()?;
    Some(if Bits::<SMALL>::fits(grid.size()) {
        Box::new(Beam::<SMALL>::new(grid, judge, expected_work))
    } else {
        Box::new(Beam::<LARGE>::new(grid, judge, expected_work))
    })
}

/// Positions compete only with others that have as many tiles. Those layers take turns from the
/// fullest down, each expanding its best positions until its share of the budget is spent.
struct Beam<const W: usize> {
    judge: Judge,
    rows: u8,
    /// Those still to have their turn, by number of tiles.
    layers: Vec<Layer<W>>,
    turn: Turn<W>,
    /// How many positions a layer should keep, going by the last turn.
    width: usize,
    /// The lowest value that was expanded in the last turn, if that turn had to choose.
    cut: Option<f32>,
    /// The move that led to each expanded position.
    trail: Vec<Step>,
    /// New positions that will be judged together, their boards, and room for the estimates.
    waiting: Vec<Waiting>,
    boards: Vec<Board<W>>,
    estimates: Vec<Estimate>,
    seen: Seen,
    forecasts: Forecasts,
    /// The best outcome, and its last move.
    best: Option<(i32, Step)>,
    exhaustive: bool,
    work: u64,
}

struct Waiting {
    tiles: usize,
    score: i32,
    step: Step,
    /// `None` after a first move.
    origin: Option<Origin>,
}

/// What it takes to turn a position's value into a forecast.
struct Origin {
    key: u64,
    value: f32,
}

/// One position to expand. Newer processors count and find bits much faster.
struct Expansion<'a, const W: usize>(&'a mut Beam<W>, &'a Node<W>);

impl<const W: usize> Kernel for Expansion<'_, W> {
    #[inline(always)]
    fn run<const N: usize>(self) {
        self.0.expand(self.1);
    }
}

/// The layer that is being expanded.
#[derive(Default)]
struct Turn<const W: usize> {
    /// Best last.
    queue: Vec<Node<W>>,
    budget_at_start: u64,
    allowance: u64,
    expanded: u64,
    latest_value: f32,
}

impl<const W: usize> Pass for Beam<W> {
    fn advance(&mut self, budget: u64) -> bool {
        let spent = self.turn.budget_at_start.saturating_sub(budget);
        if self.turn.queue.is_empty() || spent >= self.turn.allowance {
            self.judge_waiting();
            self.end_turn(spent);
            self.begin_turn(budget);
        }
        while let Some(node) = self.turn.queue.pop() {
            if !self.seen.is_beaten(node.board.hash(), node.score) {
                self.turn.expanded += 1;
                self.turn.latest_value = node.value - node.handicap;
                cpu::run(Expansion(self, &node));
                return true;
            }
        }
        !self.layers.is_empty()
    }

    fn line(&self) -> Vec<Cell> {
        let last = self.best.map(|(_, step)| step).or(self.trail.last().copied());
        let before = |step: &Step| self.trail.get(step.previous as usize).copied();
        let mut moves: Vec<Cell> =
            std::iter::successors(last, before).map(|step| step.cell).collect();
        moves.reverse();
        moves
    }

    fn is_exhaustive(&self) -> bool {
        self.exhaustive
    }

    fn work(&self) -> u64 {
        self.work
    }
}

impl<const W: usize> Beam<W> {
    fn new(grid: &Grid, judge: Judge, expected_work: u64) -> Self {
        let tiles = grid.tile_count();
        let work_per_layer = expected_work / (tiles as u64 + 1);
        let mut beam = Self {
            judge,
            rows: grid.size().rows,
            layers: (0..tiles).map(|_| Layer::new()).collect(),
            turn: Turn::default(),
            width: MAX_WIDTH as usize,
            cut: None,
            trail: Vec::new(),
            waiting: Vec::new(),
            boards: Vec::new(),
            estimates: Vec::new(),
            seen: Seen::new(work_per_layer.saturating_mul(4)),
            forecasts: Forecasts::new(work_per_layer),
            best: None,
            exhaustive: true,
            work: 0,
        };
        // The plain rules make the first move, because the board may not be packed before it.
        for group in groups(grid) {
            let mut after = grid.clone();
            play(&mut after, group[0]);
            let step = Step { previous: START, cell: group[0] };
            let score = judge.scoring.points(group.len());
            beam.consider(Board::new(&after), tiles - group.len(), score, step, None);
        }
        beam
    }

    fn end_turn(&mut self, spent: u64) {
        let Turn { allowance, expanded, latest_value, .. } = self.turn;
        self.exhaustive &= self.turn.queue.is_empty();
        if expanded > 0 {
            self.cut = (!self.exhaustive && spent >= allowance / 2).then_some(latest_value);
            let affordable = expanded.saturating_mul(allowance) / spent.max(1);
            self.width =
                affordable.saturating_add(affordable / RESERVE + 1).min(MAX_WIDTH) as usize;
        }
    }

    fn begin_turn(&mut self, budget: u64) {
        let mut queue = Vec::new();
        while queue.is_empty()
            && let Some(layer) = self.layers.pop()
        {
            self.exhaustive &= layer.floor().is_none();
            queue = layer.into_queue(self.judge.crowding());
        }
        let allowance = budget / (self.layers.len() as u64 + 1);
        let allowance = allowance.saturating_add(allowance / EAGERNESS);
        self.turn = Turn { queue, budget_at_start: budget, allowance, ..Turn::default() };
    }

    #[inline(always)]
    fn expand(&mut self, node: &Node<W>) {
        let previous = self.trail.len() as u32;
        self.trail.push(node.step);
        self.work += 1;
        let tiles = self.layers.len();
        for group in node.board.links().groups() {
            let size = group.count() as usize;
            // The positions of a layer are much alike, so most moves have been judged before,
            // among the same tiles. The best position tries them all, so some line always ends.
            let falling = group.and_above();
            let key = node.board.hash_within((falling | falling.beside()).taller(), group.hash(0));
            if self.turn.expanded > 1
                && let Some(change) = self.forecasts.get(key, tiles)
                && self.is_hopeless(node.value + change, tiles - size)
            {
                continue;
            }
            let (col, height) = group.place();
            let step = Step { previous, cell: Cell::new(self.rows - 1 - height, col) };
            let score = node.score + self.judge.scoring.points(size);
            self.consider(
                node.board.without(group),
                tiles - size,
                score,
                step,
                Some(Origin { key, value: node.value }),
            );
        }
    }

    #[inline(always)]
    fn is_hopeless(&self, value: f32, tiles: usize) -> bool {
        let is_under = |bar: Option<f32>| bar.is_some_and(|bar| value < bar);
        is_under(self.cut) || is_under(self.layers[tiles].floor())
    }

    /// Notes a game that is over, or lines a new position up to be judged.
    #[inline(always)]
    fn consider(
        &mut self,
        board: Board<W>,
        tiles: usize,
        score: i32,
        step: Step,
        origin: Option<Origin>,
    ) {
        if !self.seen.admit(board.hash(), score) {
            return;
        }
        if board.links().is_empty() {
            let outcome = self.judge.outcome(&board, score);
            if self.best.is_none_or(|(best, _)| outcome > best) {
                self.best = Some((outcome, step));
            }
            return;
        }
        self.work += 1;
        self.boards.push(board);
        self.waiting.push(Waiting { tiles, score, step, origin });
        if self.waiting.len() >= self.judge.batch() {
            self.judge_waiting();
        }
    }

    /// Files each waiting position in its layer.
    fn judge_waiting(&mut self) {
        self.judge.estimate(&self.boards, &mut self.estimates);
        for ((board, waiting), &estimate) in
            self.boards.drain(..).zip(self.waiting.drain(..)).zip(&self.estimates)
        {
            let Waiting { tiles, score, step, origin } = waiting;
            let value = self.judge.value(&board, estimate, score);
            let family = board.colour(estimate.hoard_kind).hash(0) as u32;
            let node = Node { board, score, value, step, family, handicap: 0.0 };
            self.layers[tiles].offer(node, self.width);
            if let Some(Origin { key, value: before }) = origin {
                self.forecasts.set(key, self.layers.len(), value - before);
            }
        }
    }
}
