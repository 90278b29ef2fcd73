//! What could lead to what, as rules over facts.
//!
//! The rules are read from one moment of a run, and are optimistic: what a fact needs is never used up or undone. They
//! only say what is worth trying. The real machine then shows what comes of it.

mod wiring;

use std::collections::BTreeMap;
use std::ops::Range;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Slots};
use levelscope_run::Simulation;
use levelscope_triggers::blood::Survey;
use levelscope_triggers::blood::numbers::{channel, command};
use rustc_hash::FxHashMap;

use crate::deed::DeedId;
use crate::goal::Objective;
use crate::mesh::{Link, Mesh};
use crate::terrain::{Gait, GateId, GateKind, Need};

pub type FactId = u32;

pub const GOAL: FactId = 0;
/// Jump boots count as a key.
pub const BOOTS: u8 = 8;
/// What a tick of waiting costs: half of what the player could run in it.
pub const TICK_COST: u32 = 24;
/// The secret exit ends the level too, if there is no other way.
const SECRET_EXIT_COST: u32 = 4_000_000;

/// What it costs to have a fact for the asking, to find out what a way lacks.
pub const WISH_COST: u32 = 10_000_000;
/// After this many failures at a gate, it is dreaded.
const DREAD: usize = 3;

/// A command, as far as it matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signal {
    Off,
    On,
    Toggle,
    Unlock,
    /// A sector stops at it, and anything else switches.
    Stop,
    Other,
}

const SIGNALS: [Signal; 6] = [Signal::Off, Signal::On, Signal::Toggle, Signal::Unlock, Signal::Stop, Signal::Other];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    Goal,
    /// The player is where the deed can be done.
    Near(DeedId),
    Done(DeedId),
    Pose(u16, u8),
    Key(u8),
    Sends(ObjectId, Signal),
    Carries(u16, Signal),
    Hears(ObjectId, Signal),
    Turns(ObjectId, bool),
    Unlocked(ObjectId),
    Gone(ObjectId),
}

pub struct Rule {
    premises: Range<usize>,
    /// How many of the premises it takes.
    pub quorum: u32,
    pub effect: FactId,
    pub cost: u32,
}

/// The ids of the facts that links ask about.
struct GateFacts {
    first_pose: FactId,
    turns: [FactId; 2],
}

pub struct Logic {
    /// A fact keeps its id from one moment to the next.
    pub facts: Vec<Fact>,
    ids: FxHashMap<Fact, FactId>,
    gates: Vec<GateFacts>,
    pub boots: FactId,
    /// The objects whose switching can matter.
    parts: Vec<ObjectId>,
    senders: BTreeMap<u16, Vec<ObjectId>>,
    /// Each explosive, and a part in its range.
    blasts: Vec<[ObjectId; 2]>,
    pub rules: Vec<Rule>,
    premises: Vec<FactId>,
    /// The gates at which the pilot has failed.
    pub dreaded: Vec<GateId>,
    /// What is so at this moment.
    pub holding: Vec<FactId>,
}

impl Logic {
    pub fn new(mesh: &Mesh, survey: Survey<'_>) -> Self {
        let mut logic = Self {
            facts: Vec::new(),
            ids: FxHashMap::default(),
            gates: Vec::new(),
            boots: 0,
            parts: Vec::new(),
            senders: BTreeMap::new(),
            blasts: Vec::new(),
            rules: Vec::new(),
            premises: Vec::new(),
            dreaded: Vec::new(),
            holding: Vec::new(),
        };
        logic.id(Fact::Goal);
        for deed in 0..mesh.deeds.len() as DeedId {
            logic.id(Fact::Near(deed));
            logic.id(Fact::Done(deed));
        }
        for (gate, own) in (0..).zip(&mesh.terrain.gates) {
            let first_pose = logic.facts.len() as FactId;
            for pose in 0..own.stops.len() as u8 {
                logic.id(Fact::Pose(gate, pose));
            }
            let turns = [false, true].map(|state| logic.id(Fact::Turns(own.object, state)));
            logic.gates.push(GateFacts { first_pose, turns });
        }
        logic.boots = logic.id(Fact::Key(BOOTS));
        logic.find_parts(mesh, survey);
        logic
    }

