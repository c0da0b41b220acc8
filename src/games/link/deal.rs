//! Boards that can be cleared.
//!
//! A deal plays the board out with its tiles face down, where any two that a path joins may go,
//! and only then gives each of those pairs a picture. That game cannot get stuck: two tiles in a
//! row with none between them are joined, and if no row holds two, so are the two highest tiles.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::board::{Board, Move};
use super::occupancy::Sight;
use super::{MAX_KINDS, MAX_SIDE, Pair, Rules, Slide, fits, odd_kind};
use crate::games::{Cell, Grid, Kind, Random, Size, random};

/// A fair shuffle of any size lays about two of its pairs side by side. A deal opens with up to
/// this many, and afterwards pairs neighbours only when nothing else is joined.
const MOST_OPENING_NEIGHBOURS: u8 = 2;
/// A sliding deal takes the highest of this many random tiles. A solution that works from the top
/// survives other moves better, so players and the solver can find it.
const DRAWS_FOR_HEIGHT: u8 = 4;

/// Fills a board with kinds 1 to `kinds`, as evenly as possible. An odd cell count leaves the
/// centre empty.
///
/// ```
/// use bigtiles::games::Size;
/// use bigtiles::games::link::{Rules, clears, deal};
///
/// let dealt = deal(Size::new(6, 7), 21, Rules::default(), 1)?;
/// assert!(clears(&dealt.grid, Rules::default(), &dealt.solution));
/// # Ok::<(), bigtiles::games::link::DealError>(())
/// ```
pub fn deal(size: Size, kinds: u8, rules: Rules, seed: u64) -> Result<Deal, DealError> {
    let pairs = size.area() / 2;
    if pairs == 0 || !fits(size) {
        return Err(DealError::Size(size));
    }
    if !(1..=MAX_KINDS).contains(&kinds) {
        return Err(DealError::Kinds(kinds));
    }
    if usize::from(kinds) > pairs {
        return Err(DealError::MoreKindsThanPairs { kinds, size });
    }
    let centre = (size.area() % 2 == 1).then_some(Cell::new(size.rows / 2, size.cols / 2));
    let cells = size.cells().filter(|&cell| Some(cell) != centre);
    let mut sorted = Grid::empty(size);
    for (cell, kind) in cells.zip((1..=kinds).cycle().flat_map(|kind| [kind, kind])) {
        sorted.set(cell, Kind::new(kind));
    }
    redeal(&sorted, rules, seed).ok_or(DealError::Size(size))
}

/// Deals the same tiles onto the same cells. Every shape has such a deal, so the answer is `None`
/// only for a grid that is too large or has a kind with an odd count.
pub fn redeal(grid: &Grid, rules: Rules, seed: u64) -> Option<Deal> {
    let mut board = Board::new(grid, rules).filter(|_| odd_kind(grid).is_none())?;
    let mut random = random(seed);
    let homes: Vec<_> = board.tiles().iter().map(|tile| tile.cell).collect();
    let mut kinds: Vec<_> = board.tiles().iter().step_by(2).map(|tile| tile.kind).collect();
    kinds.shuffle(&mut random);
    let opening = usize::from(random.random_range(1..=MOST_OPENING_NEIGHBOURS));

    let mut dealt = Deal { grid: Grid::empty(grid.size()), solution: Vec::new() };
    for kind in kinds {
        let wants_neighbours = dealt.solution.len() < opening;
        let homes_of = |mv| board.tiles_of(mv).map(|tile| homes[usize::from(tile.id)]);
        let is_wanted = |mv| are_neighbours(homes_of(mv)) == wants_neighbours;
        // Walled-in tiles reach only their neighbours, so leaving them out saves most of the work.
        let may_go = |sight: &Sight| wants_neighbours || !sight.is_walled_in();
        let mv = any_joined(&board, &mut random, may_go, is_wanted)
            .or_else(|| any_joined(&board, &mut random, |_| true, is_wanted))
            .or_else(|| any_joined(&board, &mut random, |_| true, |_| true))?;
        for home in homes_of(mv) {
            dealt.grid.set(home, Some(kind));
        }
        dealt.solution.push(board.pair(mv));
        board.take(mv);
    }
    Some(dealt)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub grid: Grid,
    pub solution: Vec<Pair>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error(
        "a Link board has 1 to {MAX_SIDE} rows and columns and at least two cells, not {} × {}",
        .0.rows, .0.cols
    )]
    Size(Size),
    #[error("Link has 1 to {MAX_KINDS} kinds, not {0}")]
    Kinds(u8),
    #[error(
        "{kinds} kinds need a pair each, but a {} × {} board has room for only {}",
        size.rows, size.cols, size.area() / 2
    )]
    MoreKindsThanPairs { kinds: u8, size: Size },
}

/// A random tile that a path joins to another, whatever their kinds, with a random such partner.
fn any_joined(
    board: &Board,
    random: &mut Random,
    may_go: impl Fn(&Sight) -> bool,
    is_wanted: impl Fn(Move) -> bool,
) -> Option<Move> {
    let sights = board.sights();
    let draws = if board.slide() == Slide::None { 1 } else { DRAWS_FOR_HEIGHT };
    let height = |index: usize| board.lane_and_height(board.tiles()[index].cell).1;
    let mut untried: Vec<_> = (0..sights.len()).filter(|&i| may_go(&sights[i])).collect();
    while !untried.is_empty() {
        let drawn = (0..draws).map(|_| random.random_range(0..untried.len() as u32) as usize);
        let a = untried.swap_remove(drawn.max_by_key(|&place| height(untried[place]))?);
        let joined = untried.iter().filter(|&&b| board.occupancy().joins(&sights[a], &sights[b]));
        let moves: Vec<_> = joined.map(|&b| Move::new(a, b)).filter(|&mv| is_wanted(mv)).collect();
        if let Some(&mv) = moves.choose(random) {
            return Some(mv);
        }
    }
    None
}

