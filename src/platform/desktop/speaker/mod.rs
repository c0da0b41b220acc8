//! Sound on the desktop.

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod system;
#[cfg(not(target_os = "linux"))]
#[path = "cpal.rs"]
mod system;

use crate::platform::native::ThreadSpeaker;
use crate::sound::Speaker;

/// Touches no device until the first sound.
pub fn open() -> impl Speaker {
    ThreadSpeaker::new(system::Stream::open_default)
}
