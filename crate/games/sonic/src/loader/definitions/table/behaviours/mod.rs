//! The part of the table that says what objects do to the runner. `docs/sonic-objects.md` describes its lines.

use std::rc::Rc;

use levelscope_level::terrain::CollisionPath;
use levelscope_runner::props::{Behaviour, Easing, Effect, Face, Firmness, Leg, Motion, Route, Spring};

use super::{Table, first_word};
use crate::loader::definitions::expression::evaluate;
use crate::loader::definitions::place::Place;
use crate::model::definitions::{Definitions, Variant};
use crate::model::{Game, Level};

/// The half sizes of a ring's box.
pub const RING_RADII: [i32; 2] = [6; 2];
/// The least and the most half size of the box in which the runner meets an object that is not simulated.
const UNKNOWN_RADII: [i32; 2] = [8, 256];

fn text_of(game: Game) -> &'static str {
    match game {
        Game::Sonic1 => include_str!("sonic1.txt"),
        Game::Sonic2 => include_str!("sonic2.txt"),
        Game::Sonic3K => include_str!("sonic3k.txt"),
        Game::SonicCd => include_str!("sonic_cd.txt"),
    }
}

fn table_of(game: Option<Game>) -> Table {
    Table::read(game, String::new(), &[game.map_or("", text_of), include_str!("common.txt")])
}

/// Gives each kind of object in the level its behaviour. Its looks must be loaded, and the replaced IDs known.
pub fn add(definitions: &mut Definitions, level: &Level, place: Place) {
    let table = table_of(place.game);
    let mut kinds = Vec::from_iter(level.objects.iter().map(|placed| (placed.id, Variant::from(placed))));
    kinds.sort_unstable_by_key(|(id, Variant { subtype, flip })| (*id, *subtype, flip.x, flip.y));
    kinds.dedup();
    for kinds in kinds.chunk_by(|one, other| one.0 == other.0) {
        let id = kinds[0].0;
        let entry = table.entry(id, place).filter(|_| !definitions.replaced.contains(&id));
        let lines = entry.map(|entry| table.lines(entry, place)).unwrap_or_default();
        for &(_, variant) in kinds {
            let mut draft = Draft { variant, ..Draft::default() };
            lines.iter().for_each(|line| _ = draft.apply(line));
            if !draft.is_scenery {
                let behaviour = if draft.has_box { draft.behaviour } else { unknown(definitions, id, variant) };
                definitions.behaviours.insert((id, variant), Rc::new(behaviour));
            }
        }
    }
}

/// The runner passes through it, and says so.
fn unknown(definitions: &Definitions, id: u8, variant: Variant) -> Behaviour {
    let area = definitions.look(id, variant).and_then(|(_, look)| look.area()).map(|area| area.mirrored(variant.flip));
    let spans = area.map_or([[0; 2]; 2], |area| [[area.left, area.right], [area.top, area.bottom]]);
    let [least, most] = UNKNOWN_RADII;
    let spans = spans.map(|span| span.map(|edge| edge.clamp(-most, most)));
    Behaviour {
        offset: spans.map(|[start, end]| (start + end) / 2),
        radii: spans.map(|[start, end]| ((end - start) / 2).max(least)),
        is_incomplete: true,
        ..Behaviour::default()
    }
}

/// The behaviour of one subtype with its flips, as far as its lines have been read. A later line overrides.
#[derive(Default)]
struct Draft {
    variant: Variant,
    behaviour: Behaviour,
    has_box: bool,
    is_scenery: bool,
}

impl Draft {
    fn facing(&self) -> i32 {
        if self.variant.flip.x { -1 } else { 1 }
    }

    fn value(&self, formula: &str) -> Option<i32> {
        let Variant { subtype, flip } = self.variant;
        let subtype = i32::from(subtype as u8);
        evaluate(formula, &|name| match name {
            "s" => Some(subtype),
            "l" => Some(subtype & 15),
            "h" => Some(subtype >> 4 & 7),
            "f" => Some(flip.x.into()),
            "g" => Some(flip.y.into()),
            "d" => Some(self.facing()),
            _ => None,
        })
    }

