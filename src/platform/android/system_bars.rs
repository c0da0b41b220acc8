//! The system draws its clock and buttons over the app's own background.

use std::cell::Cell;

use jni::objects::{JObject, JValue};
use jni::refs::Global;
use jni::{JavaVM, jni_sig, jni_str};
use slint::android::AndroidApp;

pub struct SystemBars {
    android: AndroidApp,
    on_dark: Cell<Option<bool>>,
}

impl SystemBars {
    pub fn new(android: AndroidApp) -> Self {
        Self { android, on_dark: Cell::new(None) }
    }

    /// Costs nothing unless the background has changed.
    pub fn stand_out_on(&self, dark: bool) {
        if self.on_dark.replace(Some(dark)) != Some(dark)
            && let Err(error) = self.tell_activity(dark)
        {
            eprintln!("the system bars keep their colour: {error}");
        }
    }

    fn tell_activity(&self, dark: bool) -> jni::errors::Result<()> {
        JavaVM::singleton()?.attach_current_thread(|env| {
            let pointer = self.android.activity_as_ptr().cast();
            // SAFETY: this is a global reference, valid while `self.android` lives.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&pointer)? };
            let (name, signature) = (jni_str!("setDarkBackground"), jni_sig!((boolean) -> void));
            env.call_method(&*activity, name, signature, &[JValue::Bool(dark)]).map(drop)
        })
    }
}
