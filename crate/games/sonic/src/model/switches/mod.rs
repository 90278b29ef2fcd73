//! Buttons and what they operate. They share only a switch number; the rest is in the games' code, which this
//! approximates.

mod sonic1;
mod sonic2;
mod sonic3;

use std::collections::BTreeMap;

use levelscope_level::ObjectId;
use levelscope_level::terrain::{Cell, Terrain};

use super::{Act, Game, Level, ObjectFormat, PlacedObject};

/// The number of switches in an act. They are numbered from 0.
pub const SWITCHES: u8 = 16;

/// The buttons of a level and their targets. A level without buttons has no targets either.
#[derive(Clone, Debug, Default)]
pub struct Switches {
    pub buttons: BTreeMap<ObjectId, Button>,
    /// The targets by object. A layout change, if there is one, is under [`ObjectId::LEVEL`].
    pub targets: BTreeMap<ObjectId, Target>,
    pub layout_change: Option<LayoutChange>,
}

/// A box, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    pub centre: [i32; 2],
    /// Half its width and height.
    pub radii: [i32; 2],
}

/// A switch is a byte, and a button sets one bit of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwitchBit {
    Low,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    pub name: &'static str,
    pub switch: u8,
    pub bit: SwitchBit,
    pub body: Body,
    pub solidity: BodySolidity,
    /// Once pressed, it is never released.
    pub stays_down: bool,
}

/// A button that is solid is pressed by standing on it, and any other by touching it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodySolidity {
    None,
    Top,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub name: &'static str,
    pub switch: u8,
    pub high_bit: HighBit,
    pub ending: Ending,
    /// The target's box before and after it is set off. `None` if it is absent or has no box then.
    pub bodies: [Option<Body>; 2],
    pub solidity: BodySolidity,
    /// Whether the target's sprite moves with its body.
    pub slides: bool,
    /// In game frames: the delay before the target starts, and its travel time in each direction.
    pub delay: i32,
    pub travel: [i32; 2],
    /// The verbs for setting the target off and for undoing that: "open", "close".
    pub verbs: [&'static str; 2],
}

/// How a target reacts to [`SwitchBit::High`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HighBit {
    Ignored,
    SetsOff,
    Undoes,
}

/// What follows once a target has been set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Stays,
    ReturnsAfter { frames: i32 },
    ReturnsOnRelease,
    ReturnsOnNextPress,
}

/// A switch gives one cell of the foreground another chunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayoutChange {
    pub cell: [usize; 2],
    pub chunk: u16,
}

enum Part {
    Button(Button),
    Target(Target),
}

impl Switches {
    pub fn of(level: &Level) -> Self {
        let mut switches = Self::default();
        for (object, placed) in (0..).map(ObjectId::object).zip(&level.objects) {
            match part(level, placed) {
                Some(Part::Button(button)) if button.switch < SWITCHES => drop(switches.buttons.insert(object, button)),
                Some(Part::Target(target)) if target.switch < SWITCHES => drop(switches.targets.insert(object, target)),
                _ => {}
            }
        }
        if switches.buttons.is_empty() {
            return Self::default();
        }
        if let Some((change, target)) = sonic1::layout_change(level) {
            switches.layout_change = Some(change);
            switches.targets.insert(ObjectId::LEVEL, target);
        }
        switches
    }

    pub fn buttons_of(&self, switch: u8) -> impl Iterator<Item = (ObjectId, &Button)> {
        self.buttons.iter().filter(move |(_, button)| button.switch == switch).map(|(&id, button)| (id, button))
    }

    pub fn targets_of(&self, switch: u8) -> impl Iterator<Item = (ObjectId, &Target)> {
        self.targets.iter().filter(move |(_, target)| target.switch == switch).map(|(&id, target)| (id, target))
    }
}

fn part(level: &Level, placed: &PlacedObject) -> Option<Part> {
    let placed = Placed { id: placed.id, subtype: placed.subtype as u8, object: placed, act: level.act };
    match (level.game, level.object_format) {
        _ if !level.is_original(placed.object) => None,
        (Game::Sonic1, ObjectFormat::Sonic1) => sonic1::part(placed),
        (Game::Sonic2, _) => sonic2::part(placed),
        (Game::Sonic3K, _) => sonic3::part(placed),
        _ => None,
    }
}

impl LayoutChange {
    pub fn apply(self, terrain: &Terrain) -> Terrain {
        let mut changed = terrain.clone();
        if let Some(cell) = changed.layers[terrain.solid_layer].layout.get_mut(self.cell[0], self.cell[1]) {
            *cell = Cell { chunk: self.chunk, is_loop: false };
        }
        changed
    }
}

