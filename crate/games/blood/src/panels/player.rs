//! The Player panel: what each player has, which the user can set.

use levelscope_common::wired::{Lexicon, upper_first};
use levelscope_level::{Field, ObjectId, ObjectKind, Slots};
use levelscope_run::{ActionKind, TICKS_PER_SECOND};
use levelscope_scene::sheet::{Block, Control, Row};
use levelscope_scene::text::{Tone, counted};
use levelscope_scene::{Command, text};
use levelscope_triggers::blood::stats;
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Group, values};

use super::{Context, rows, section};
use crate::guide::Key;
use crate::names::Names;

/// Health and armour are kept in sixteenths.
const POINT: i32 = 16;
const MOST_POINTS: i32 = 200;
const SECOND: i32 = TICKS_PER_SECOND as i32;
const LONGEST_POWER_UP: i32 = 3600;
const GIVEN_POWER_UP: i32 = 30;

pub fn players<'a>(names: &'a Names<'a>) -> impl Iterator<Item = ObjectId> + 'a {
    names.objects.ids(ObjectKind::Player).filter(|id| !names.objects.row(*id).is(Field::Removed))
}

/// Rounded up, so that only the dead have none.
pub fn health_points(player: levelscope_level::Row<'_>) -> i32 {
    player[Field::Health].saturating_add(POINT - 1) / POINT
}

/// "Health 100 · 2 keys".
pub fn summary(names: &Names<'_>, player: ObjectId) -> String {
    let row = names.objects.row(player);
    let keys = match Key::ALL.into_iter().filter(|key| row.is(key.slot())).count() {
        0 => "no keys".to_owned(),
        count => counted(count, "key"),
    };
    match health_points(row) {
        0 => format!("Dead · {keys}"),
        health => format!("Health {health} · {keys}"),
    }
}

/// `acting` is the player whom the user's actions belong to.
pub(super) fn sheet(context: &Context<'_>, acting: ObjectId) -> Vec<Block> {
    let names = &context.names;
    let players: Vec<ObjectId> = players(names).collect();
    if let [only] = players[..] {
        return Inventory { names, player: only }.blocks();
    }
    let one_of_several = |&player: &ObjectId| {
        let play_as = Control::button("Play as this player", Command::act(ActionKind::PlayAs { target: player }));
        let is_acting = player == acting;
        let play_as = (!is_acting).then_some(Block::Controls { controls: vec![play_as] });
        let title = format!("{}{}", names.name(player), if is_acting { " (you)" } else { "" });
        section(title, is_acting, play_as.into_iter().chain(Inventory { names, player }.blocks()))
    };
    players.iter().filter_map(one_of_several).collect()
}

struct Inventory<'a> {
    names: &'a Names<'a>,
    player: ObjectId,
}

impl Inventory<'_> {
    fn blocks(&self) -> Vec<Block> {
        let sector = ObjectId::sector(self.get(Field::Sector) as u32);
        let place = text![
            self.names.link(self.player),
            " is in ",
            self.names.link(sector),
            ". Walk, or drag the player on the map."
        ];
        let dead = Block::Callout { tone: Tone::Warning, text: "This player is dead.".into() };
        let armour = self.slots(Slots::ARMOR).map(|field| self.number(field, POINT, MOST_POINTS));
        let body = [self.number(Field::Health, POINT, MOST_POINTS)].into_iter().chain(armour).chain([self.race()]);
        let ammo = self
            .slots(Slots::AMMO)
            .map(|field| self.number(field, 1, stats::ammo_limit(Slots::AMMO.slot_of(field).unwrap_or_default())));
        let pack = self.slots(Slots::PACK).map(|field| self.number(field, 1, 100));
        let in_hand = self.names.meaning(self.player, Field::CurrentWeapon).describe(self.get(Field::CurrentWeapon));
        let parts = [
            Some(Block::paragraph(place)),
            (self.get(Field::Health) == 0).then_some(dead),
            rows(body.collect()),
            section("Keys", true, [self.toggles(Slots::KEYS)]),
            section("Weapons", false, [Block::hint(format!("In hand: {in_hand}")), self.toggles(Slots::WEAPONS)]),
            section("Ammo", false, rows(ammo.collect())),
            section(
                "Pack, in percent",
                false,
                rows(pack.collect()).into_iter().chain([self.toggles(Slots::PACK_ACTIVE)]),
            ),
            section("Power-ups, in seconds left", true, rows(self.power_ups())),
        ];
        parts.into_iter().flatten().collect()
    }

    fn get(&self, field: Field) -> i32 {
        self.names.objects.get(self.player, field)
    }

    fn set(&self, field: Field, value: i32) -> Command {
        Command::act(ActionKind::SetInventory { target: self.player, field, value })
    }

    fn label(&self, field: Field) -> String {
        upper_first(catalogue::field(ObjectKind::Player, field).1.label)
    }

    /// The fields of the slots that the game uses.
    fn slots(&self, slots: Slots) -> impl Iterator<Item = Field> {
        slots.fields().filter(|field| catalogue::field(ObjectKind::Player, *field).0 == Group::Player)
    }

    /// `unit` is how much the field holds for each 1 that is shown.
    fn number(&self, field: Field, unit: i32, most: i32) -> Row {
        let shown = self.get(field).saturating_add(unit - 1) / unit;
        Row::control(self.label(field), Control::number(shown, 0, most.max(shown), self.set(field, unit)))
    }

    fn toggles(&self, slots: Slots) -> Block {
        let toggle = |field| {
            let on = self.get(field) != 0;
            Control::toggle(self.label(field), on, self.set(field, i32::from(!on)))
        };
        Block::Controls { controls: self.slots(slots).map(toggle).collect() }
    }

    fn race(&self) -> Row {
        let choices = values::RACES.iter().map(|&(race, name)| (upper_first(name), self.set(Field::Race, race)));
        Row::control("Race", Control::choice(self.get(Field::Race) as usize, choices))
    }

    /// The active power-ups, and a way to start another.
    fn power_ups(&self) -> Vec<Row> {
        let (running, idle): (Vec<Field>, Vec<Field>) =
            self.slots(Slots::POWERUPS).partition(|field| self.get(*field) > 0);
        let prompt = ("Choose…".to_owned(), Command::All { commands: Vec::new() });
        let choices = idle.into_iter().map(|field| (self.label(field), self.set(field, GIVEN_POWER_UP * SECOND)));
        let give = Row::control("Give one", Control::choice(0, [prompt].into_iter().chain(choices)));
        running.into_iter().map(|field| self.number(field, SECOND, LONGEST_POWER_UP)).chain([give]).collect()
    }
}
