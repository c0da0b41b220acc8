//! What the network is told about a position.

use super::bits::Bits;
use super::board::{Board, KINDS, Links};
use crate::games::pop::Scoring;

/// Further sweeps promise luck that real moves cannot have, and the search falls for it.
const SWEEPS: usize = 2;

const PER_COLOUR: usize = 3;
const PER_CLASS: usize = 14;
const PER_LARGE: usize = 5;
const PER_SWEEP: usize = 5;
const OVERALL: usize = 10;
pub const INPUTS: usize =
    KINDS * PER_COLOUR + 3 * PER_CLASS + 2 * PER_LARGE + OVERALL + SWEEPS * PER_SWEEP;
pub const STAKES: usize = 6;

/// A position in numbers. Colours come in order of size, so their names do not matter.
/// The largest is the hoard: the one most worth saving for a single great group.
#[derive(Clone)]
pub struct Features {
    /// Measures of the position, each scaled to about 1.
    pub inputs: [f32; INPUTS],
    /// Amounts of points in play, of which the network says how much will be won: the hoard, the
    /// second colour and the others if each went in one move, the large groups as they stand,
    /// the end bonus, and the small change.
    pub stakes: [f32; STAKES],
}

impl Features {
    pub fn new<const W: usize>(board: &Board<W>, links: &Links<W>, scoring: Scoring) -> Self {
        let survey = Survey::new(board, links);
        let colours = board.colours();
        let ranking = by_size(&colours);
        let mut inputs = Inputs { values: [0.0; INPUTS], filled: 0 };

        // The two largest colours are described one by one, and the others together.
        let mut classes = [Class::NONE; 3];
        for (rank, &(kind, count)) in ranking.iter().enumerate() {
            let lone = size(colours[kind] & survey.lone);
            inputs.add::<PER_COLOUR>([
                count / 32.0,
                reciprocal(count) * 2.0,
                lone * reciprocal(count),
            ]);
            if count > 0.0 {
                let class = &mut classes[rank.min(2)];
                class.include(colours[kind], count, lone);
                class.potential += scoring.points(count as usize) as f32;
            }
        }
        for class in &classes {
            inputs.add(class.describe(&survey));
        }
        let mut standing = 0;
        for class in &classes[..2] {
            let large = LargeGroups::new(links, survey.cores & class.tiles, scoring);
            inputs.add(large.describe(class));
            standing += large.points;
        }
        let count = classes[0].count + classes[1].count + classes[2].count;
        inputs.add(survey.describe(count));
        let (mut board, mut links) = (*board, *links);
        for _ in 0..SWEEPS {
            inputs.add(sweep(&mut board, &mut links, [ranking[0].0, ranking[1].0]));
        }
        debug_assert_eq!(inputs.filled, INPUTS);

        let stakes = [
            classes[0].potential,
            classes[1].potential,
            classes[2].potential,
            standing as f32,
            scoring.bonus_for(&[]) as f32,
            scoring.points(3).min(5) as f32 * (count + 20.0),
        ];
        Self { inputs: inputs.values, stakes }
    }

    /// What the largest colour would score in one move.
    pub fn hoard_points(&self) -> f32 {
        self.stakes[0]
    }
}

struct Inputs {
    values: [f32; INPUTS],
    filled: usize,
}

impl Inputs {
    #[inline(always)]
    fn add<const N: usize>(&mut self, values: [f32; N]) {
        self.values[self.filled..][..N].copy_from_slice(&values);
        self.filled += N;
    }
}

/// Each colour's index and number of tiles, the most numerous first.
#[inline(always)]
fn by_size<const W: usize>(colours: &[Bits<W>; KINDS]) -> [(usize, f32); KINDS] {
    let keys: [u32; KINDS] = std::array::from_fn(|kind| colours[kind].count() * 8 + kind as u32);
    let mut ranking = [(0, 0.0); KINDS];
    for key in keys {
        let rank = keys.iter().filter(|&&other| other > key).count();
        ranking[rank] = (key as usize % 8, (key / 8) as f32);
    }
    ranking
}

/// Takes every group but the hoard's off at once, which shows the lone tiles that are going to
/// meet, and describes what is left.
#[inline(always)]
fn sweep<const W: usize>(
    board: &mut Board<W>,
    links: &mut Links<W>,
    [hoard, second]: [usize; 2],
) -> [f32; PER_SWEEP] {
    *board = board.without(links.grouped() & !board.colours()[hoard]);
    *links = board.links();
    let colours = board.colours();
    let others = board.tiles() & !colours[hoard];
    let lone = !links.grouped();
    [
        size(others) / 16.0,
        size(others & lone) / 16.0,
        size(colours[second]) / 8.0,
        size(colours[hoard] & lone) / 4.0,
        links.pieces(colours[hoard]) as f32 / 8.0,
    ]
}

/// Sets of tiles that are found once for all colours.
struct Survey<'a, const W: usize> {
    links: &'a Links<W>,
    tiles: Bits<W>,
    /// In no group.
    lone: Bits<W>,
    /// No move can shift it, or a tile beside it, downwards.
    stuck: Bits<W>,
    /// Every group of four or more has one of these, and no smaller group has.
    cores: Bits<W>,
}

impl<'a, const W: usize> Survey<'a, W> {
    #[inline(always)]
    fn new(board: &Board<W>, links: &'a Links<W>) -> Self {
        let tiles = board.tiles();
        let (up, right) = (links.up, links.right);
        let (down, left) = (up.up(), right.right());
        let grouped = links.grouped();
        let (upright, level) = (up & down, left & right);
        let two_links = upright | level | ((up | down) & (left | right));
        let three_links = (upright & (left | right)) | (level & (up | down));
        let inner_links = two_links & ((up & two_links.down()) | (right & two_links.left()));
        let can_fall = grouped.and_above();
        Self {
            links,
            tiles,
            lone: tiles & !grouped,
            stuck: tiles & !(can_fall | can_fall.beside()),
            cores: three_links | inner_links,
        }
    }

