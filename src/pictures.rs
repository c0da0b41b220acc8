//! The pictures taken from Twemoji (CC BY 4.0), as SVG source.
//!
//! `ui/art/names.slint` names them in the same order. Within a set, no two may look alike in
//! outline, in grey or to a colour-blind player: `scripts/colour-sheets` shows a set each way.

/// Picks the SVGs at compile time, so that the rest of Twemoji stays out of the binary.
macro_rules! svgs {
    ($($emoji:tt,)+) => {
        [$(twemoji_assets::svg_twemoji_asset!($emoji).data.0),+]
    };
}

/// Everyday things, for Link boards with more kinds than there are creatures.
pub const PICTURES: [&str; 45] = svgs![
    "🍎", // apple
    "🍇", // grapes
    "🍒", // cherries
    "🍉", // watermelon
    "🍍", // pineapple
    "🥕", // carrot
    "🦩", // flamingo
    "🛏",  // bed
    "🍜", // noodles
    "🫖", // teapot
    "🍕", // pizza
    "🏠", // house
    "🌲", // pine tree
    "🌵", // cactus
    "🍁", // maple leaf
    "🔑", // key
    "🔔", // bell
    "👓", // glasses
    "👕", // shirt
    "🧦", // socks
    "👑", // crown
    "🪜", // ladder
    "🧤", // gloves
    "🪑", // chair
    "📖", // book
    "✏",  // pencil
    "🎸", // guitar
    "🥁", // drum
    "⚽", // ball
    "🎈", // balloon
    "📺", // television
    "🚥", // traffic light
    "🧲", // magnet
    "✈",  // aeroplane
    "⛺", // tent
    "🎨", // palette
    "💎", // gem
    "🧩", // puzzle piece
    "🐘", // elephant
    "☎",  // telephone
    "🪣", // bucket
    "🎵", // music
    "🦒", // giraffe
    "👖", // trousers
    "🎹", // piano
];

/// The album's stickers, page after page. Each page of eight is also a picture set for Link.
pub const STICKERS: [&str; 48] = svgs![
    // Farm
    "🐄", // cow
    "🐖", // pig
    "🐥", // chick
    "🐎", // horse
    "🦆", // duck
    "🐶", // dog
    "🌽", // corn
    "🚜", // tractor
    // Sea
    "🐳", // whale
    "🐧", // penguin
    "🦐", // shrimp
    "🐚", // shell
    "🪸", // coral
    "⛵", // sailing boat
    "⚓", // anchor
    "🏝",  // island
    // Garden
    "🌻", // sunflower
    "🪷", // lotus
    "🌱", // seedling
    "🍄", // mushroom
    "🐞", // ladybird
    "🐌", // snail
    "🐦", // bird
    "🐿",  // squirrel
    // Treats
    "🍓", // strawberry
    "🍦", // ice cream
    "🥨", // pretzel
    "🍭", // lollipop
    "🍫", // chocolate
    "🥟", // dumpling
    "🧋", // bubble tea
    "🥮", // mooncake
    // Wheels
    "🚗", // car
    "🚌", // bus
    "🚲", // bicycle
    "🚂", // train
    "🛴", // scooter
    "🛹", // skateboard
    "🛼", // roller skate
    "🛒", // trolley
    // Sky
    "🌞", // sun
    "🪐", // planet
    "🌈", // rainbow
    "❄",  // snowflake
    "🪁", // kite
    "🚁", // helicopter
    "🚀", // rocket
    "🪂", // parachute
];

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    /// The words of one list in `names.slint`.
    fn names(list: &str) -> Vec<&'static str> {
        let source = include_str!("../ui/art/names.slint");
        let (_, rest) = source.split_once(&format!("> {list}: [")).expect("the list exists");
        let (words, _) = rest.split_once("];").expect("the list ends");
        words.split('"').skip(1).step_by(2).collect()
    }

    #[test]
    fn no_picture_is_used_twice() {
        let different: HashSet<_> = PICTURES.iter().chain(&STICKERS).collect();
        assert_eq!(different.len(), PICTURES.len() + STICKERS.len());
    }

    #[test]
    fn every_picture_and_page_has_a_name() {
        assert_eq!(names("pictures").len(), PICTURES.len());
        assert_eq!(names("stickers").len(), STICKERS.len());
        assert_eq!(names("pages").len() * 8, STICKERS.len());
    }

    #[test]
    fn a_screen_reader_can_tell_all_pictures_apart() {
        let mut heard = HashSet::new();
        for name in ["creatures", "shapes", "pictures", "stickers"].into_iter().flat_map(names) {
            assert!(heard.insert(name), "two pictures are called {name}");
        }
    }
}
