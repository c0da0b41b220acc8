//! The bundled typeface, so that text measures the same everywhere.

use std::sync::Arc;

use slint::fontique_011::fontique::{Blob, FallbackKey, GenericFamily, Script};
use slint::fontique_011::shared_collection;

/// `ui/widgets/stage.slint` asks for it by name.
pub(super) fn register() {
    let mut collection = shared_collection();
    for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
        collection.register_fonts(Blob::new(Arc::new(font)), None);
    }
}

/// Makes a font the first choice for Chinese, where the system's own cannot be relied on.
/// Call it after [`super::App::new`] and before the window is shown.
pub fn add_fallback_font(font: impl AsRef<[u8]> + Send + Sync + 'static) {
    let mut collection = shared_collection();
    let fonts = collection.register_fonts(Blob::new(Arc::new(font)), None);
    let families = || fonts.iter().map(|(family, _)| *family);
    let chinese = FallbackKey::new(Script::from_bytes(*b"Hani"), None);
    // The system's font stays in line, for a name with a rare character.
    let earlier: Vec<_> = collection.fallback_families(chinese).collect();
    collection.set_fallbacks(chinese, families().chain(earlier));
    // Punctuation has no script of its own, so it is looked for here.
    collection.append_generic_families(GenericFamily::SansSerif, families());
}