impl Target {
    /// A target that has no body, acts at once and never reverts.
    fn new(name: &'static str, switch: u8, verbs: [&'static str; 2]) -> Self {
        Self {
            name,
            switch,
            high_bit: HighBit::SetsOff,
            ending: Ending::Stays,
            bodies: [None; 2],
            solidity: BodySolidity::Full,
            slides: false,
            delay: 0,
            travel: [0; 2],
            verbs,
        }
    }

    /// Makes the target slide from `from` by the offset `by`, at `speed` pixels per frame.
    fn sliding(self, from: Body, by: [i32; 2], speed: i32) -> Self {
        let frames = by[0].abs().max(by[1].abs()) / speed;
        Self { bodies: [Some(from), Some(from.moved(by))], slides: true, travel: [frames; 2], ..self }
    }

    fn vanishing(self, body: Body) -> Self {
        Self { bodies: [Some(body), None], ..self }
    }

    /// The target's box at the fraction `done / whole` of its path.
    pub fn body_at(&self, done: i32, whole: i32) -> Option<Body> {
        let [Some(from), Some(to)] = self.bodies else { return self.bodies[usize::from(done >= whole)] };
        let between = |from: [i32; 2], to: [i32; 2]| {
            [0, 1]
                .map(|axis| from[axis] + (i64::from(to[axis] - from[axis]) * i64::from(done) / i64::from(whole)) as i32)
        };
        Some(Body { centre: between(from.centre, to.centre), radii: between(from.radii, to.radii) })
    }
}

impl Body {
    fn moved(self, [dx, dy]: [i32; 2]) -> Self {
        Self { centre: [self.centre[0] + dx, self.centre[1] + dy], ..self }
    }
}

/// A placed object, with helpers that all the games' rules share.
#[derive(Clone, Copy)]
struct Placed<'a> {
    id: u8,
    subtype: u8,
    object: &'a PlacedObject,
    act: Option<Act>,
}

impl Placed<'_> {
    fn low_digit(self) -> u8 {
        self.subtype & 0xF
    }

    /// The high hexadecimal digit of the subtype, without bit 7.
    fn high_digit(self) -> u8 {
        self.subtype >> 4 & 7
    }

    fn has_bit(self, bit: u8) -> bool {
        self.subtype >> bit & 1 == 1
    }

    fn zone(self) -> Option<u8> {
        self.act.map(|act| act.zone)
    }

    /// -1 if it is flipped left to right, else 1.
    fn facing(self) -> i32 {
        if self.object.flip.x { -1 } else { 1 }
    }

    fn body(self, radii: [i32; 2]) -> Body {
        Body { centre: [self.object.x, self.object.y].map(i32::from), radii }
    }

    /// A floor button. The games move it down from where it is placed.
    fn floor_button(self, half_height: i32, lowered_by: i32) -> Button {
        Button {
            bit: if self.has_bit(6) { SwitchBit::High } else { SwitchBit::Low },
            solidity: BodySolidity::Full,
            ..self.handle("Button", self.body([16, half_height]).moved([0, lowered_by]))
        }
    }

    /// A button that is pressed by touching it.
    fn handle(self, name: &'static str, body: Body) -> Button {
        let switch = self.low_digit();
        Button { name, switch, bit: SwitchBit::Low, body, solidity: BodySolidity::None, stays_down: false }
    }

    /// A platform that rises a long way, a second after the press.
    fn rising_platform(self, switch: u8, half_width: i32) -> Target {
        let body = self.body([half_width, 8]);
        let platform = Target::new("Platform", switch, ["rise", "sink"]).sliding(body, [0, -0x200], 2);
        Target { delay: 60, solidity: BodySolidity::Top, ..platform }
    }

    /// A platform that slides left (right if flipped), and back three seconds later.
    fn sliding_platform(self, starts_at_far_end: bool) -> Target {
        const LENGTH: i32 = 0x80;
        let near_end = self.body([LENGTH / 2, 12]).moved([if self.object.flip.x { -LENGTH } else { 0 }, 0]);
        let way = -LENGTH * self.facing();
        let (from, by) = if starts_at_far_end { (near_end.moved([way, 0]), -way) } else { (near_end, way) };
        let verbs = if by < 0 { ["slide left", "slide right"] } else { ["slide right", "slide left"] };
        let platform = Target::new("Sliding platform", self.low_digit(), verbs).sliding(from, [by, 0], 2);
        Target { high_bit: HighBit::Ignored, ending: Ending::ReturnsAfter { frames: 180 }, ..platform }
    }
}