    /// The outline of the board, and how much of it can be played.
    #[inline(always)]
    fn describe(&self, count: f32) -> [f32; OVERALL] {
        let tiles = self.tiles;
        let width = tiles.columns().count_ones() as f32;
        let grouped = tiles & !self.lone;
        [
            count / 128.0,
            8.0 / (count + 4.0),
            width / 8.0,
            count / width / 8.0,
            size(tiles & !tiles.beside()) / 8.0,
            size(tiles & !tiles.left()) / 16.0,
            size(self.lone & !tiles.beside()) / 4.0,
            size(tiles & Bits::bottom_rows(3)) / 32.0,
            grouped.columns().count_ones() as f32 / width,
            4.0 / (size(grouped) + 2.0),
        ]
    }
}

/// The tiles of one colour or of several, by how well they are placed to meet their own colour.
#[derive(Clone, Copy)]
struct Class<const W: usize> {
    tiles: Bits<W>,
    count: f32,
    lone: f32,
    potential: f32,
    /// Their colour is a diagonal step away, or one tile parts them in a column.
    close: Bits<W>,
    /// Their colour is in this column or the next, and at most two falls away.
    near: Bits<W>,
    /// Their colour is above them, or as high in a neighbouring column.
    reachable: Bits<W>,
    /// Cells of other colours that lie under them.
    buried: Bits<W>,
    columns: u32,
    /// Runs of neighbouring columns that have the colour.
    stretches: u32,
    /// Tiles with none of their colour in their own column or a neighbouring one.
    stranded: u32,
}

impl<const W: usize> Class<W> {
    const NONE: Self = Self {
        tiles: Bits::NONE,
        count: 0.0,
        lone: 0.0,
        potential: 0.0,
        close: Bits::NONE,
        near: Bits::NONE,
        reachable: Bits::NONE,
        buried: Bits::NONE,
        columns: 0,
        stretches: 0,
        stranded: 0,
    };

    #[inline(always)]
    fn include(&mut self, colour: Bits<W>, count: f32, lone: f32) {
        let (two_up, two_down) = (colour.up().up(), colour.down().down());
        let diagonal = colour.taller().beside();
        let close = diagonal | two_up | two_down;
        let near = close | diagonal.taller() | two_up.up() | two_down.down();
        let under = colour.and_under();
        let columns = colour.columns();
        let crowded = (colour & under.down()).columns();

        self.tiles = self.tiles | colour;
        self.count += count;
        self.lone += lone;
        self.close = self.close | (colour & close);
        self.near = self.near | (colour & near);
        self.reachable = self.reachable | (colour & (under.down() | under.beside()));
        self.buried = self.buried | (under & !colour);
        self.columns += columns.count_ones();
        self.stretches += (columns & !(columns << 1)).count_ones();
        self.stranded += (columns & !(crowded | columns << 1 | columns >> 1)).count_ones();
    }

    #[inline(always)]
    fn describe(&self, survey: &Survey<W>) -> [f32; PER_CLASS] {
        let lone = self.tiles & survey.lone;
        [
            self.lone / 8.0,
            survey.links.pieces(self.tiles) as f32 / 16.0,
            size(self.tiles & survey.links.up) / 16.0,
            size(lone & !self.close) / 4.0,
            size(lone & !self.near) / 4.0,
            size(lone & !self.reachable) / 2.0,
            size(lone & survey.stuck) / 4.0,
            size(lone & Bits::bottom_rows(2)) / 2.0,
            size(lone & Bits::bottom_rows(5)) / 4.0,
            size(self.buried) / 32.0,
            size(self.buried & self.tiles.and_above()) / 16.0,
            self.columns as f32 / 8.0,
            self.stretches as f32 / 2.0,
            self.stranded as f32,
        ]
    }
}

/// One colour's groups of four or more. Smaller ones are too many to be worth tracing.
struct LargeGroups<const W: usize> {
    largest: Bits<W>,
    /// Of the largest and the second largest.
    sizes: [u32; 2],
    squares: u32,
    points: i32,
}

impl<const W: usize> LargeGroups<W> {
    #[inline(always)]
    fn new(links: &Links<W>, cores: Bits<W>, scoring: Scoring) -> Self {
        let mut found = Self { largest: Bits::NONE, sizes: [0; 2], squares: 0, points: 0 };
        for group in links.groups_at(cores) {
            let size = group.count();
            let [first, second] = found.sizes;
            if size > first {
                found.largest = group;
            }
            found.sizes = [first.max(size), second.max(first.min(size))];
            found.squares += size * size;
            found.points += scoring.points(size as usize);
        }
        found
    }

    #[inline(always)]
    fn describe(&self, colour: &Class<W>) -> [f32; PER_LARGE] {
        let share = reciprocal(colour.count);
        let halo = self.largest.taller();
        let halo = (halo.taller() | halo.beside()) & !self.largest;
        [
            self.sizes[0] as f32 / 16.0,
            self.sizes[0] as f32 * share,
            self.sizes[1] as f32 / 8.0,
            self.squares as f32 * share * share,
            size(colour.tiles & halo) / 4.0,
        ]
    }
}

#[inline(always)]
fn size<const W: usize>(tiles: Bits<W>) -> f32 {
    tiles.count() as f32
}

/// 0 for a colour that is gone.
#[inline(always)]
fn reciprocal(count: f32) -> f32 {
    if count > 0.0 { 1.0 / count } else { 0.0 }
}
