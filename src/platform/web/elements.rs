//! What is on the canvas, for the page, which cannot see into it.

use std::ops::ControlFlow;

use i_slint_core::accessibility::{AccessibilityAction, AccessibleStringProperty as Property};
use i_slint_core::items::{AccessibleRole, ItemRc};
use i_slint_core::window::WindowInner;
use serde::Serialize;
use slint::ComponentHandle;
use wasm_bindgen::prelude::*;

use super::WebApp;

/// An element as a screen reader would be told of it, and its rectangle in dp.
#[derive(Serialize)]
struct Element {
    role: String,
    label: String,
    description: String,
    value: String,
    enabled: bool,
    checked: bool,
    /// Not scrolled out of sight.
    visible: bool,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

#[wasm_bindgen]
impl WebApp {
    /// Every accessible element, as JSON. The tests find controls and read boards with it.
    pub fn elements(&self) -> Result<String, JsError> {
        let mut elements = Vec::new();
        ItemRc::new_root(self.inner_window().component()).visit_descendants(|item| {
            elements.extend(item.is_accessible().then(|| describe(item)));
            ControlFlow::<()>::Continue(())
        });
        Ok(serde_json::to_string(&elements)?)
    }

    /// The text field that has the focus, as JSON, or `null`. The page lays a real one over it.
    #[wasm_bindgen(js_name = textField)]
    pub fn text_field(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.focused_field().as_ref().map(describe))?)
    }

    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&self, text: &str) {
        if let Some(field) = self.focused_field() {
            field.accessible_action(&AccessibilityAction::SetValue(text.into()));
        }
    }

    fn focused_field(&self) -> Option<ItemRc> {
        let item = self.inner_window().focus_item.borrow().upgrade()?;
        (item.is_accessible() && item.accessible_role() == AccessibleRole::TextInput)
            .then_some(item)
    }

    fn inner_window(&self) -> &WindowInner {
        WindowInner::from_pub(self.app.ui().window())
    }
}

fn describe(item: &ItemRc) -> Element {
    let text =
        |property| String::from(item.accessible_string_property(property).unwrap_or_default());
    let area = item.geometry();
    let corner = item.map_to_window(area.origin);
    Element {
        role: item.accessible_role().to_string(),
        label: text(Property::Label),
        description: text(Property::Description),
        value: text(Property::Value),
        enabled: text(Property::Enabled) != "false",
        checked: text(Property::Checked) == "true",
        visible: item.is_visible(),
        x: corner.x,
        y: corner.y,
        width: area.width(),
        height: area.height(),
    }
}
