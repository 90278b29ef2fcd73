//! The planner's answers in the form that the viewer shows.

use std::cell::RefCell;
use std::rc::Rc;

use levelscope_analysis::Words;
use levelscope_level::slices::{Progress, Task};
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{Feet, GameSettings, Simulation};
use levelscope_scene::view::View;
use levelscope_scene::walkthrough::{Answer, Leg, Reach, Remark, Report, Script, Trap, Walkthroughs};
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::geometry::Position;
use levelscope_walkthrough::{self as planned, Goal, Planner, Prize, Reachable, Travel, Verdict, Walkthrough};

use super::difficulties::lost_at_each_difficulty;
use super::{barrier, leg_details, leg_title, trap, verdict};
use crate::scene::BloodScene;

/// The planner that answers what is reachable. It is kept, since reading the terrain is most of the work.
pub type KeptPlanner = Rc<RefCell<Option<(GameSettings, Planner)>>>;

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
            Goal::Object(object) | Goal::State { object, .. } => self.map.objects.contains(object),
            Goal::SecretExit => self.guide.exits.iter().any(|exit| exit.is_secret),
            _ => true,
        })?;
        let (map, settings) = (self.map.clone(), settings.clone());
        Some(Task::new(async move |progress| search(&map, &settings, goal, &report, progress).await))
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

async fn search(map: &Map, settings: &GameSettings, goal: Goal, report: &RefCell<Report>, progress: Progress) {
    let begin = |stage, from, to| {
        report.borrow_mut().stage = stage;
        progress.part(from, to)
    };
    let mut planner = Planner::new(map, settings, begin("Planning", 0.0, 0.1)).await;
    let way = planner.plan(goal, progress.part(0.1, 0.3)).await;
    let is_found = way.verdict.is_finishable() == Some(true);
    report.replace(report_of(way, goal));
    if is_found && let Some(way) = planner.play(goal, begin("Playing", 0.3, 0.65)).await {
        report.replace(report_of(way, goal));
    }
    let traps = planner.traps(goal, begin("Looking for traps", 0.65, 0.9)).await;
    report.borrow_mut().traps = traps.into_iter().map(trap_of).collect();
    if goal == Goal::Exit {
        let progress = begin("Looking for what is out of reach", 0.9, 1.0);
        let lost = lost_at_each_difficulty(map, settings, planner, progress).await;
        let report = &mut *report.borrow_mut();
        for (lost, words) in lost {
            let list = if lost.prize == Prize::Item { &mut report.lost_items } else { &mut report.lost_prizes };
            list.push(Remark { words, object: lost.object, at: None });
        }
    }
    report.borrow_mut().stage = "";
}

fn report_of(way: Walkthrough, goal: Goal) -> Report {
    let remark = |one: &planned::Barrier| Remark { words: barrier(one), object: one.object, at: one.at.map(feet) };
    Report {
        answer: Some(answer(way.verdict, goal)),
        legs: way.legs.iter().map(leg).collect(),
        frontier: way.frontier.iter().map(remark).collect(),
        script: way.script.map(script),
        ..Report::default()
    }
}

fn answer(found: Verdict, goal: Goal) -> Answer {
    let is_possible = found.is_finishable();
    let title = match (goal, is_possible) {
        (Goal::Exit, Some(true)) => "It can be finished",
        (Goal::Exit, Some(false)) => "It cannot be finished",
        (_, Some(true)) => "There is a way",
        (_, Some(false)) => "There is no way",
        (_, None) => "No way was found",
    };
    let words = match (goal, found) {
        (Goal::Exit, Verdict::Played) => words!["The way has been played from the start to the exit"],
        (Goal::Exit, Verdict::Planned) => words!["The way is planned, but has not been played"],
        (Goal::Exit, Verdict::Impossible) => Words::default(),
        _ => verdict(found, goal),
    };
    Answer { is_possible, title, words }
}

fn leg(leg: &planned::Leg) -> Leg {
    let stretches = leg.path.chunk_by(|_, next| !matches!(next.by, Travel::Stack | Travel::Teleport));
    Leg {
        title: leg_title(leg),
        details: leg_details(leg),
        stretches: stretches.map(|stretch| stretch.iter().map(|point| feet(point.at)).collect()).collect(),
        object: leg.act.map(|act| act.object),
        ticks: leg.ticks.clone(),
    }
}

fn trap_of(found: planned::Trap) -> Trap {
    let remark = Remark { words: trap(&found), object: found.at.sector, at: Some(feet(found.at)) };
    Trap { remark, rooms: found.sectors, script: found.script.map(script) }
}

fn script(planned::Script { actions, ticks }: planned::Script) -> Script {
    Script { actions, ticks }
}

fn feet(Position { point, z, sector }: Position) -> Feet {
    Feet { x: point.x, y: point.y, z, sector }
}
