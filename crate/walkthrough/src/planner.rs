//! The questions that can be asked of one map.

use levelscope_level::Field::*;
use levelscope_level::slices::Progress;
use levelscope_level::{ObjectId, Objects, limits};
use levelscope_run::{End, GameSettings, Simulation};
use levelscope_triggers::blood::numbers::channel;
use levelscope_triggers::blood::{Map, Survey, Tiles, start_blood};

use crate::abilities::LEDGE;
use crate::answer::*;
use crate::deed::{Deed, Verb, key_dropped, key_of_item};
use crate::explorer::{Effort, Explorer};
use crate::goal::{Goal, Objective};
use crate::legs::script_of;
use crate::logic::{Fact, GOAL, Logic};
use crate::mesh::Mesh;
use crate::search::{Ban, LOCAL, Outcome, Stage};
use crate::traps::Snare;
use crate::travel::Traveller;

/// The terrain is read after this many frames, when things have fallen to the floor.
const SETTLING_FRAMES: u32 = 45;
/// The most work that goes into showing one trap.
const SHOWING_WORK: u64 = limits::TRAP_WORK / 3;

/// Answers for one map with one set of settings. Each question is bounded by counted work, and pauses at its progress.
pub struct Planner {
    explorer: Explorer,
    /// The run just after level start.
    start: Box<dyn Simulation>,
    /// The last goal that a way was found for, and the stages of the ghost and of the pilot.
    ways: [Option<(Goal, Vec<Stage>)>; 2],
}

impl Planner {
    /// Reads the map's terrain. Physics is on, whatever the settings say.
    pub async fn new(map: &Map, settings: &GameSettings, progress: Progress) -> Self {
        Self::with_tiles(map, settings, &map.side.art.tiles, progress).await
    }

    pub(crate) async fn with_tiles(map: &Map, settings: &GameSettings, tiles: &Tiles, progress: Progress) -> Self {
        let mut start = start_blood(map, &GameSettings { physics: true, ..settings.clone() }, tiles);
        (0..2).for_each(|_| start.run_frame(&[], None));
        // A map that the engine refuses may claim any number of walls, so it is not read.
        let mut settled = match start.end() {
            Some(_) => start_blood(&Map { objects: Objects::default(), ..map.clone() }, settings, tiles),
            None => start.snapshot(),
        };
        for _ in 0..if start.end().is_some() { 0 } else { SETTLING_FRAMES } {
            progress.pause().await;
            settled.run_frame(&[], None);
        }
        let [first, later] = [&start, &settled].map(|run| Survey::of(&**run).expect("it is a run of a Blood map"));
        let mesh = Mesh::new(later, &progress).await;
        let logic = Logic::new(&mesh, first);
        progress.reach(1.0).await;
        Self {
            explorer: Explorer { mesh, logic, effort: Effort::new(progress, 0), penalties: Vec::new() },
            start,
            ways: [None, None],
        }
    }

    /// Looks for a way without walking it.
    pub async fn plan(&mut self, goal: Goal, progress: Progress) -> Walkthrough {
        self.begin(progress.part(0.0, 0.9), limits::PLAN_WORK);
        let objective = self.objective(goal);
        let (stages, outcome) = self.pursue(&objective, true).await;
        let legs = if stages.len() > 1 || outcome.is_none() { self.explorer.legs_of(&stages) } else { Vec::new() };
        let Some(outcome) = outcome else {
            self.ways[0] = Some((goal, stages));
            return Walkthrough { verdict: Verdict::Planned, legs, frontier: Vec::new(), script: None };
        };
        self.begin(progress.part(0.9, 1.0), limits::PLAN_WORK / 2);
        let ghost =
            Traveller { secrets: stages[stages.len() - 1].traveller.secrets.clone(), ..stages[0].traveller.clone() };
        let (mut doubt, mut frontier) = (Some(Doubt::Limit), Vec::new());
        if let Some((spread, survey)) = self.explorer.look(&ghost, &objective, &[], &[]).await.zip(ghost.survey()) {
            if let Outcome::Exhausted(setback) = outcome {
                // Secrets are taken nearest first, so one may only have been left behind.
                let is_left_behind = goal == Goal::Secrets && spread.has(GOAL);
                doubt = self.explorer.doubt(survey, &objective, &spread).or(is_left_behind.then_some(Doubt::Limit));
                frontier.extend(self.explorer.barrier_of(setback).filter(|_| spread.has(GOAL)));
            }
            if !spread.has(GOAL) && spread.is_whole {
                frontier = self.explorer.frontier(&ghost, &objective, &spread).await;
            }
        }
        if self.start.end().is_some() {
            doubt = Some(Doubt::RunStops);
        }
        let doubt = doubt.or(frontier.is_empty().then_some(Doubt::Limit));
        Walkthrough { verdict: doubt.map_or(Verdict::Impossible, Verdict::NotFound), legs, frontier, script: None }
    }

