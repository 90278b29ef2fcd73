//! Finds the places and acts after which the goal is lost.
//!
//! The mesh suggests them at each milestone of the way. A ghost then goes there in a real run, and it is a trap only if
//! the rules of that moment see no way on.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use crate::abilities::STEP;
use crate::answer::{Trap, TrapKind};
use crate::deed::{DeedId, Verb};
use crate::explorer::Explorer;
use crate::goal::Objective;
use crate::logic::{GOAL, Logic};
use crate::mesh::{Link, NodeId};
use crate::search::{Ban, Errand, Outcome, Spread, Stage};
use crate::terrain::{Gait, Gate, GateKind, Spot, sector_of};
use crate::travel::Traveller;

pub const MOST_TRAPS: usize = 12;
/// The most ways into a region that are tried backwards.
const MOST_WAYS_BACK: usize = 256;
/// How long doors and timers are given to finish, in frames.
const AFTERMATH: u32 = 300;
/// The most work that goes into one suspect.
const SUSPECT_WORK: u64 = 150_000_000;

/// A trap, and what it takes to walk into it again.
pub struct Snare {
    pub trap: Trap,
    /// How many milestones of the way come before it.
    pub milestones: usize,
    pub objectives: Vec<Objective>,
    /// The ghost that was caught.
    pub victim: Traveller,
}

struct Hunt<'a> {
    explorer: &'a mut Explorer,
    objective: &'a Objective,
    way: &'a [Stage],
    snares: Vec<Snare>,
    /// The nodes and the deeds that have been looked into.
    tried_nodes: Vec<bool>,
    tried_deeds: Vec<DeedId>,
}

impl Explorer {
    pub async fn snares(&mut self, way: &[Stage], objective: &Objective) -> Vec<Snare> {
        let mut hunt = Hunt {
            explorer: self,
            objective,
            way,
            snares: Vec::new(),
            tried_nodes: Vec::new(),
            tried_deeds: Vec::new(),
        };
        let vantages = (0..way.len().saturating_sub(1)).filter(|&index| index == 0 || way[index].is_milestone);
        let mut suspects = Vec::new();
        for (milestones, index) in vantages.enumerate() {
            let deeds = hunt.look_round(&way[index].traveller, index, milestones, None).await;
            suspects.extend(deeds.into_iter().map(|deed| (index, milestones, deed)));
        }
        for (index, milestones, deed) in suspects {
            hunt.try_deed(index, milestones, deed).await;
        }
        hunt.snares
    }

    /// Goes to an objective and waits. Returns the stages, if it is reached alive.
    pub async fn visit(&mut self, from: Traveller, objective: &Objective, work: u64) -> Option<Vec<Stage>> {
        let limit = self.effort.limit_to(0);
        self.effort.limit_to(limit.min(self.effort.spent() + work));
        let outcome = self.search(Traveller { has_arrived: false, ..from }, objective, false).await;
        self.effort.limit_to(limit);
        let Outcome::Found(mut stages) = outcome else { return None };
        let traveller = &mut stages.last_mut()?.traveller;
        traveller.has_arrived = false;
        let gates = &self.mesh.terrain.gates;
        traveller.wait(&mut self.effort, &Objective::Nothing, AFTERMATH / 10, &|_| false).await;
        traveller
            .wait(&mut self.effort, &Objective::Nothing, AFTERMATH, &|survey| {
                gates.iter().all(|gate| survey.heading(gate.object).is_none())
            })
            .await;
        traveller.is_going().then_some(stages)
    }

    /// Where a traveller can still go, if the goal is lost to them.
    pub async fn confinement(&mut self, traveller: &Traveller, objective: &Objective) -> Option<Spread> {
        let spread = self.look(traveller, objective, &[], &[GOAL]).await?;
        let room = |node| self.mesh.terrain.room(self.mesh.spot(node).room);
        // To burn or to drown is not to be stuck.
        let dies = room(spread.start).harm > 0 || spread.reached().all(|node| room(node).is_underwater);
        (spread.is_whole && !spread.has(GOAL) && !dies).then_some(spread)
    }

