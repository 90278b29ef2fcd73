//! Finds warps that lead nowhere: within a level as it loads, and between levels for `check`.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::{Diagnostic, Severity};
use levelscope_scene::LevelRef;

use crate::drawing::Kind;
use crate::kinds::kind_unloaded;
use crate::listing::source_of;
use crate::model::{Area, Exit, Level, LevelName, Trigger, WarpNode, only_receives};

/// What an area has for Mario to arrive at.
struct Landings {
    nodes: BTreeSet<u8>,
    /// The ids that have an object.
    objects: BTreeSet<u8>,
}

/// By the index of the area.
type Arrivals = BTreeMap<u8, Landings>;

struct Departure {
    exit: Exit,
    /// Whether anything in the area is known to send Mario this way. C code may too.
    is_taken: bool,
}

fn arrivals(level: &Level) -> Arrivals {
    let landings = |area: &Area| Landings {
        nodes: area.warp_nodes.iter().map(|node| node.id).collect(),
        objects: (0..=u8::MAX).filter(|&id| area.warp_object(id, None).is_some()).collect(),
    };
    level.areas.iter().map(|area| (area.index, landings(area))).collect()
}

fn departures(level: &Level) -> Vec<Departure> {
    let mut kinds = BTreeMap::new();
    let mut all = Vec::new();
    for area in &level.areas {
        let mut taken = BTreeSet::new();
        for object in area.objects.iter().filter(|object| !only_receives(&object.behaviour)) {
            let kind = *kinds.entry(&object.behaviour).or_insert_with(|| kind_unloaded(level, &object.behaviour));
            taken.extend(
                (kind == Kind::Warp || (object.is_warp && kind != Kind::Star)).then(|| object.parameters.byte(2)),
            );
        }
        // In HackerSM64 a warp floor can name its node.
        let surfaces =
            area.collision.iter().flat_map(|collision| collision.surfaces()).filter(|_| level.engine.is_hacker);
        taken.extend(surfaces.filter(|surface| surface.force != 0).map(|surface| surface.force as u8));
        all.extend(level.exits(area).into_iter().filter_map(|exit| {
            let is_taken = match exit.trigger {
                Trigger::Node { id, .. } => id >= WarpNode::AFTER_STAR || taken.contains(&id),
                _ => true,
            };
            // The game never reads where a node leads if Mario only arrives by it.
            (is_taken || exit.object().is_none()).then_some(Departure { exit, is_taken })
        }));
    }
    all
}

impl Departure {
    fn finding(&self, complaint: &str) -> Diagnostic {
        let subject = match self.exit.trigger {
            Trigger::Node { id, .. } => format!("node {id:#04X}"),
            Trigger::Painting(id) => format!("painting node {id:#04X}"),
            Trigger::Instant { index, .. } => format!("instant warp {index}"),
        };
        let (severity, rest) =
            if self.is_taken { (Severity::Warning, "") } else { (Severity::Note, ". No object here uses the node") };
        let place = &self.exit.place;
        Diagnostic::new(severity, &place.file, format!("{subject} leads to {complaint}{rest}"))
            .at(format!("line {}", place.line))
    }

    /// What is wrong with the destination, which is in the level that has these arrivals and this name.
    fn fault(&self, arrivals: &Arrivals, level: Option<&str>) -> Option<Diagnostic> {
        let (area, node) = (self.exit.destination.area, self.exit.destination.node);
        let is_instant = matches!(self.exit.trigger, Trigger::Instant { .. });
        // The highest nodes mean the credits, or something of a hack's own.
        if !is_instant && node > WarpNode::WARP_FLOOR {
            return None;
        }
        let of_level = level.map(|name| format!(" of {name}")).unwrap_or_default();
        let Some(landings) = arrivals.get(&area) else {
            let indices = Vec::from_iter(arrivals.keys().map(u8::to_string));
            let has = match &indices[..] {
                [] => "no areas".to_owned(),
                [only] => format!("only area {only}"),
                _ => format!("only areas {}", indices.join(", ")),
            };
            let which = if level.is_some() { "which" } else { "but the level" };
            return Some(self.finding(&format!("area {area}{of_level}, {which} has {has}")));
        };
        let lack = if landings.nodes.contains(&node) { "no object to arrive at" } else { "no such node" };
        let is_lost = !is_instant && !landings.objects.contains(&node);
        is_lost.then(|| self.finding(&format!("node {node:#04X} in area {area}{of_level}, which has {lack}")))
    }
}

/// The warps that lead nowhere within the level.
pub(crate) fn within(level: &Level) -> Vec<Diagnostic> {
    let arrivals = arrivals(level);
    let own = departures(level).into_iter().filter(|it| it.exit.destination.level == level.identity.symbol);
    own.filter_map(|departure| departure.fault(&arrivals, None)).collect()
}

/// Follows the warps of some levels into the other levels of their projects.
#[derive(Default)]
pub struct WarpCheck {
    /// By the level's script.
    arrivals: BTreeMap<String, Arrivals>,
    /// Each with the level that it leads to, and whether the game has that level if the project does not.
    departures: Vec<(Departure, LevelName, bool)>,
    findings: Vec<Diagnostic>,
}

impl WarpCheck {
    /// Adds a level whose warps are to be followed.
    pub fn add(&mut self, level: &Level) {
        self.add_destination(level);
        for departure in departures(level) {
            let symbol = &departure.exit.destination.level;
            match level.directory.iter().find(|other| other.symbol == *symbol) {
                _ if *symbol == level.identity.symbol => {}
                Some(other) if !other.name.is_empty() => {
                    self.departures.push((departure, other.clone(), level.engine.is_coop))
                }
                // A mod leads into the game's own levels too.
                _ if level.engine.is_coop || level.directory.is_empty() => {}
                Some(_) => self.findings.push(departure.finding(&format!("{symbol}, which is a stub with no script"))),
                None => {
                    self.findings.push(departure.finding(&format!("{symbol}, which is not in the table of levels")))
                }
            }
        }
    }

    /// Adds a level only as a place that warps lead to.
    pub fn add_destination(&mut self, level: &Level) {
        self.arrivals.insert(level.identity.file.to_lowercase(), arrivals(level));
    }

    /// The levels that warps lead to, and that have not been added.
    pub fn wanted(&self) -> Vec<LevelRef> {
        let others = self.departures.iter().map(|(_, other, _)| (other.file.to_lowercase(), source_of(other)));
        let mut others = BTreeMap::from_iter(others);
        others.retain(|file, _| !self.arrivals.contains_key(file));
        others.into_values().collect()
    }

    pub fn findings(mut self) -> Vec<Diagnostic> {
        for (departure, other, is_optional) in &self.departures {
            self.findings.extend(match self.arrivals.get(&other.file.to_lowercase()) {
                Some(arrivals) => departure.fault(arrivals, Some(&other.name)),
                None if *is_optional => None,
                None => Some(departure.finding(&format!("{}, whose script cannot be read", other.name))),
            });
        }
        self.findings
    }
}
