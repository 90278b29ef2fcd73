//! A walker's health, keys and secrets.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_render::Colour;
use levelscope_scene::sheet::Glyph;
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::walkable::{Condition, Gauge};
use levelscope_triggers::blood::PhysicsView;

use crate::entries::key_glyph;
use crate::guide::{Key, glyphs};
use crate::names::Names;
use crate::panels::overview::secret_total;
use crate::panels::player::health_points;

const HEART: &str = "M8 13.4l-4.7-4.8a3.1 3.1 0 0 1 4.7-4a3.1 3.1 0 0 1 4.7 4z";
const LOW_HEALTH: i32 = 25;

pub fn of(names: &Names<'_>, player: ObjectId, physics: PhysicsView<'_>) -> Condition {
    let (row, level) = (names.objects.row(player), names.objects.row(ObjectId::LEVEL));
    let points = health_points(row);
    let health = Gauge {
        label: format!("Health: {points}"),
        glyph: Glyph::new(HEART, Colour::rgb(0xff9a9a)),
        is_lit: points > 0,
        value: Text::toned(if points > LOW_HEALTH { Tone::Strong } else { Tone::Bad }, points.to_string()),
    };
    let key = |key: Key| Gauge {
        label: format!("{}: {}", key.name(), if row.is(key.slot()) { "held" } else { "not held" }),
        glyph: key_glyph(key),
        is_lit: row.is(key.slot()),
        value: Text::default(),
    };
    let is_in_play = |&key: &Key| row.is(key.slot()) || names.guide.keys.iter().any(|used| used.key == key);
    let (found, total) = (level[Secrets], secret_total(names));
    let secrets = (found != 0 || total != 0).then(|| Gauge {
        label: format!("Secrets: {found} of {total}"),
        glyph: Glyph::new(glyphs::STAR, Colour::TEXT),
        is_lit: found > 0,
        value: text![Text::toned(Tone::Strong, found.to_string()), Text::toned(Tone::Muted, format!(" / {total}"))],
    });
    let keys = Key::ALL.into_iter().filter(is_in_play).map(key).collect();
    Condition {
        gauges: [vec![health], keys, Vec::from_iter(secrets)].into_iter().filter(|group| !group.is_empty()).collect(),
        is_dead: points == 0,
        is_under_water: names.objects.row(physics.eye().at.sector).is(Underwater),
        place: format!("x {}, y {}, angle {}", row[X], row[Y], row[Ang]),
    }
}