    fn values(&self, formulas: &str) -> Option<Vec<i32>> {
        formulas.split_whitespace().map(|formula| self.value(formula)).collect()
    }

    /// `None` if the line's test fails, a formula has no value for this subtype, or the line is not understood.
    fn apply(&mut self, line: &str) -> Option<()> {
        let (line, test) = line.split_once(" if ").unwrap_or((line, "1"));
        self.value(test).filter(|holds| *holds != 0)?;
        match first_word(line) {
            ("solid", rest) => self.set_box(Firmness::Full, &self.values(rest)?)?,
            ("top", rest) => self.set_box(Firmness::Top, &self.values(rest)?)?,
            ("touch", rest) => self.set_box(Firmness::None, &self.values(rest)?)?,
            ("ring", "") => {
                self.set_box(Firmness::None, &RING_RADII)?;
                self.behaviour.effect = Some(Effect::Ring);
            }
            ("surface", rest) => {
                let values = self.values(rest)?;
                self.behaviour.surface =
                    values.chunks_exact(2).map(|pair| [pair[0] * self.facing(), pair[1]]).collect();
                self.behaviour.surface.sort_unstable();
            }
            ("sway", rest) => {
                let [x0, y0, x1, y1, frames] = self.values(rest)?.try_into().ok()?;
                let legs =
                    vec![leg([x1, y1], frames, Easing::Smooth, true), leg([x0, y0], frames, Easing::Smooth, true)];
                self.behaviour.motion = Some(Motion { route: Route::Circuit, start: [x0, y0], legs, head_start: 0 });
            }
            ("path", rest) => self.behaviour.motion = Some(self.motion(Route::Circuit, rest)?),
            ("ride", rest) => self.behaviour.motion = Some(self.motion(Route::Ride, rest)?),
            ("orbit", rest) => self.behaviour.motion = Some(self.motion(Route::Orbit, rest)?),
            ("swing", rest) => self.behaviour.motion = Some(self.motion(Route::Swing, rest)?),
            ("ahead", rest) => self.behaviour.motion.as_mut()?.head_start = self.value(rest)?.try_into().ok()?,
            ("still", "") => self.behaviour.motion = None,
            ("grounded", "") => self.spring_mut()?.only_on_ground = true,
            ("layer", rest) => {
                self.spring_mut()?.path = CollisionPath::BOTH.get(self.value(rest)? as usize - 1).copied()
            }
            ("incomplete", "") => self.behaviour.is_incomplete = true,
            ("scenery", "") => self.is_scenery = true,
            ("spring", rest) => self.behaviour.effect = Some(Effect::Spring(self.spring(rest)?)),
            ("hurts", faces) => self.behaviour.effect = Some(Effect::Hurts(sharp_faces(faces)?)),
            (word, rest) => self.behaviour.effect = Some(effect(word, &self.values(rest)?)?),
        }
        Some(())
    }

    fn set_box(&mut self, firmness: Firmness, values: &[i32]) -> Option<()> {
        (self.behaviour.radii, self.behaviour.offset) = match *values {
            [width, height] => ([width, height], [0; 2]),
            [width, height, x, y] => ([width, height], [x, y]),
            _ => return None,
        };
        (self.behaviour.firmness, self.has_box) = (firmness, true);
        Some(())
    }

    /// A point, and then steps after semicolons.
    fn motion(&self, route: Route, text: &str) -> Option<Motion> {
        let mut parts = text.split("; ");
        let start = self.values(parts.next()?)?.try_into().ok()?;
        let mut legs: Vec<Leg> = Vec::new();
        for (word, rest) in parts.map(first_word) {
            let here = legs.last().map_or(start, |leg| leg.to);
            legs.push(match (word, &self.values(rest)?[..]) {
                ("slide", &[x, y, frames]) => leg([x, y], frames, Easing::Even, true),
                ("ease", &[x, y, frames]) => leg([x, y], frames, Easing::Smooth, true),
                ("drop", &[x, y, frames]) => leg([x, y], frames, Easing::Falling, true),
                ("fly", &[x, y, frames]) => leg([x, y], frames, Easing::Even, false),
                ("fall", &[x, y, frames]) => leg([x, y], frames, Easing::Falling, false),
                ("wait", &[frames]) => leg(here, frames, Easing::Even, true),
                ("gone", &[frames]) => leg(here, frames, Easing::Even, false),
                _ => return None,
            });
        }
        Some(Motion { route, start, legs, head_start: 0 })
    }

