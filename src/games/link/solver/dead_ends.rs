//! Positions that are proved lost.
//!
//! Packing keeps the order of a line, so the set of tiles that are left fixes where they all lie.
//! That set is stored whole, so no hash collision can pass for a proof.

use super::super::board::Board;

/// 4 MiB.
const TABLE_WORDS: usize = 1 << 19;

/// A table of fixed size, in which a new position overwrites whichever had its slot.
pub struct DeadEnds {
    /// Empty until the first dead end, which many searches never meet.
    table: Vec<u64>,
    /// One bit for each tile of the first position.
    key: Vec<u64>,
}

impl DeadEnds {
    pub fn new(first: &Board) -> Self {
        Self { table: Vec::new(), key: vec![0; first.tiles().len() / 64 + 1] }
    }

    /// The board must not be empty, or it would match an unused slot.
    pub fn contains(&mut self, board: &Board) -> bool {
        if self.table.is_empty() {
            return false;
        }
        let slot = self.locate(board);
        self.table[slot] == self.key
    }

    pub fn insert(&mut self, board: &Board) {
        if self.table.is_empty() {
            self.table = vec![0; TABLE_WORDS];
        }
        let slot = self.locate(board);
        self.table[slot].copy_from_slice(&self.key);
    }

    /// Makes the board's key, and finds its place in the table.
    fn locate(&mut self, board: &Board) -> std::ops::Range<usize> {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        self.key.fill(0);
        for tile in board.tiles() {
            self.key[usize::from(tile.id / 64)] |= 1 << (tile.id % 64);
        }
        let stir = |hash: u64| (hash ^ (hash >> 32)).wrapping_mul(GOLDEN_RATIO);
        let hash = self.key.iter().fold(0, |hash, word| stir(stir(hash ^ word)));
        let width = self.key.len();
        let start = (hash >> 32) as usize % (TABLE_WORDS / width) * width;
        start..start + width
    }
}
