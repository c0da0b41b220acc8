//! One presenter a screen: taps in, Slint models out.
//!
//! A presenter is a module of functions over [`Core`]. Every callback and timer goes through
//! [`Screens::update`], which saves whatever the presenter changed.

mod agenda;
mod album;
mod backup;
mod board;
mod clock;
mod core;
mod dice;
mod faces;
mod facts;
mod home;
mod input;
mod link;
mod link_setup;
mod modes;
mod nav;
mod notices;
mod photos;
mod players;
mod pop;
mod race;
mod records;
mod ring;
mod settings;
mod sums;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use slint::{ComponentHandle, Model, ModelRc, Timer, TimerMode, VecModel};

use self::core::Core;
use crate::app::{Host, Launch};
use crate::household::{Household, WindowSize};
use crate::ui::AppWindow;

type Task = Box<dyn FnOnce(&mut Core)>;

#[derive(Clone)]
pub struct Screens(Rc<Shared>);

struct Shared {
    core: RefCell<Core>,
    /// Slint may call back while a presenter is at work. Such calls wait here for their turn.
    waiting: RefCell<VecDeque<Task>>,
    alarm: Timer,
}

impl Screens {
    pub fn new(ui: AppWindow, host: Host) -> Self {
        let core = RefCell::new(Core::new(ui.clone_strong(), host));
        let screens =
            Self(Rc::new(Shared { core, waiting: RefCell::default(), alarm: Timer::default() }));
        let wires = Wires(Rc::downgrade(&screens.0));
        input::wire(&ui, &screens.0.core.borrow());
        for wire in [
            nav::wire,
            notices::wire,
            modes::wire,
            link_setup::wire,
            race::wire,
            records::wire,
            players::wire,
            settings::wire,
            photos::wire,
            backup::wire,
        ] {
            wire(&ui, &wires);
        }
        screens.update(|core| {
            settings::apply(core);
            nav::enter(core);
        });
        screens
    }

    pub fn launch(&self, launch: Launch) {
        self.update(|core| nav::launch(core, launch));
    }

    pub fn pause(&self) {
        self.update(nav::pause);
    }

    pub fn resume(&self) {
        self.update(nav::resume);
    }

    pub fn household<T>(&self, look: impl FnOnce(&Household) -> T) -> Option<T> {
        Some(look(&self.0.core.try_borrow().ok()?.household))
    }

    pub fn remember_window_size(&self, size: WindowSize) {
        self.update(move |core| *core.household.window = size);
    }

    fn update(&self, task: impl FnOnce(&mut Core) + 'static) {
        self.0.waiting.borrow_mut().push_back(Box::new(task));
        let Ok(mut core) = self.0.core.try_borrow_mut() else { return };
        while let Some(task) = self.next_task() {
            task(&mut core);
        }
        core.household.commit();
        notices::watch_store(&mut core);
        self.set_alarm(&core);
    }

    fn next_task(&self) -> Option<Task> {
        self.0.waiting.borrow_mut().pop_front()
    }

    /// One timer serves the whole agenda, and none runs while it is empty.
    fn set_alarm(&self, core: &Core) {
        let Some(wait) = core.agenda.next_in(core.now()) else { return self.0.alarm.stop() };
        let wires = Wires(Rc::downgrade(&self.0));
        self.0.alarm.start(TimerMode::SingleShot, wait, move || wires.send(Core::run_due));
    }
}

/// Leads Slint's callbacks to presenters, without keeping the app alive.
#[derive(Clone)]
struct Wires(Weak<Shared>);

impl Wires {
    fn on(&self, handler: fn(&mut Core)) -> impl Fn() + use<> {
        let wires = self.clone();
        move || wires.input(handler)
    }

    fn with<A: 'static>(&self, handler: fn(&mut Core, A)) -> impl Fn(A) + use<A> {
        let wires = self.clone();
        move |argument| wires.input(move |core| handler(core, argument))
    }

    fn with_two(&self, handler: fn(&mut Core, i32, i32)) -> impl Fn(i32, i32) + use<> {
        let wires = self.clone();
        move |first, second| wires.input(move |core| handler(core, first, second))
    }

    /// For a callback that gives a place in a list.
    fn with_index(&self, handler: fn(&mut Core, usize)) -> impl Fn(i32) + use<> {
        let wires = self.clone();
        move |index| {
            if let Ok(index) = usize::try_from(index) {
                wires.input(move |core| handler(core, index));
            }
        }
    }

    /// Whoever taps is looking at the app, whatever the platform said last.
    fn input(&self, task: impl FnOnce(&mut Core) + 'static) {
        self.send(|core| {
            nav::resume(core);
            task(core);
        });
    }

    fn send(&self, task: impl FnOnce(&mut Core) + 'static) {
        if let Some(shared) = self.0.upgrade() {
            Screens(shared).update(task);
        }
    }
}

/// A count or an index, as Slint takes it.
fn int(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

/// The place of a choice among all of its kind.
fn index_of<T: PartialEq>(all: &[T], choice: &T) -> i32 {
    int(all.iter().position(|other| other == choice).unwrap_or_default())
}

fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(rows))
}

/// A list whose rows are changed in place, which keeps their animations and the keyboard's focus.
struct List<T>(Rc<VecModel<T>>);

impl<T: Clone + PartialEq + 'static> List<T> {
    fn model(&self) -> ModelRc<T> {
        self.0.clone().into()
    }

    fn rows(&self) -> impl Iterator<Item = T> {
        self.0.iter()
    }

    fn set(&self, rows: impl IntoIterator<Item = T>) {
        let mut count = 0;
        for row in rows {
            match self.0.row_data(count) {
                Some(old) if old == row => {}
                Some(_) => self.0.set_row_data(count, row),
                None => self.0.push(row),
            }
            count += 1;
        }
        while self.0.row_count() > count {
            self.0.remove(count);
        }
    }
}

impl<T: 'static> Default for List<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}
