//! The settings of a map.

use levelscope_common::terrain::settings::{self as terrain, ANIMATED, FADE, PIECE, PIECE_KIND};
use levelscope_level::ObjectId;
use levelscope_scene::WATER_LINE;
use levelscope_scene::setting::{AnySetting, Options, Role, Scope, Setting, Value};

use crate::choices::MapView;
use crate::objects::shortened;

pub static TIME: Setting<u32> =
    Setting::new("time", Scope::View, 0, "The milliseconds that animations have run before the run's clock starts");
pub static LAYER: Setting<Option<bool>> =
    Setting::new("layer-N", Scope::View, None, "Shows or hides the map's layer of that ID");
pub static NAME: Setting<Option<String>> =
    Setting::new("name.N", Scope::View, None, "The name of an object that was added in a sandbox")
        .role(Role::Edit)
        .written();
pub static TEXT: Setting<Option<String>> =
    Setting::new("text.N", Scope::View, None, "The text of a Message that was added in a sandbox")
        .role(Role::Edit)
        .written();
pub static SETTINGS: &[&dyn AnySetting] =
    &[&ANIMATED, &FADE, &PIECE, &PIECE_KIND, &TIME, &LAYER, &WATER_LINE, &NAME, &TEXT];

/// What the user has called an added object, or else its class and number.
pub fn added_name(options: &Options, class: &str, id: ObjectId) -> String {
    let typed = NAME.at(id.number).get(options).map(|name| shortened(name.trim())).filter(|name| !name.is_empty());
    typed.unwrap_or_else(|| format!("{class} {}", id.number))
}

/// Whether the map has what a setting names.
pub fn check(shown: &MapView<'_>, key: &str, text: &str) -> Result<(), String> {
    let layers = Vec::from_iter(shown.map.layers.iter().map(|layer| LAYER.at(layer.id).key().to_owned()));
    if LAYER.declaration().has_key(key) && !layers.iter().any(|own| own == key) {
        return Err(format!(". The map has no such layer, only {}", layers.join(", ")));
    }
    if key == WATER_LINE.key() {
        return u16::check(text);
    }
    terrain::check(shown, key, text)
}