fn are_neighbours([a, b]: [Cell; 2]) -> bool {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1
}

#[cfg(test)]
mod tests {
    use super::super::reference::{self, grid};
    use super::super::{Edge, clears};
    use super::*;

    fn sorted_kinds(grid: &Grid) -> Vec<Kind> {
        let mut kinds: Vec<_> = grid.tiles().map(|(_, kind)| kind).collect();
        kinds.sort();
        kinds
    }

    #[test]
    fn every_deal_is_cleared_by_its_solution() {
        let boards =
            [(1, 2, 1), (1, 9, 4), (32, 1, 16), (2, 2, 2), (3, 3, 4), (6, 7, 21), (5, 7, 8)];
        for (seed, rules) in (0..30).zip(Rules::all().cycle()) {
            for (rows, cols, kinds) in boards {
                let dealt = deal(Size::new(rows, cols), kinds, rules, seed).unwrap();
                assert!(reference::clears(&dealt.grid, rules, &dealt.solution), "{dealt:?}");
            }
        }
        let hardest = Rules { edge: Edge::Inside, slide: Slide::Down };
        let dealt = deal(Size::new(MAX_SIDE, MAX_SIDE), MAX_KINDS, hardest, 0).unwrap();
        assert!(clears(&dealt.grid, hardest, &dealt.solution));
    }

    #[test]
    fn kinds_are_as_even_as_possible_round_an_empty_centre() {
        let grid = deal(Size::new(5, 7), 5, Rules::default(), 3).unwrap().grid;
        let counts: Vec<_> = sorted_kinds(&grid).chunk_by(Kind::eq).map(<[_]>::len).collect();
        assert_eq!(counts, [8, 8, 6, 6, 6]);
        assert_eq!(grid.get(Cell::new(2, 3)), None);
    }

    #[test]
    fn a_seed_gives_the_same_board_on_every_platform() {
        let dealt = |seed| deal(Size::new(3, 4), 4, Rules::default(), seed).unwrap().grid;
        assert_eq!(dealt(7), grid("2 4 2 2/4 2 1 3/1 1 1 3"));
        assert_ne!(dealt(8), dealt(7));
    }

    #[test]
    fn equal_neighbours_are_about_as_common_as_after_a_fair_shuffle() {
        const DEALS: u64 = 60;
        // Each of the 71 borders of a 6 × 7 board of different pairs is equal 1 time in 41.
        const FAIR: f64 = 71.0 / 41.0;
        for rules in Rules::all() {
            let grids = (0..DEALS).map(|seed| deal(Size::new(6, 7), 21, rules, seed).unwrap().grid);
            let twins = grids.flat_map(|grid| reference::twins(&grid));
            let equal = twins.filter(|&Pair(a, b)| are_neighbours([a, b])).count();
            let ratio = equal as f64 / DEALS as f64 / FAIR;
            assert!((0.6..1.5).contains(&ratio), "{rules:?}: {ratio}");
        }
    }

    #[test]
    fn any_shape_is_dealt_again_with_the_same_tiles() {
        let mut random = random(2);
        let cells = |grid: &Grid| grid.tiles().map(|(cell, _)| cell).collect::<Vec<_>>();
        let mut shapes =
            vec![grid("0"), grid("1 2/2 1"), grid("9 0 0 0/0 0 45 0/0 9 0 0/0 0 0 45")];
        shapes.extend((0..30).map(|_| reference::any_grid(&mut random, Size::new(6, 6), 9)));
        for (seed, shape) in (0..).zip(shapes) {
            for rules in Rules::all() {
                let dealt = redeal(&shape, rules, seed).unwrap();
                assert_eq!(cells(&dealt.grid), cells(&shape));
                assert_eq!(sorted_kinds(&dealt.grid), sorted_kinds(&shape));
                assert!(reference::clears(&dealt.grid, rules, &dealt.solution), "{dealt:?}");
            }
        }
    }

    #[test]
    fn what_cannot_be_dealt_is_refused_with_its_cause() {
        let refusal = |rows, cols, kinds| {
            deal(Size::new(rows, cols), kinds, Rules::default(), 0).unwrap_err().to_string()
        };
        assert!(refusal(1, 1, 1).ends_with("not 1 × 1"));
        assert!(refusal(0, 4, 1).ends_with("not 0 × 4"));
        assert!(refusal(2, 33, 1).ends_with("not 2 × 33"));
        assert_eq!(refusal(4, 4, 0), "Link has 1 to 45 kinds, not 0");
        assert_eq!(refusal(32, 32, 46), "Link has 1 to 45 kinds, not 46");
        assert!(refusal(3, 3, 5).ends_with("a 3 × 3 board has room for only 4"));
        assert_eq!(redeal(&grid("1 2"), Rules::default(), 0), None);
    }
}