    pub fn near(deed: DeedId) -> FactId {
        2 * deed + 1
    }

    pub fn done(deed: DeedId) -> FactId {
        2 * deed + 2
    }

    pub fn fact(&self, id: FactId) -> Fact {
        self.facts[id as usize]
    }

    pub fn pose(&self, Need { gate, pose }: Need) -> FactId {
        self.gates[usize::from(gate)].first_pose + FactId::from(pose)
    }

    pub fn premises_of(&self, rule: &Rule) -> &[FactId] {
        &self.premises[rule.premises.clone()]
    }

    /// What has to be so for a link to be taken.
    #[inline]
    pub fn needs_of(&self, link: &Link) -> impl Iterator<Item = FactId> {
        let own = match link.gait {
            Gait::Ride { gate, towards, .. } => Some(self.gates[usize::from(gate)].turns[usize::from(towards)]),
            _ => link.takes_boots.then_some(self.boots),
        };
        link.needs.iter().map(|&need| self.pose(need)).chain(own)
    }

    pub fn senders_on(&self, channel: u16) -> &[ObjectId] {
        self.senders.get(&channel).map_or(&[], Vec::as_slice)
    }

    /// Replaces the rules with those of this moment. The secrets in `found` are no goal.
    pub fn read(&mut self, mesh: &Mesh, run: &dyn Simulation, objective: &Objective, found: &[ObjectId]) {
        self.rules.clear();
        self.premises.clear();
        self.holding.clear();
        let Some(survey) = Survey::of(run) else { return };
        if let Objective::Turn(object, _) = *objective
            && !self.parts.contains(&object)
        {
            self.parts.push(object);
        }
        self.read_gates(mesh, survey);
        self.read_wiring(mesh, run, survey);
        let player = survey.objects().row(run.acting_player());
        let keys = (1..BOOTS).filter(|&key| Slots::KEYS.get(key.into()).is_some_and(|slot| player.is(slot)));
        keys.chain(player.is(Pack4).then_some(BOOTS)).for_each(|key| self.hold(Fact::Key(key)));
        let mut ends = |fact: &dyn Fn(Signal) -> Fact, cost| {
            SIGNALS.into_iter().for_each(|own| self.rule(&[fact(own)], Fact::Goal, cost))
        };
        match *objective {
            Objective::Exit => {
                for (exit, cost) in
                    [(channel::EXIT, 0), (channel::EXIT_TO, 0), (channel::SECRET_EXIT, SECRET_EXIT_COST)]
                {
                    ends(&|signal| Fact::Carries(exit, signal), cost);
                }
            }
            Objective::SecretExit => ends(&|signal| Fact::Carries(channel::SECRET_EXIT, signal), 0),
            Objective::Secret(ref senders) => {
                for &sender in senders.iter().filter(|sender| !found.contains(sender)) {
                    ends(&|signal| Fact::Sends(sender, signal), 0);
                }
            }
            Objective::Turn(object, state) => self.rule(&[Fact::Turns(object, state)], Fact::Goal, 0),
            Objective::Deed(deed) => self.rule(&[Fact::Done(deed)], Fact::Goal, 0),
            Objective::Room(_) | Objective::Place(..) | Objective::Nodes(_) | Objective::Nothing => {}
        }
    }

    /// Adds a rule by which the player is near a deed, wherever they are.
    pub fn wish_for_deed(&mut self, deed: DeedId) {
        self.rules.push(Rule { premises: 0..0, quorum: 0, effect: Self::near(deed), cost: WISH_COST });
    }

    /// Adds rules by which every gate takes any pose.
    pub fn wish_for_gates(&mut self) {
        for gate in 0..self.gates.len() {
            let GateFacts { first_pose, turns } = self.gates[gate];
            let poses =
                (first_pose..).take_while(|&fact| matches!(self.facts.get(fact as usize), Some(Fact::Pose(..))));
            self.rules.extend(poses.chain(turns).map(|effect| Rule {
                premises: 0..0,
                quorum: 0,
                effect,
                cost: WISH_COST,
            }));
        }
    }

