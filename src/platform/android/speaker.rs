//! Sound through AAudio, which converts the rate and spreads mono over the speakers.

use std::io;
use std::panic::{self, AssertUnwindSafe};

use ndk::audio::{AudioFormat, AudioStream, AudioStreamBuilder};

use crate::platform::native::Output;
use crate::sound::SAMPLE_RATE;

/// 40 ms. A new sound waits behind this much.
const QUEUED_SAMPLES: i32 = SAMPLE_RATE as i32 / 25;
/// A device that takes nothing for this long has gone.
const PATIENCE_NANOSECONDS: i64 = 1_000_000_000;

/// `None` only while it is dropped.
pub struct Stream(Option<AudioStream>);

impl Stream {
    pub fn open_default() -> Option<Self> {
        let builder = AudioStreamBuilder::new().ok()?.sample_rate(SAMPLE_RATE as i32);
        let builder = builder.channel_count(1).format(AudioFormat::PCM_Float);
        let opened = Self(Some(builder.open_stream().ok()?));
        let stream = opened.0.as_ref()?;
        // Its result is no use, for the reason given in `write`.
        let _ = stream.set_buffer_size_in_frames(QUEUED_SAMPLES.max(2 * stream.frames_per_burst()));
        let as_asked = stream.channel_count() == 1 && stream.format() == AudioFormat::PCM_Float;
        (as_asked && stream.request_start().is_ok()).then_some(opened)
    }
}

impl Output for Stream {
    fn write(&mut self, mut samples: &[f32]) -> io::Result<()> {
        let stream = self.0.as_ref().ok_or(io::ErrorKind::NotConnected)?;
        while !samples.is_empty() {
            let count = i32::try_from(samples.len()).unwrap_or(i32::MAX);
            // SAFETY: a frame is one f32, as `open_default` checked, and `samples` has `count` of them.
            let result =
                unsafe { stream.write(samples.as_ptr().cast(), count, PATIENCE_NANOSECONDS) };
            // ndk 0.9 takes every status but 0 for an error, though a positive one is the count written.
            let written = result.unwrap_or_else(|status| i32::from(status).max(0) as u32);
            if written == 0 {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            samples = samples.get(written as usize..).unwrap_or_default();
        }
        Ok(())
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // ndk panics if closing fails, which would leave the next device without a sound thread.
        let _ = panic::catch_unwind(AssertUnwindSafe(|| drop(self.0.take())));
    }
}
