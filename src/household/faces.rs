//! Which picture a kind of tile wears.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::Sticker;
use crate::games::Random;
use crate::pictures::PICTURES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Face {
    Creature(Creature),
    Picture(u8),
    Sticker(Sticker),
    Photo(u64),
}

impl Face {
    pub(super) fn exists(self) -> bool {
        !matches!(self, Self::Picture(index) if usize::from(index) >= PICTURES.len())
    }

    /// Stands in other pictures for photos that are no longer among `photos`.
    pub fn replace_missing(faces: &[Self], photos: impl Fn(u64) -> bool) -> Vec<Self> {
        let mut spare = creatures().chain(pictures()).filter(|face| !faces.contains(face));
        let present = |face| !matches!(face, Self::Photo(id) if !photos(id));
        faces.iter().map(|&it| if present(it) { it } else { spare.next().unwrap_or(it) }).collect()
    }
}

/// One of the eight creatures, in the order of `ui/art/names.slint`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Creature(u8);

impl Creature {
    pub const COUNT: u8 = 8;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }
}

impl TryFrom<u8> for Creature {
    type Error = String;

    fn try_from(index: u8) -> Result<Self, String> {
        Self::all().nth(index.into()).ok_or(format!("no creature {index}"))
    }
}

impl From<Creature> for u8 {
    fn from(creature: Creature) -> Self {
        creature.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PictureSet {
    #[default]
    Creatures,
    Things,
    Photos,
    /// A finished page of the album.
    Page(u8),
}

impl PictureSet {
    /// A face for each of `kinds` kinds. A set that is too small is filled up, creatures first.
    pub fn faces(self, kinds: u8, photos: &[u64], random: &mut Random) -> Vec<Face> {
        let mut own: Vec<Face> = match self {
            Self::Creatures => Vec::new(),
            Self::Things => pictures().collect(),
            Self::Photos => photos.iter().copied().map(Face::Photo).collect(),
            Self::Page(page) => Sticker::on_page(page).map(Face::Sticker).collect(),
        };
        own.shuffle(random);
        own.into_iter().chain(creatures()).chain(pictures()).take(kinds.into()).collect()
    }
}

fn creatures() -> impl Iterator<Item = Face> {
    Creature::all().map(Face::Creature)
}

fn pictures() -> impl Iterator<Item = Face> {
    (0..PICTURES.len() as u8).map(Face::Picture)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::random;
    use crate::household::all_differ;

    #[test]
    fn every_set_has_a_different_face_for_each_of_45_kinds() {
        use PictureSet::{Creatures, Page, Photos, Things};
        for set in [Creatures, Things, Photos, Page(2), Page(200)] {
            let faces = set.faces(45, &[7, 8], &mut random(1));
            assert!(faces.len() == 45 && all_differ(&faces), "{set:?}");
        }
    }

    #[test]
    fn a_deleted_photo_gives_way_to_a_face_that_is_not_on_the_board() {
        let faces = [Face::Photo(7), Face::Photo(8), Face::Creature(Creature(0))];
        let mended = Face::replace_missing(&faces, |id| id == 8);
        assert_eq!(mended, [Face::Creature(Creature(1)), faces[1], faces[2]]);
    }
}