    pub fn sectors_in(&self, nodes: &mut dyn Iterator<Item = NodeId>) -> Vec<ObjectId> {
        let mut is_in = vec![false; self.mesh.terrain.rooms.len()];
        nodes.for_each(|node| is_in[usize::from(self.mesh.spot(node).room)] = true);
        (0..is_in.len()).filter(|&room| is_in[room]).map(|room| ObjectId::sector(room as u32)).collect()
    }
}

impl Hunt<'_> {
    async fn has_room(&mut self) -> bool {
        self.snares.len() < MOST_TRAPS && self.explorer.effort.pause().await
    }

    /// Tries the places from which the next milestone cannot be reached. Returns the deeds that are worth trying too.
    async fn look_round(
        &mut self,
        from: &Traveller,
        stage: usize,
        milestones: usize,
        after: Option<DeedId>,
    ) -> Vec<DeedId> {
        let next = self.way[stage + 1..].iter().find(|stage| stage.is_milestone).and_then(|stage| stage.errand);
        let Some((next, needed)) = next.and_then(|errand| Some((errand, self.explorer.deed_of(errand.fact)?))) else {
            return Vec::new();
        };
        let bans = [Ban::Fact(next.fact)];
        let spread =
            if self.has_room().await { self.explorer.look(from, &Objective::Nothing, &bans, &[]).await } else { None };
        let Some(spread) = spread.filter(|spread| spread.is_whole && spread.has(Logic::near(needed))) else {
            return Vec::new();
        };
        let deeds = self.risky_deeds(from, &spread);
        for (entry, region) in self.dead_ends(&spread, needed) {
            if !self.has_room().await {
                break;
            }
            let objective = Objective::Nodes(Rc::new(region));
            let Some(stages) = self.explorer.visit(from.clone(), &objective, SUSPECT_WORK).await else { continue };
            let end = &stages[stages.len() - 1].traveller;
            if let Some(cell) = self.explorer.confinement(end, self.objective).await {
                let kind = self.kind_of(entry, &cell, stage, next);
                let objectives = after.map(Objective::Deed).into_iter().chain([objective]).collect();
                self.add(kind, end, &cell, milestones, objectives);
            }
        }
        deeds
    }

    fn add(
        &mut self,
        kind: TrapKind,
        victim: &Traveller,
        cell: &Spread,
        milestones: usize,
        objectives: Vec<Objective>,
    ) {
        let (at, sectors) =
            (self.explorer.mesh.spot(cell.start).position(), self.explorer.sectors_in(&mut cell.reached()));
        if self.snares.iter().all(|other| other.trap.sectors != sectors && other.trap.at.sector != at.sector) {
            let trap = Trap { kind, at, sectors, script: None };
            self.snares.push(Snare { trap, milestones, objectives, victim: victim.clone() });
        }
    }

    /// The regions of a spread from which a deed cannot be reached, each with the cheapest link into it.
    fn dead_ends(&mut self, spread: &Spread, deed: DeedId) -> Vec<(Link, Vec<bool>)> {
        let Explorer { mesh, logic, effort, .. } = &mut *self.explorer;
        let is_open = |link: &Link| logic.needs_of(link).all(|need| spread.has(need));
        let links_of =
            |node| mesh.known_links(node).map(|link| &mesh.links[link as usize]).filter(|link| is_open(link));
        let (mut arrivals, mut unread) = (Vec::new(), Vec::new());
        for link in spread.reached().flat_map(links_of) {
            match link.deed {
                None => arrivals.push((link.to, link.from)),
                Some(own) if own == deed => unread.push(link.from),
                Some(_) => {}
            }
        }
        arrivals.sort_unstable();
        effort.spend(arrivals.len() as u64 * 30);
        let mut is_safe = vec![false; mesh.nodes.len()];
        while let Some(node) = unread.pop() {
            if !std::mem::replace(&mut is_safe[node as usize], true) {
                let first = arrivals.partition_point(|arrival| arrival.0 < node);
                unread
                    .extend(arrivals[first..].iter().take_while(|arrival| arrival.0 == node).map(|arrival| arrival.1));
            }
        }
        // It takes some will to leap into the scenery.
        let is_entry = |link: &&Link| {
            link.deed.is_none()
                && !is_safe[link.to as usize]
                && !matches!(link.gait, Gait::Leap { .. })
                && !link.takes_boots
        };
        let mut entries: Vec<Link> = spread
            .reached()
            .filter(|&node| is_safe[node as usize])
            .flat_map(links_of)
            .filter(is_entry)
            .copied()
            .collect();
        entries.sort_by_key(|link| spread.cost_of(link.from).saturating_add(link.cost));
        self.tried_nodes.resize(mesh.nodes.len(), false);
        // The mesh can miss a way back, and sprites of guessed sizes can fence off part of an open floor.
        let mut levels: Vec<_> = spread
            .reached()
            .filter(|&node| is_safe[node as usize])
            .map(|node| mesh.spot(node))
            .map(|spot| (spot.room, spot.z / STEP))
            .collect();
        levels.sort_unstable();
        let is_fenced_off = |spot: Spot| levels.binary_search(&(spot.room, spot.z / STEP)).is_ok();
        let is_reversible = |link: &Link| {
            let (from, to) = (mesh.spot(link.from), mesh.spot(link.to));
            let back = mesh.terrain.view(link.needs, &[]).walk(to, from.point, true);
            matches!(link.gait, Gait::Walk | Gait::Climb | Gait::Drop)
                && back.is_ok_and(|trip| trip.end == from && !trip.takes_boots)
        };
        let mut regions = Vec::new();
        for &entry in &entries {
            if self.tried_nodes[entry.to as usize] || mesh.terrain.room(mesh.spot(entry.to).room).harm > 0 {
                continue;
            }
            effort.spend(mesh.nodes.len() as u64 / 16);
            let (mut region, mut unread, mut is_new) = (vec![false; mesh.nodes.len()], vec![entry.to], true);
            while let Some(node) = unread.pop() {
                if !std::mem::replace(&mut region[node as usize], true) {
                    is_new &= !std::mem::replace(&mut self.tried_nodes[node as usize], true);
                    unread.extend(links_of(node).filter(|link| link.deed.is_none()).map(|link| link.to));
                    effort.spend(100);
                }
            }
            let is_open_floor = || {
                (0..region.len()).filter(|&node| region[node]).map(|node| mesh.spot(node as NodeId)).any(is_fenced_off)
            };
            let is_two_way =
                || entries.iter().filter(|other| region[other.to as usize]).take(MOST_WAYS_BACK).any(is_reversible);
            if is_new
                && regions.len() < 4 * MOST_TRAPS
                && !is_two_way()
                && (!is_open_floor() || !entry.needs.is_empty() || matches!(entry.gait, Gait::Ride { .. }))
            {
                regions.push((entry, region));
            }
        }
        regions
    }

    fn kind_of(&self, entry: Link, cell: &Spread, stage: usize, next: Errand) -> TrapKind {
        let (mesh, objects) = (&self.explorer.mesh, self.way[0].traveller.run.objects());
        let later = self.way[stage + 1..].iter().skip_while(|stage| !stage.is_milestone).skip(1);
        let leads_on =
            later.filter_map(|stage| self.explorer.deed_of(stage.errand?.fact)).any(|deed| cell.has(Logic::near(deed)));
        let room = mesh.spot(entry.from).room;
        match (entry.gait, self.explorer.act_of(next, objects)) {
            (_, Some(act)) if leads_on => TrapKind::TooEarly(act),
            (Gait::Ride { gate, .. }, _) if mesh.terrain.gate(gate).kind == GateKind::Mover => {
                TrapKind::Lift(mesh.terrain.gate(gate).object)
            }
            (Gait::Ride { .. }, _) => TrapKind::Teleporter(sector_of(room)),
            (Gait::Teleport { into }, _) => {
                let rooms = mesh.terrain.view(entry.needs, &[]).rooms_on(mesh.spot(entry.from), into);
                TrapKind::Teleporter(sector_of(
                    rooms.into_iter().find(|&room| mesh.terrain.room(room).teleporter.is_some()).unwrap_or(room),
                ))
            }
            _ => match mesh.terrain.room(mesh.spot(entry.to).room).floor.z.gate() {
                Some(gate) => TrapKind::Lift(mesh.terrain.gate(gate).object),
                None if matches!(entry.gait, Gait::Drop | Gait::Pass { downwards: true }) => TrapKind::Pit,
                None => TrapKind::OneWay,
            },
        }
    }

    /// The deeds in reach that are wired to a door or a lift, and that cannot simply be done again to undo them.
    fn risky_deeds(&mut self, from: &Traveller, spread: &Spread) -> Vec<DeedId> {
        let (mesh, objects) = (&self.explorer.mesh, from.run.objects());
        let movers = self.explorer.logic.upstream_of_movers(mesh);
        let is_risky = |&id: &DeedId| {
            let (deed, fact) = (mesh.deed(id), Logic::done(id));
            let row = objects.row(deed.object);
            let is_final = row.is(TriggerOnce)
                || !matches!(deed.verb, Verb::Push | Verb::Shoot)
                || (row.is(TxId) && row[Command] < 2);
            is_final
                && movers[fact as usize]
                && spread.has(fact)
                && !self.tried_deeds.contains(&id)
                && self.way.iter().all(|stage| stage.errand.is_none_or(|own| own.fact != fact))
        };
        let deeds: Vec<_> = (0..mesh.deeds.len() as DeedId).filter(is_risky).collect();
        self.tried_deeds.extend(&deeds);
        deeds
    }

    async fn try_deed(&mut self, stage: usize, milestones: usize, deed: DeedId) -> Option<()> {
        let (from, objective) = (&self.way[stage].traveller, Objective::Deed(deed));
        self.has_room().await.then_some(())?;
        let stages = self.explorer.visit(from.clone(), &objective, SUSPECT_WORK).await?;
        let [.., before, after] = &stages[..] else { return None };
        let (earlier, later) = (before.traveller.survey()?, after.traveller.survey()?);
        let terrain = &self.explorer.mesh.terrain;
        // A door that had only begun to open is back in the same pose.
        let has_turned = |door| earlier.heading(door).is_some_and(|state| state != later.objects().row(door).is(State));
        let has_moved = |gate: &&Gate| {
            gate.kind == GateKind::Mover
                && (gate.nearest_pose(earlier) != gate.nearest_pose(later) || has_turned(gate.object))
        };
        let moved: Vec<_> = terrain.gates.iter().filter(has_moved).map(|gate| gate.object).collect();
        let lift = moved.iter().any(|&sector| terrain.room_of(sector).is_some_and(|room| terrain.is_lift(room)));
        let Some(cell) = self.explorer.confinement(&after.traveller, self.objective).await else {
            if lift {
                self.look_round(&after.traveller, stage, milestones, Some(deed)).await;
            }
            return None;
        };
        // A deed that is done from inside another trap is none itself.
        let place = Objective::Nodes(Rc::new(cell.as_set()));
        let was_free =
            self.explorer.look(&before.traveller, &place, &[], &[GOAL]).await?.has(GOAL) && !moved.is_empty();
        let is_known = self.snares.iter().any(|other| other.trap.sectors.contains(&later.feet().sector));
        let act =
            self.explorer.act_of(Errand { fact: Logic::done(deed), purpose: Logic::done(deed) }, earlier.objects())?;
        let terrain = &self.explorer.mesh.terrain;
        let door = moved.into_iter().min_by_key(|&sector| {
            terrain.room(sector.number as u16).bounds.distance_to(self.explorer.mesh.spot(cell.start).point)
        });
        (was_free && !is_known)
            .then(|| self.add(TrapKind::Shuts { act, door }, &after.traveller, &cell, milestones, vec![objective]))
    }
}