    /// For each fact, whether it can lead to a door or a lift moving.
    pub fn upstream_of_movers(&self, mesh: &Mesh) -> Vec<bool> {
        const LONGEST_CHAIN: usize = 24;
        let mut leads = vec![false; self.facts.len()];
        let movers = self.gates.iter().zip(&mesh.terrain.gates).filter(|(_, gate)| gate.kind == GateKind::Mover);
        movers.flat_map(|(facts, _)| facts.turns).for_each(|fact| leads[fact as usize] = true);
        for rule in (0..LONGEST_CHAIN).flat_map(|_| &self.rules) {
            if leads[rule.effect as usize] && !matches!(self.fact(rule.effect), Fact::Done(_)) {
                self.premises_of(rule).iter().for_each(|&premise| leads[premise as usize] = true);
            }
        }
        leads
    }

    fn read_gates(&mut self, mesh: &Mesh, survey: Survey<'_>) {
        // A player whom a floor is carrying off stays on it.
        let home = mesh
            .terrain
            .room_of(survey.feet().sector)
            .map(|room| mesh.terrain.room(room))
            .filter(|room| room.course.is_some());
        let vehicle = home
            .and_then(|room| room.gate)
            .filter(|&gate| mesh.terrain.gate(gate).lifts && survey.heading(mesh.terrain.gate(gate).object).is_some());
        for (gate, own) in (0..).zip(&mesh.terrain.gates) {
            let (objects, row) = (survey.objects(), survey.objects().row(own.object));
            let stops = |&sender: &ObjectId| {
                (command::STOP_OFF..=command::STOP_NEXT).contains(&(objects.get(sender, Command) as u8))
            };
            let never_rests = row.is(ReTriggerA)
                && row.is(ReTriggerB)
                && !row.is(StopOn)
                && !row.is(StopOff)
                && survey.heading(own.object).is_some();
            // A crusher that has beaten the pilot is switched off first, if it can be.
            let is_dreaded = never_rests
                && self.dreaded.iter().filter(|&&other| other == gate).count() >= DREAD
                && self.senders_on(row[RxId] as u16).iter().any(stops);
            for pose in 0..own.stops.len() as u8 {
                let fact = Fact::Pose(gate, pose);
                if is_dreaded {
                    self.rule(&[Fact::Carries(row[RxId] as u16, Signal::Stop)], fact, 0);
                    continue;
                }
                if own.is_at(pose, survey) && vehicle != Some(gate) {
                    self.hold(fact);
                    continue;
                }
                match (own.kind, pose) {
                    (GateKind::Mover, 0 | 1) => self.rule(&[Fact::Turns(own.object, pose == 1)], fact, 0),
                    (GateKind::Mover, _) => [false, true]
                        .into_iter()
                        .for_each(|state| self.rule(&[Fact::Turns(own.object, state)], fact, 0)),
                    (GateKind::Obstacle, 1) => self.rule(&[Fact::Gone(own.object)], fact, 0),
                    (GateKind::Teleporter, 1) => self.rule(&[Fact::Unlocked(own.object)], fact, 0),
                    _ => {}
                }
            }
        }
    }

    fn id(&mut self, fact: Fact) -> FactId {
        *self.ids.entry(fact).or_insert_with(|| {
            self.facts.push(fact);
            self.facts.len() as FactId - 1
        })
    }

    fn hold(&mut self, fact: Fact) {
        let id = self.id(fact);
        self.holding.push(id);
    }

    fn rule(&mut self, premises: &[Fact], effect: Fact, cost: u32) {
        self.vote(premises, premises.len(), effect, cost);
    }

    /// A rule that takes only some of its premises.
    fn vote(&mut self, premises: &[Fact], quorum: usize, effect: Fact, cost: u32) {
        let first = self.premises.len();
        for &premise in premises {
            let id = self.id(premise);
            self.premises.push(id);
        }
        let effect = self.id(effect);
        self.rules.push(Rule { premises: first..self.premises.len(), quorum: quorum as u32, effect, cost });
    }
}
