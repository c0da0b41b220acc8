//! What every presenter works on: the window, the model, the platform, and each screen's own state.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use jiff::civil::Date;
use rand::RngExt;
use slint::ComponentHandle;

use super::agenda::{Agenda, Slot};
use super::{board, faces, link, link_setup, nav, notices, photos, players, pop, race, ring, sums};
use crate::app::{Clock, Host};
use crate::files::Files;
use crate::games::{Job, Random, random};
use crate::household::Household;
use crate::sound::{Sound, Speaker};
use crate::store::Store;
use crate::touch::Taps;
use crate::ui::{AppWindow, Timing};

/// How long a solver may hold the window's thread before it gets a turn again.
const SLICE: Duration = Duration::from_millis(4);

pub struct Core {
    pub ui: AppWindow,
    pub household: Household,
    pub agenda: Agenda,
    pub speaker: Box<dyn Speaker>,
    pub files: Box<dyn Files>,
    pub clock: Rc<dyn Clock>,
    pub taps: Rc<RefCell<Taps>>,
    pub locale: String,
    pub forced_language: Option<String>,
    /// When time on the board was last added to the save.
    pub counted_until: Duration,
    random: Random,

    pub nav: nav::State,
    pub notices: notices::State,
    pub faces: faces::Cache,
    pub board: board::State,
    pub ring: ring::State,
    pub link: link::State,
    pub link_setup: link_setup::State,
    pub pop: pop::State,
    pub sums: sums::State,
    pub race: race::State,
    pub players: players::State,
    pub photos: photos::State,
}

impl Core {
    pub fn new(ui: AppWindow, host: Host) -> Self {
        Self {
            ui,
            household: Household::open(Store::new(host.shelf)),
            agenda: Agenda::default(),
            speaker: host.speaker,
            files: host.files,
            clock: host.clock,
            taps: Rc::default(),
            locale: host.locale,
            forced_language: host.language,
            counted_until: Duration::ZERO,
            random: random(host.seed),
            nav: Default::default(),
            notices: Default::default(),
            faces: Default::default(),
            board: Default::default(),
            ring: Default::default(),
            link: Default::default(),
            link_setup: Default::default(),
            pop: Default::default(),
            sums: Default::default(),
            race: Default::default(),
            players: Default::default(),
            photos: Default::default(),
        }
    }

    pub fn now(&self) -> Duration {
        self.clock.uptime()
    }

    pub fn today(&self) -> Date {
        self.clock.local_time().date()
    }

    pub fn new_seed(&mut self) -> u64 {
        self.random.random()
    }

    pub fn play(&self, sound: Sound) {
        if !self.household.me.settings.muted {
            self.speaker.play(sound);
        }
    }

    /// One of the durations in `ui/theme.slint`.
    pub fn timing(&self, which: impl FnOnce(&Timing) -> i64) -> Duration {
        Duration::from_millis(which(&self.ui.global()).try_into().unwrap_or_default())
    }

    /// Never sooner than the next turn of the event loop.
    pub fn after(&mut self, slot: Slot, wait: Duration, task: impl FnOnce(&mut Self) + 'static) {
        self.agenda.set(slot, self.now() + wait.max(Duration::from_millis(1)), Box::new(task));
    }

    pub fn run_due(&mut self) {
        let now = self.now();
        while let Some(task) = self.agenda.take_due(now) {
            task(self);
        }
    }

    /// Runs a job in slices between frames. Cancelling [`Slot::Thinking`] drops it unanswered.
    pub fn think<J: Job + 'static>(&mut self, mut job: J, done: fn(&mut Self, J::Output)) {
        self.after(Slot::Thinking, Duration::ZERO, move |core| {
            let start = web_time::Instant::now();
            while start.elapsed() < SLICE {
                if let Some(answer) = job.step() {
                    return done(core, answer);
                }
            }
            core.think(job, done);
        });
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        self.household.flush();
    }
}
