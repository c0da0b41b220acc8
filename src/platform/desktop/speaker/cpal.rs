//! Windows and macOS: cpal pulls samples in a callback, so a short queue stands between it and the mixer.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::platform::native::Output;
use crate::sound::SAMPLE_RATE;

/// 40 ms.
const QUEUED_SAMPLES: usize = SAMPLE_RATE as usize / 25;
/// A device that takes nothing for this long has gone.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Stream {
    queue: Arc<Queue>,
    _stream: cpal::Stream,
}

#[derive(Default)]
struct Queue {
    samples: Mutex<VecDeque<f32>>,
    drained: Condvar,
}

impl Stream {
    pub fn open_default() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        // The device keeps its own rate: asking for another would change it for every program on macOS.
        let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
        let channels = usize::from(config.channels).max(1);
        let step = SAMPLE_RATE as f32 / config.sample_rate.max(1) as f32;
        let queue = Arc::new(Queue::default());
        let source = Arc::clone(&queue);
        let (mut earlier, mut later, mut between) = (0.0, 0.0, 0.0);
        let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let mut samples = source.samples.lock().unwrap_or_else(PoisonError::into_inner);
            for frame in frames.chunks_mut(channels) {
                between += step;
                while between >= 1.0 {
                    (earlier, later, between) =
                        (later, samples.pop_front().unwrap_or(0.0), between - 1.0);
                }
                frame.fill(earlier + (later - earlier) * between);
            }
            source.drained.notify_one();
        };
        let stream = device.build_output_stream(config, fill, |_| {}, Some(PATIENCE)).ok()?;
        stream.play().ok()?;
        Some(Self { queue, _stream: stream })
    }
}

impl Output for Stream {
    fn write(&mut self, samples: &[f32]) -> io::Result<()> {
        let queued = self.queue.samples.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = self
            .queue
            .drained
            .wait_timeout_while(queued, PATIENCE, |queued| queued.len() >= QUEUED_SAMPLES);
        let (mut queued, wait) = waited.unwrap_or_else(PoisonError::into_inner);
        if wait.timed_out() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        queued.extend(samples);
        Ok(())
    }
}
