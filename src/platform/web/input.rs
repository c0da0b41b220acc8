//! Fingers, the mouse and keys, under the names that the browser gives their events. Places are in dp.

use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, SharedString};
use wasm_bindgen::prelude::*;

use super::WebApp;
use crate::touch::{Phase, Point};

#[wasm_bindgen]
impl WebApp {
    pub fn touch(&self, event: &str, finger: u32, x: f32, y: f32) {
        let phase = match event {
            "pointerdown" => Phase::Down,
            "pointermove" => Phase::Moved,
            "pointerup" => Phase::Up,
            _ => Phase::Cancelled,
        };
        self.app.touch(finger.into(), phase, Point { x, y });
    }

    pub fn mouse(&self, event: &str, x: f32, y: f32) {
        let (position, button) = (LogicalPosition::new(x, y), PointerEventButton::Left);
        self.send(match event {
            "pointerdown" => WindowEvent::PointerPressed { position, button },
            "pointermove" => WindowEvent::PointerMoved { position },
            "pointerup" => WindowEvent::PointerReleased { position, button },
            _ => WindowEvent::PointerExited,
        });
    }

    pub fn scroll(&self, x: f32, y: f32, delta_x: f32, delta_y: f32) {
        let position = LogicalPosition::new(x, y);
        self.send(WindowEvent::PointerScrolled { position, delta_x, delta_y });
    }

    /// Presses and releases a key. False if it is one that is left to the browser.
    pub fn key(&self, name: &str, shift: bool, repeat: bool) -> bool {
        let Some(text) = key_text(name, shift) else { return false };
        self.send(if repeat {
            WindowEvent::KeyPressRepeated { text: text.clone() }
        } else {
            WindowEvent::KeyPressed { text: text.clone() }
        });
        self.send(WindowEvent::KeyReleased { text });
        true
    }

    fn send(&self, event: WindowEvent) {
        self.app.ui().window().dispatch_event(event);
    }
}

fn key_text(name: &str, shift: bool) -> Option<SharedString> {
    let key = match name {
        "ArrowUp" => Key::UpArrow,
        "ArrowDown" => Key::DownArrow,
        "ArrowLeft" => Key::LeftArrow,
        "ArrowRight" => Key::RightArrow,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "End" => Key::End,
        "Enter" => Key::Return,
        "Escape" => Key::Escape,
        "F1" => Key::F1,
        "Home" => Key::Home,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Tab" if shift => Key::Backtab,
        "Tab" => Key::Tab,
        _ => return (name.chars().count() == 1).then(|| name.into()),
    };
    Some(key.into())
}
