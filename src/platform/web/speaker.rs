//! Sound, through Web Audio. `speaker.js` is the other half.

use wasm_bindgen::prelude::*;

use crate::sound::{SAMPLE_RATE, Sound, Speaker};

#[wasm_bindgen]
extern "C" {
    pub type PageSpeaker;
    #[wasm_bindgen(method)]
    fn has(this: &PageSpeaker, sound: u8) -> bool;
    #[wasm_bindgen(method)]
    fn learn(this: &PageSpeaker, sound: u8, samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(method)]
    fn start(this: &PageSpeaker, sound: u8);
    #[wasm_bindgen(method)]
    fn stop(this: &PageSpeaker);
}

impl Speaker for PageSpeaker {
    fn play(&self, sound: Sound) {
        if !self.has(sound as u8) {
            self.learn(sound as u8, &sound.samples(), SAMPLE_RATE);
        }
        self.start(sound as u8);
    }

    fn silence(&self) {
        self.stop();
    }
}
