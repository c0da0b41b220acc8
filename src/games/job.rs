//! Long work cut into short steps, so that it needs neither a thread nor a clock.

/// The caller decides how long to go on. Dropping a job cancels it.
pub trait Job {
    type Output;

    /// Does a small, fixed amount of work (under a millisecond in a release build).
    /// Once it has answered, it is not stepped again.
    fn step(&mut self) -> Option<Self::Output>;

    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.step() {
                return output;
            }
        }
    }
}
