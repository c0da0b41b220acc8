//! The model's faces and players, as the screen takes them.

use std::collections::HashMap;

use slint::{Image, Rgb8Pixel, SharedPixelBuffer};

use super::{Core, index_of};
use crate::household::{Creature, Face, Profile};
use crate::pictures::{PICTURES, STICKERS};
use crate::ui::{self, FaceSet, Person};

/// Each picture is read once, when it is first shown. `None` is a photo that cannot be read.
pub type Cache = HashMap<Face, Option<Image>>;

pub fn face(core: &mut Core, face: Face) -> ui::Face {
    let (set, index) = match face {
        Face::Creature(creature) => return self::creature(creature),
        Face::Picture(index) => (FaceSet::Picture, index.into()),
        Face::Sticker(sticker) => (FaceSet::Sticker, u8::from(sticker).into()),
        Face::Photo(id) => (FaceSet::Photo, index_of(core.household.photos(), &id)),
    };
    ui::Face { set, index, image: image(core, face).unwrap_or_default() }
}

/// A board's faces, with stand-ins for photos that are gone.
pub fn on_board(core: &mut Core, faces: &[Face]) -> Vec<ui::Face> {
    let readable: Vec<_> = faces.iter().copied().filter(|&it| image(core, it).is_some()).collect();
    let faces = Face::replace_missing(faces, |id| readable.contains(&Face::Photo(id)));
    faces.into_iter().map(|it| face(core, it)).collect()
}

pub fn creature(creature: Creature) -> ui::Face {
    ui::Face { set: FaceSet::Creature, index: u8::from(creature).into(), ..ui::Face::default() }
}

pub fn person(profile: &Profile) -> Person {
    Person { face: creature(profile.creature), name: profile.name.as_str().into() }
}

pub fn me(core: &Core) -> Person {
    core.household.roster().profile(core.household.me.id()).map(person).unwrap_or_default()
}

/// A player, a guest who is only a creature, or the app.
pub fn racer(core: &Core, racer: Option<Creature>) -> Person {
    let player = core.household.roster().players().iter().find(|it| Some(it.creature) == racer);
    let robot = ui::Face { set: FaceSet::Robot, ..ui::Face::default() };
    player.map_or(Person { face: racer.map_or(robot, creature), ..Person::default() }, person)
}

fn image(core: &mut Core, face: Face) -> Option<Image> {
    let svg = |set: &[&str], index: u8| {
        Image::load_from_svg_data(set.get(usize::from(index))?.as_bytes()).ok()
    };
    let load = || match face {
        Face::Creature(_) => None,
        Face::Picture(index) => svg(&PICTURES, index),
        Face::Sticker(sticker) => svg(&STICKERS, sticker.into()),
        Face::Photo(id) => {
            let photo = crate::photos::decode(&core.household.photo_bytes(id)?)?;
            let pixels = SharedPixelBuffer::<Rgb8Pixel>::clone_from_slice(
                &photo,
                photo.width(),
                photo.height(),
            );
            Some(Image::from_rgb8(pixels))
        }
    };
    core.faces.entry(face).or_insert_with(load).clone()
}