    fn spring(&self, text: &str) -> Option<Spring> {
        let words = Vec::from_iter(text.split(' '));
        let [face, across, down, span @ ..] = &words[..] else { return None };
        let face = match *face {
            "top" => Face::Top,
            "bottom" => Face::Bottom,
            "front" if self.variant.flip.x => Face::Left,
            "front" => Face::Right,
            _ => return None,
        };
        let speed = |word| if word == "keep" { Some(None) } else { self.value(word).map(Some) };
        let mut span = match span {
            [from, to] => [self.value(from)?, self.value(to)?].map(|x| x * self.facing()),
            _ => [i32::MIN, i32::MAX],
        };
        span.sort_unstable();
        Some(Spring { face, speeds: [speed(across)?, speed(down)?], span, only_on_ground: false, path: None })
    }

    fn spring_mut(&mut self) -> Option<&mut Spring> {
        if let Some(Effect::Spring(spring)) = &mut self.behaviour.effect { Some(spring) } else { None }
    }
}

fn leg(to: [i32; 2], frames: i32, easing: Easing, is_solid: bool) -> Leg {
    Leg { to, frames: frames.max(1).unsigned_abs(), easing, is_solid }
}

fn sharp_faces(word: &str) -> Option<&'static [Face]> {
    Some(match word {
        "" => &[Face::Top, Face::Bottom, Face::Left, Face::Right],
        "top" => &[Face::Top],
        "bottom" => &[Face::Bottom],
        "ends" => &[Face::Top, Face::Bottom],
        "sides" => &[Face::Left, Face::Right],
        _ => return None,
    })
}

fn effect(word: &str, values: &[i32]) -> Option<Effect> {
    Some(match (word, values) {
        ("booster", &[speed]) => Effect::Booster(speed),
        ("bumper", &[speed]) => Effect::Bumper(speed),
        ("conveyor", &[pixels]) => Effect::Conveyor(pixels),
        ("monitor", &[rings, from_below]) => {
            Effect::Monitor { rings: rings.try_into().ok()?, breaks_from_below: from_below != 0 }
        }
        ("wall", &[speed]) => Effect::Wall(speed),
        ("floor", [] | [_]) => Effect::Floor(values.first().copied()),
        ("ceiling", []) => Effect::Ceiling,
        ("track", &[speed]) => Effect::Track(speed),
        ("checkpoint", []) => Effect::Checkpoint,
        ("goal", []) => Effect::Goal,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use levelscope_level::terrain::Flip;

    use super::super::SUBTYPES;
    use super::*;

    #[test]
    fn every_line_applies_to_some_subtype() {
        for game in [Game::Sonic1, Game::Sonic2, Game::Sonic3K, Game::SonicCd] {
            let table = table_of(Some(game));
            for entry in &table.entries {
                let lines = table.lines(&entry.untagged(), Place { game: Some(game), zone: "", is_later_act: false });
                let mut unused = Vec::from_iter(&lines);
                for (subtype, y) in SUBTYPES.flat_map(|subtype| [(subtype, false), (subtype, true)]) {
                    let mut draft =
                        Draft { variant: Variant { subtype, flip: Flip { x: false, y } }, ..Draft::default() };
                    let used = Vec::from_iter(lines.iter().filter(|line| draft.apply(line).is_some()));
                    unused.retain(|line| !used.contains(line));
                }
                assert!(unused.is_empty(), "{game}, {}: {unused:?}", entry.words);
            }
        }
    }
}