    /// Looks for a way by walking it. It may differ from the planned one, and it may be found where that was not.
    pub async fn play(&mut self, goal: Goal, progress: Progress) -> Option<Walkthrough> {
        self.begin(progress, limits::PLAY_WORK);
        let objective = self.objective(goal);
        let (stages, None) = self.pursue(&objective, false).await else { return None };
        let (legs, script) = (self.explorer.legs_of(&stages), Some(script_of(&stages)));
        self.ways[1] = Some((goal, stages));
        Some(Walkthrough { verdict: Verdict::Played, legs, frontier: Vec::new(), script })
    }

    /// The traps beside the way that was last found to this goal. If it was played too, they get scripts.
    pub async fn traps(&mut self, goal: Goal, progress: Progress) -> Vec<Trap> {
        self.traps_and_victims(goal, progress).await.into_iter().map(|(trap, _)| trap).collect()
    }

    /// Each trap comes with a run in which the player is caught in it.
    pub(crate) async fn traps_and_victims(&mut self, goal: Goal, progress: Progress) -> Vec<(Trap, Traveller)> {
        self.begin(progress.part(0.0, 0.6), limits::TRAP_WORK);
        let objective = self.objective(goal);
        let [planned, played] =
            self.ways.each_ref().map(|way| way.as_ref().filter(|way| way.0 == goal).map(|way| way.1.clone()));
        let Some(mut way) = played.clone().or(planned).filter(|_| goal != Goal::Secrets) else { return Vec::new() };
        way.iter_mut().for_each(|stage| stage.traveller.is_ghost = true);
        let snares = self.explorer.snares(&way, &objective).await;
        self.begin(progress.part(0.6, 1.0), limits::TRAP_WORK);
        let mut traps = Vec::new();
        for snare in snares {
            let victim = snare.victim.clone();
            let trap = match &played {
                Some(way) => self.show(snare, way, &objective).await,
                None => Some(snare.trap),
            };
            traps.extend(trap.map(|trap| (trap, victim)));
        }
        traps
    }

    /// Whether a trap that another planner has found is none here, since its victim has a way on or could not get there.
    pub(crate) async fn refutes(&mut self, trap: &Trap, victim: &Traveller, goal: Goal, progress: Progress) -> bool {
        self.begin(progress, limits::TRAP_WORK);
        let objective = self.objective(goal);
        if self.explorer.look(victim, &objective, &[], &[GOAL]).await.is_some_and(|spread| spread.has(GOAL)) {
            return true;
        }
        let spread = self.explorer.look(&self.traveller(true), &objective, &[], &[]).await;
        let is_in_it = |node| {
            let at = self.explorer.mesh.spot(node).position();
            at.sector == trap.at.sector && (at.z - trap.at.z).abs() < LEDGE
        };
        // Larger sprites may also shut the way there, and that says nothing of the trap.
        spread.is_some_and(|spread| spread.is_whole && spread.has(GOAL) && !spread.reached().any(is_in_it))
    }

    /// Whether not even the rules see a way to the exit.
    pub(crate) async fn lacks_exit(&mut self, progress: Progress) -> bool {
        self.begin(progress, limits::PLAN_WORK);
        let spread = self.explorer.look(&self.traveller(true), &Objective::Exit, &[], &[GOAL]).await;
        spread.is_some_and(|spread| spread.is_whole && !spread.has(GOAL))
    }

    /// The keys, secrets and items that no way leads to.
    pub async fn unreachable(&mut self, progress: Progress) -> Vec<Unreachable> {
        self.begin(progress, limits::PLAN_WORK);
        let ghost = self.traveller(true);
        let spread = self.explorer.look(&ghost, &Objective::Nothing, &[], &[]).await;
        let Explorer { mesh, logic, .. } = &self.explorer;
        let Some(spread) = spread.filter(|spread| spread.is_whole && !mesh.is_cut_short()) else { return Vec::new() };
        let (objects, mut found) = (self.start.objects(), Vec::new());
        for (id, &Deed { verb, object }) in (0..).zip(&mesh.deeds) {
            let prize = match verb {
                Verb::Take => Some(key_of_item(objects.get(object, Type)).map_or(Prize::Item, Prize::Key)),
                Verb::Loot => key_dropped(objects.row(object)).map(Prize::Key),
                _ => None,
            };
            found.extend(prize.filter(|_| !spread.has(Logic::done(id))).map(|prize| Unreachable { object, prize }));
        }
        if let Objective::Secret(senders) = self.objective(Goal::Secrets) {
            let sent = (0..).zip(&logic.facts).filter(|&(id, _)| spread.has(id));
            let sent: Vec<_> = sent
                .filter_map(|(_, &fact)| if let Fact::Sends(sender, _) = fact { Some(sender) } else { None })
                .collect();
            let is_lost =
                |sender: &ObjectId| !sent.contains(sender) && objects.get(*sender, RxId) != channel::LEVEL_START.into();
            for object in senders.into_iter().filter(is_lost) {
                // An item that counts as a secret is listed once.
                match found.iter_mut().find(|lost| lost.object == object) {
                    Some(lost) if lost.prize == Prize::Item => lost.prize = Prize::Secret,
                    Some(_) => {}
                    None => found.push(Unreachable { object, prize: Prize::Secret }),
                }
            }
        }
        found
    }

