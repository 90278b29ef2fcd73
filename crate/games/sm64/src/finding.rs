//! What the search finds in a level: the objects that are shown, and those of its other acts and areas.

use std::collections::BTreeMap;

use levelscope_common::overview::{STAR, glyph_of};
use levelscope_level::ObjectId;
use levelscope_scene::sheet::Glyph;
use levelscope_scene::{Command, Entry, Shortcut};
use levelscope_triggers::catalogue::Category;

use crate::area_view::AreaView;
use crate::drawing::Kind;
use crate::kinds::kind_unloaded;
use crate::model::{ACTS, Acts, Area, Placement};
use crate::requests::Request;
use crate::settings::ACT;
use crate::sim::MARIO;
use crate::words::behaviour_title;

/// The names that the source knows a placed object by.
fn symbols(placement: &Placement) -> String {
    format!("{} {} {}", placement.behaviour, placement.preset.as_deref().unwrap_or_default(), placement.model)
}

/// "act 2", "acts 1, 3". `None` if it is in all of them.
pub fn acts_in_words(acts: Acts) -> Option<String> {
    let numbers: Vec<String> = ACTS.filter(|&act| acts.has(act)).map(|act| act.to_string()).collect();
    match numbers.len() {
        0 => Some("no act".into()),
        1 => Some(format!("act {}", numbers[0])),
        count => (count < ACTS.len()).then(|| format!("acts {}", numbers.join(", "))),
    }
}

impl AreaView<'_> {
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |object: ObjectId| {
            let Some(index) = self.index_of(object) else {
                return Entry { glyph: Some(Kind::Mario.glyph()), ..Entry::new(MARIO, "Mario", "the marker") };
            };
            let behaviour = self.behaviour_name(index);
            let placement = self.placement(index);
            let symbol = placement.and_then(|placement| placement.preset.as_deref()).unwrap_or(behaviour);
            let detail = format!("{symbol} · {:#010X}", self.state.objects[index].parameters().0);
            let kind = self.kind(index);
            Entry {
                keywords: format!("{} {}", kind.keywords(), placement.map(symbols).unwrap_or_default()),
                glyph: Some(kind.glyph()),
                ..Entry::new(object, behaviour_title(behaviour), detail)
            }
        };
        self.ids().map(entry).collect()
    }

    /// Whether the level places any object in only some of its acts.
    pub fn has_acts(&self) -> bool {
        self.level()
            .areas
            .iter()
            .flat_map(|area| &area.objects)
            .any(|object| object.acts.0 & Acts::ALL.0 != Acts::ALL.0)
    }

    /// Begins a new run in an act. 0 is all of them at once.
    pub fn choose_act(act: u8) -> Command {
        Command::all([Command::Reset, ACT.set(act)])
    }

    fn is_shown(&self, area: &Area, placement: &Placement) -> bool {
        area.index == self.area().index && self.loaded.setup.act.is_none_or(|act| placement.acts.has(act))
    }

    /// Selects a placed object, after going to its area and to an act that has it: `wanted`, if that does.
    pub fn go_to_object(&self, area: u8, index: usize, wanted: Option<u8>) -> Option<Command> {
        let placement = self.level().area(area)?.objects.get(index)?;
        let now = self.loaded.setup.act;
        let act = wanted.into_iter().chain(now).chain(ACTS).find(|&act| placement.acts.has(act));
        let commands = [
            (area != self.area().index).then(|| self.arrive(area, None)),
            act.filter(|&act| now.is_some_and(|now| now != act)).map(Self::choose_act),
            Some(Command::Select { object: ObjectId::object(index as u32) }),
        ];
        Some(Command::all(commands.into_iter().flatten()))
    }

    /// The other acts and areas, and the first of each sort of object in them.
    pub fn elsewhere(&self) -> Vec<Shortcut> {
        let level = self.level();
        let mut kinds: BTreeMap<&str, Kind> = BTreeMap::new();
        let mut shortcuts = Vec::new();
        for area in &level.areas {
            let mut sorts: BTreeMap<(&str, Option<&str>, u8), (usize, usize)> = BTreeMap::new();
            for (index, one) in area.objects.iter().enumerate().filter(|(_, one)| !self.is_shown(area, one)) {
                sorts.entry((&one.behaviour, one.preset.as_deref(), one.acts.0)).or_insert((index, 0)).1 += 1;
            }
            for (index, count) in sorts.into_values() {
                let placement = &area.objects[index];
                let kind =
                    *kinds.entry(&placement.behaviour).or_insert_with(|| kind_unloaded(level, &placement.behaviour));
                let place = [
                    (area.index != self.area().index).then(|| format!("area {}", area.index)),
                    acts_in_words(placement.acts),
                    (count > 1).then(|| format!("first of {count}")),
                ];
                shortcuts.push(Shortcut {
                    name: format!("{} {index}", behaviour_title(&placement.behaviour)),
                    aside: Vec::from_iter(place.into_iter().flatten()).join(" · "),
                    keywords: format!("{} {}", kind.keywords(), symbols(placement)),
                    glyph: kind.glyph(),
                    command: Request::Find { area: area.index, object: index }.into(),
                });
            }
        }
        let shortcut = |name, aside, glyph, command| Shortcut { name, aside, keywords: String::new(), glyph, command };
        let acts = ACTS.zip(&level.identity.acts).filter(|&(act, _)| Some(act) != self.loaded.setup.act);
        shortcuts.extend(acts.map(|(act, title)| {
            shortcut(title.clone(), format!("act {act}"), Glyph::plain(STAR), Self::choose_act(act))
        }));
        shortcuts.extend(level.areas.iter().filter(|area| area.index != self.area().index).map(|area| {
            let go = self.arrive(area.index, None);
            shortcut(format!("Area {}", area.index), level.identity.title.clone(), glyph_of(Category::Stack), go)
        }));
        shortcuts
    }
}
