//! The planner's answers in the form that the viewer shows.

use std::cell::RefCell;
use std::rc::Rc;

use levelscope_analysis::Words;
use levelscope_level::slices::{Progress, Task};
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::Colour;
use levelscope_run::{Feet, GameSettings, Simulation};
use levelscope_scene::view::View;
use levelscope_scene::walkthrough::{Answer, Leg, Reach, Remark, Report, Trap, Walkthroughs};
use levelscope_triggers::blood::Map;
use levelscope_walkthrough::{
    self as planned, Act, Examination, Gain, Goal, Phase, Planner, Prize, Reachable, Travel, Verdict, Walkthrough,
};

use super::difficulties::lost_at_each_difficulty;
use super::{barrier, leg_details, leg_title, the_guess, trap, verdict};
use crate::guide::{Key, glyphs};
use crate::scene::BloodScene;

/// The planner that answers what is reachable. It is kept, since reading the terrain is most of the work.
pub type KeptPlanner = Rc<RefCell<Option<(GameSettings, Planner)>>>;

/// The keys that the way to the exit takes, in its order, once it has been found.
pub type NeededKeys = Rc<RefCell<Option<Vec<Key>>>>;

impl Walkthroughs for BloodScene {
    fn goals(&self, view: &View<'_>) -> Vec<(String, &'static str)> {
        let is_in_map = |object: &ObjectId| object.kind != ObjectKind::Level && self.map.objects.contains(*object);
        let exits = &self.guide.exits;
        let offers = [
            (!exits.is_empty()).then_some((Goal::Exit, "Exit")),
            exits.iter().any(|exit| exit.is_secret).then_some((Goal::SecretExit, "Secret exit")),
            (!self.guide.secrets.is_empty()).then_some((Goal::Secrets, "All secrets")),
            view.selection.filter(is_in_map).map(|object| (Goal::Object(object), "Selection")),
        ];
        offers.into_iter().flatten().map(|(goal, label)| (goal.to_string(), label)).collect()
    }

    fn search(&self, settings: &GameSettings, goal: &str, report: Rc<RefCell<Report>>) -> Option<Task<()>> {
        let goal = goal.parse().ok().filter(|&goal| match goal {
            Goal::Exit => !self.guide.exits.is_empty(),
            Goal::SecretExit => self.guide.exits.iter().any(|exit| exit.is_secret),
            _ => goal.check(&self.map).is_ok(),
        })?;
        let (map, settings) = (self.map.clone(), settings.clone());
        let keys = if goal == Goal::Exit { self.needed_keys.clone() } else { NeededKeys::default() };
        keys.take();
        Some(Task::new(async move |progress| search(&map, &settings, goal, &report, &keys, progress).await))
    }

    fn reach(&self, settings: &GameSettings, run: &dyn Simulation) -> Task<Reach> {
        let (kept, map, settings, run) = (self.planner.clone(), self.map.clone(), settings.clone(), run.snapshot());
        Task::new(async move |progress| {
            let mut planner = match kept.take().filter(|(own, _)| *own == settings) {
                Some((_, planner)) => planner,
                None => Planner::new(&map, &settings, progress.part(0.0, 0.5)).await,
            };
            let Reachable { now, later } = planner.reachable(&*run, progress.part(0.5, 1.0)).await;
            kept.replace(Some((settings, planner)));
            Reach { now, later }
        })
    }
}