    /// Where the acting player can get to from a moment of any run of this map, with or without physics.
    pub async fn reachable(&mut self, run: &dyn Simulation, progress: Progress) -> Reachable {
        self.begin(progress, limits::PLAN_WORK);
        let (ghost, mesh) = (Traveller::new(run.snapshot(), true), &self.explorer.mesh);
        let is_local = |deed: &Deed| {
            mesh.terrain
                .gates
                .iter()
                .any(|gate| gate.object == deed.object || gate.bounds.distance_to(mesh.middle_of(deed.object)) < LOCAL)
        };
        let is_a_detour = |deed: &Deed| matches!(deed.verb, Verb::Take | Verb::Loot) || !is_local(deed);
        let bans: Vec<_> = (0..)
            .zip(&mesh.deeds)
            .filter(|(_, deed)| is_a_detour(deed))
            .map(|(id, _)| Ban::Fact(Logic::done(id)))
            .collect();
        let mut sectors = [Vec::new(), Vec::new()];
        for (sectors, bans) in sectors.iter_mut().zip([&bans[..], &[]]) {
            if let Some(spread) = self.explorer.look(&ghost, &Objective::Nothing, bans, &[]).await {
                *sectors = self.explorer.sectors_in(&mut spread.reached());
            }
        }
        let [now, mut later] = sectors;
        later.retain(|sector| now.binary_search(sector).is_err());
        Reachable { now, later }
    }

    fn begin(&mut self, progress: Progress, work: u64) {
        self.explorer.effort = Effort::new(progress, work);
        self.explorer.penalties.clear();
        self.explorer.logic.dreaded.clear();
    }

    fn traveller(&self, is_ghost: bool) -> Traveller {
        Traveller::new(self.start.snapshot(), is_ghost)
    }

    fn objective(&self, goal: Goal) -> Objective {
        let Explorer { mesh, logic, .. } = &self.explorer;
        Survey::of(&*self.start).map_or(Objective::Nothing, |survey| Objective::of(goal, mesh, logic, survey))
    }

    /// The stages that were travelled, and how the search ended if they fall short of the objective.
    async fn pursue(&mut self, objective: &Objective, is_ghost: bool) -> (Vec<Stage>, Option<Outcome>) {
        let mut way = vec![Stage::new(self.traveller(is_ghost))];
        loop {
            let last = &way[way.len() - 1].traveller;
            let is_done = match objective {
                Objective::Secret(senders) => last.secrets.len() == senders.len(),
                Objective::Exit => last.run.end() == Some(&End::Exit),
                _ => last.has_arrived,
            };
            if is_done {
                return (way, None);
            }
            let explores = !matches!(objective, Objective::Secret(_) | Objective::Nothing);
            match self.explorer.search(Traveller { has_arrived: false, ..last.clone() }, objective, explores).await {
                Outcome::Found(stages) => way.extend(stages.into_iter().skip(1)),
                outcome => return (way, Some(outcome)),
            }
        }
    }

    /// Walks into a trap. It is dropped if the pilot gets there and is not stuck.
    async fn show(
        &mut self,
        Snare { mut trap, milestones, objectives, .. }: Snare,
        way: &[Stage],
        goal: &Objective,
    ) -> Option<Trap> {
        let mut starts = (0..way.len()).filter(|&index| index == 0 || way[index].is_milestone);
        let mut stages = way[..=starts.nth(milestones)?].to_vec();
        for objective in &objectives {
            let from = stages[stages.len() - 1].traveller.clone();
            let Some(more) = self.explorer.visit(from, objective, SHOWING_WORK).await else { return Some(trap) };
            stages.extend(more.into_iter().skip(1));
        }
        let end = &stages[stages.len() - 1].traveller;
        if self.explorer.effort.pause().await {
            self.explorer.confinement(end, goal).await?;
            trap.script = Some(script_of(&stages));
        }
        Some(trap)
    }
}
