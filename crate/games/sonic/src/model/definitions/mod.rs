//! What a project says about its objects: names, the meaning of the parameter, and pictures.

mod look;
mod parameter;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use levelscope_level::terrain::Flip;
use levelscope_runner::props::Behaviour;
use rustc_hash::FxHashMap;

pub use look::{Area, Colours, Look, Piece, Sprite, SpriteNumber};
pub use parameter::{BitTest, Bitfield, Condition, Variant};

#[derive(Clone, Debug, Default)]
pub struct Definitions {
    /// The definitions of each object ID, most trusted first. A lookup uses the first that has an answer.
    pub objects: BTreeMap<u8, Vec<Definition>>,
    /// The IDs that the project gives to other objects than the original game's.
    pub replaced: BTreeSet<u8>,
    /// What each placed ID and variant does to the runner. Scenery has no entry.
    pub behaviours: FxHashMap<(u8, Variant), Rc<Behaviour>>,
    /// The look of rings placed by the ring file.
    pub ring: Option<Look>,
    /// Figures for start positions, by [`StartPosition::sprite`](super::StartPosition::sprite).
    pub characters: BTreeMap<Option<String>, Look>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// The `.lst` that a SonED2 project names.
    SonEd(String),
    /// A SonLVL project's INI or XML file.
    SonLvl(String),
    /// A `.lst` that stands in for a SonLVL project's C#.
    FallbackList(String),
    /// Levelscope's table of the original games.
    #[default]
    BuiltIn,
    /// The name of a C# class, when nothing more is known.
    Code(String),
}

#[derive(Clone, Debug, Default)]
pub struct Definition {
    pub name: String,
    pub source: Source,
    pub bitfields: Vec<Bitfield>,
    /// Whether the runner acts on these fields, in which case they override those of any other definition.
    pub is_simulated: bool,
    /// Values of the whole parameter that have a name.
    pub named_subtypes: BTreeMap<u16, String>,
    pub defaults: Defaults,
    /// The bitfields that choose among the looks, where the file states them.
    pub dependants: Vec<usize>,
    /// The object's looks, which SonED2 calls types.
    pub looks: Vec<Look>,
    /// The frames of a special stage's object, each with its delay.
    pub animation: Vec<(Look, u16)>,
}

/// What an editor gives a newly placed object.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Defaults {
    pub subtype: u16,
    /// SonED2's "unknown flag".
    pub flag: bool,
    pub flip: Flip,
    pub remember: bool,
}

/// Words that definition files write where they have nothing to say.
const PLACEHOLDERS: [&str; 3] = ["unknown", "invalid", "null object"];

fn says_something(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    !text.is_empty() && !PLACEHOLDERS.iter().any(|placeholder| text.starts_with(placeholder))
}

impl Definition {
    pub fn has_name(&self) -> bool {
        says_something(&self.name)
    }

    /// Whether the source gives defaults. Only an editor's files do.
    pub fn states_defaults(&self) -> bool {
        !matches!(self.source, Source::BuiltIn | Source::Code(_))
    }

    /// The bitfields that mean something for this parameter and these flips.
    pub fn bitfields_of(&self, setting: Variant) -> impl Iterator<Item = &Bitfield> {
        self.bitfields.iter().filter(move |field| field.when.holds(setting))
    }

    /// Whether the parameter has a name, or each of its set bits is in a field whose value has a text.
    pub fn explains(&self, subtype: u16) -> bool {
        let fields = self.bitfields_of(Variant { subtype, ..Variant::default() });
        let explained = fields.filter(|field| field.meaning(subtype).is_some());
        let bits = explained.fold(0, |bits, field| bits | field.mask);
        (bits != 0 && subtype & !bits == 0)
            || self.named_subtypes.get(&subtype).is_some_and(|name| says_something(name))
    }

    /// The first look whose condition holds. A SonED2 project falls back to type 0.
    pub fn look_number(&self, setting: Variant) -> Option<usize> {
        let falls_back = matches!(self.source, Source::SonEd(_)) && !self.looks.is_empty();
        self.looks.iter().position(|look| look.when.holds(setting)).or(falls_back.then_some(0))
    }
}

/// How much of a parameter is understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Decoding {
    Explained,
    /// The parameter is 0, and no definition of the object has a field or a named value.
    NoParameter,
    Unexplained,
}

impl Definitions {
    pub fn of(&self, id: u8) -> &[Definition] {
        self.objects.get(&id).map_or(&[], Vec::as_slice)
    }

    /// The definition that gives the object its name and defaults.
    pub fn naming(&self, id: u8) -> Option<&Definition> {
        self.of(id).iter().find(|definition| definition.has_name()).or(self.of(id).first())
    }

    /// The definition that best explains a parameter.
    pub fn explaining(&self, id: u8, subtype: u16) -> Option<&Definition> {
        let with_fields = || self.of(id).iter().find(|definition| !definition.bitfields.is_empty());
        let with_names = || self.of(id).iter().find(|definition| !definition.named_subtypes.is_empty());
        let explaining = || self.of(id).iter().find(|definition| definition.explains(subtype));
        let simulated = self.of(id).iter().find(|definition| definition.is_simulated);
        simulated.or_else(explaining).or_else(with_fields).or_else(with_names)
    }

    pub fn decoding(&self, id: u8, subtype: u16) -> Decoding {
        match self.explaining(id, subtype) {
            Some(definition) if definition.explains(subtype) => Decoding::Explained,
            None if subtype == 0 && self.naming(id).is_some_and(Definition::has_name) => Decoding::NoParameter,
            _ => Decoding::Unexplained,
        }
    }

    /// The pieces of the first definition that draws the object with level tiles. A SonED2 list has only copies.
    pub fn pieces_of_level_art(&self, id: u8, setting: Variant) -> impl Iterator<Item = &Piece> {
        let has_level_art = |piece: &&Piece| !piece.level_tiles.is_empty();
        let mut looks = self.of(id).iter().filter_map(|owner| Some(&owner.looks[owner.look_number(setting)?]));
        let look = looks.find(|look| look.pieces.iter().any(|piece| has_level_art(&piece)));
        look.into_iter().flat_map(|look| &look.pieces).filter(has_level_art)
    }

    /// The best look that has a size.
    pub fn look(&self, id: u8, setting: Variant) -> Option<(&Definition, &Look)> {
        let looks = self.of(id).iter().filter_map(|owner| Some((owner, &owner.looks[owner.look_number(setting)?])));
        // A fallback list has copies of one zone's original art, and question marks for invisible objects. So it ranks
        // below art from the project's own files, and below the table's true outline.
        looks.filter(|(_, look)| look.area().is_some()).min_by_key(|(owner, look)| {
            match (&owner.source, look.has_art()) {
                (Source::FallbackList(_), true) => 2,
                (_, true) => 0,
                (Source::BuiltIn, false) => 1,
                (_, false) => 3,
            }
        })
    }
}