async fn search(
    map: &Map,
    settings: &GameSettings,
    goal: Goal,
    report: &RefCell<Report>,
    keys: &NeededKeys,
    progress: Progress,
) {
    report.borrow_mut().stage = "Planning";
    let mut examination = Examination::new(map, settings, progress.part(0.0, 0.1)).await;
    let mut tell = |phase, way: &Walkthrough| {
        let stage = match phase {
            Phase::Playing => "Playing",
            Phase::LookingForTraps => "Looking for traps",
        };
        let acts = way.legs.iter().flat_map(|leg| leg.on_the_way.iter().chain(&leg.act));
        keys.replace((way.verdict.is_finishable() == Some(true)).then(|| acts.filter_map(key_gained).collect()));
        report.replace(Report { stage, ..report_of(way, goal) });
    };
    let (way, traps) = examination.way(goal, true, progress.part(0.1, 0.85), &mut tell).await;
    report.borrow_mut().traps = traps.into_iter().map(trap_of).collect();
    if goal == Goal::Exit {
        report.borrow_mut().stage = "Looking for what is out of reach";
        let has_a_way = way.verdict.is_finishable() == Some(true);
        let lost = lost_at_each_difficulty(map, settings, examination, has_a_way, progress.part(0.85, 1.0)).await;
        let report = &mut *report.borrow_mut();
        for (lost, words) in lost {
            let list = if lost.prize == Prize::Item { &mut report.lost_items } else { &mut report.lost_prizes };
            list.push(Remark { words, object: lost.object, at: None });
        }
    }
    report.borrow_mut().stage = "";
}

fn report_of(way: &Walkthrough, goal: Goal) -> Report {
    let remark =
        |one: &planned::Barrier| Remark { words: barrier(one), object: one.object, at: one.at.map(Feet::from) };
    Report {
        answer: Some(answer(way.verdict, goal)),
        legs: way.legs.iter().map(leg).collect(),
        frontier: way.frontier.iter().map(remark).collect(),
        script: way.script.clone(),
        ..Report::default()
    }
}

fn answer(found: Verdict, goal: Goal) -> Answer {
    let (is_possible, is_guessed) = (found.is_finishable(), found == Verdict::Guessed);
    let title = match (goal, is_possible) {
        (Goal::Exit, _) if is_guessed => "It can probably be finished",
        _ if is_guessed => "There is probably a way",
        (Goal::Exit, Some(true)) => "It can be finished",
        (Goal::Exit, Some(false)) => "It cannot be finished",
        (_, Some(true)) => "There is a way",
        (_, Some(false)) => "There is no way",
        (_, None) => "No way was found",
    };
    let words = match (goal, found) {
        (Goal::Exit, Verdict::Played) => words!["The way has been played from the start to the exit"],
        (Goal::Exit, Verdict::Planned) => words!["The way is planned, but has not been played"],
        (Goal::Exit, Verdict::Guessed) => the_guess(),
        (Goal::Exit, Verdict::Impossible) => Words::default(),
        _ => verdict(found, goal),
    };
    Answer { is_possible, is_guessed, title, words }
}

fn leg(leg: &planned::Leg) -> Leg {
    let stretches = leg.path.chunk_by(|_, next| !matches!(next.by, Travel::Stack | Travel::Teleport));
    Leg {
        title: leg_title(leg),
        details: leg_details(leg),
        stretches: stretches.map(|stretch| stretch.iter().map(|point| point.at.into()).collect()).collect(),
        object: leg.act.map(|act| act.object),
        sign: leg.act.and_then(sign),
        ticks: leg.ticks.clone(),
    }
}

fn sign(act: Act) -> Option<(&'static str, Option<Colour>)> {
    let lock = act.key.and_then(|key| Key::numbered(key.into())).map(|key| (glyphs::LOCK, Some(key.colour())));
    let flag = (act.gain == Some(Gain::Goal)).then_some((glyphs::FLAG, None));
    key_gained(&act).map(|key| (key.outline(), Some(key.colour()))).or(lock).or(flag)
}

fn key_gained(act: &Act) -> Option<Key> {
    if let Some(Gain::Key(key)) = act.gain { Key::numbered(key.into()) } else { None }
}

fn trap_of(found: planned::Trap) -> Trap {
    let remark = Remark { words: trap(&found), object: found.at.sector, at: Some(found.at.into()) };
    Trap { remark, rooms: found.sectors, script: found.script }
}
