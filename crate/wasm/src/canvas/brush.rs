//! The state of a canvas's context. Most of a small drawing's time goes on setting it and on decoding strings, so it is
//! set only when it changes, and each string crosses to JavaScript once.

use std::borrow::Borrow;
use std::hash::Hash;

use levelscope_render::{Colour, FONT_FAMILY, Face, Font, HALO_WIDTH, Point};
use rustc_hash::FxHashMap;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// Past this many strings of one kind, all are dropped.
const KEPT_STRINGS: usize = 4096;

#[wasm_bindgen]
extern "C" {
    /// A 2D context whose methods take JavaScript strings, which web-sys would otherwise copy at each call.
    type TakingStrings;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill_style(this: &TakingStrings, colour: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke_style(this: &TakingStrings, colour: &JsValue);
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_text(this: &TakingStrings, text: &JsValue, x: f64, y: f64, most_width: f64);
    #[wasm_bindgen(method, js_name = strokeText)]
    fn stroke_text(this: &TakingStrings, text: &JsValue, x: f64, y: f64, most_width: f64);
}

/// The context's current settings. `None` means unknown.
#[derive(Default)]
struct Settings {
    fill: Option<Colour>,
    stroke: Option<Colour>,
    width: Option<f64>,
    place: Option<(Point, f64)>,
    smoothing: Option<bool>,
    opacity: Option<f64>,
    font: Option<(f64, Face)>,
}

pub struct Brush {
    pub context: CanvasRenderingContext2d,
    settings: Settings,
    colours: FxHashMap<Colour, JsValue>,
    texts: FxHashMap<String, JsValue>,
}

/// Stores the value, and returns whether it changed.
fn changes<T: Copy + PartialEq>(setting: &mut Option<T>, value: T) -> bool {
    setting.replace(value) != Some(value)
}

fn string_of<'a, K>(kept: &'a mut FxHashMap<K::Owned, JsValue>, key: &K) -> &'a JsValue
where
    K: ToOwned<Owned: Borrow<K> + Eq + Hash> + ToString + Eq + Hash + ?Sized,
{
    if !kept.contains_key(key) {
        if kept.len() == KEPT_STRINGS {
            kept.clear();
        }
        kept.insert(key.to_owned(), key.to_string().into());
    }
    &kept[key]
}

impl Brush {
    pub fn new(context: CanvasRenderingContext2d) -> Self {
        Self { context, settings: Settings::default(), colours: FxHashMap::default(), texts: FxHashMap::default() }
    }

    /// The browser resets the state when the canvas is resized, or lost and restored.
    pub fn forget(&mut self) {
        self.settings = Settings::default();
    }

    pub fn fill_with(&mut self, colour: Colour) {
        if changes(&mut self.settings.fill, colour) {
            self.context.unchecked_ref::<TakingStrings>().set_fill_style(string_of(&mut self.colours, &colour));
        }
    }

    pub fn stroke_with(&mut self, colour: Colour, width: f64) {
        if changes(&mut self.settings.stroke, colour) {
            self.context.unchecked_ref::<TakingStrings>().set_stroke_style(string_of(&mut self.colours, &colour));
        }
        if changes(&mut self.settings.width, width) {
            self.context.set_line_width(width);
        }
    }

    /// `origin` and `scale` are in device pixels.
    pub fn place(&mut self, origin: Point, scale: f64) -> Result<(), JsValue> {
        if changes(&mut self.settings.place, (origin, scale)) {
            self.context.set_transform(scale, 0.0, 0.0, scale, origin.x, origin.y)?;
        }
        Ok(())
    }

    pub fn smooth(&mut self, smoothing: bool) {
        if changes(&mut self.settings.smoothing, smoothing) {
            self.context.set_image_smoothing_enabled(smoothing);
        }
    }

    pub fn fade(&mut self, opacity: f64) {
        if changes(&mut self.settings.opacity, opacity) {
            self.context.set_global_alpha(opacity);
        }
    }

    /// Draws text, over its halo if it has one.
    pub fn write(&mut self, text: &str, centre: Point, font: Font) {
        if changes(&mut self.settings.font, (font.size, font.face)) {
            let (style, weight) = font.face.css();
            self.context.set_font(&format!("{style} {weight} {}px {FONT_FAMILY}", font.size));
        }
        font.halo.into_iter().for_each(|halo| self.stroke_with(halo, HALO_WIDTH));
        let (x, y, width) = (centre.x, centre.y + font.drop(), font.width(text));
        // A bidirectional control character in a level's own name would reverse the rest of the label.
        let is_mark = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let stripped = text.contains(is_mark).then(|| text.replace(is_mark, ""));
        let context = self.context.unchecked_ref::<TakingStrings>();
        let text = string_of(&mut self.texts, stripped.as_deref().unwrap_or(text));
        if font.halo.is_some() {
            context.stroke_text(text, x, y, width);
        }
        context.fill_text(text, x, y, width);
    }
}
