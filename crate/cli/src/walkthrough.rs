//! `levelscope walkthrough`.

use std::rc::Rc;

use levelscope_analysis::Words;
use levelscope_blood::guide::Guide;
use levelscope_blood::{BloodLevel, walkthrough as english};
use levelscope_level::Diagnostic;
use levelscope_level::slices::{Progress, Task};
use levelscope_run::expectation::Expectation;
use levelscope_run::{GameSettings, frame_of_tick, time_of};
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::geometry::Position;
use levelscope_viewer::Scenario;
use levelscope_walkthrough::{Act, Examination, Goal, Leg, Prize, Script, Trap, Unreachable, Walkthrough};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::progress;
use crate::running::Game;
use crate::terminal::{print_json, print_lines, unless_unread};

/// The text names this many items that are out of reach, and counts the rest.
const MOST_ITEMS: usize = 8;

#[derive(clap::Args)]
pub struct Arguments {
    /// exit, secret-exit, secrets, an object such as sprite:3, an object and its state such as sector:12=1, or a place
    /// such as 1024,-512
    #[arg(long, default_value = "exit", allow_hyphen_values = true)]
    goal: Goal,
    /// Only plan the way, which is faster. Nothing gets a scenario
    #[arg(long)]
    no_play: bool,
    /// Print JSON. Each `scenario` in it can be put in a scenario file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: Game,
}

struct Findings {
    way: Walkthrough,
    traps: Vec<Trap>,
    unreachable: Vec<Unreachable>,
}

struct Report<'a> {
    map: &'a Map,
    guide: Guide,
    goal: Goal,
    settings: GameSettings,
    findings: Findings,
}

pub fn run(&Arguments { goal, no_play, json, ref game }: &Arguments) -> Result<(), Failure> {
    let refusal = |why: String| Diagnostic::error(&game.file(), why);
    let BloodLevel(map) =
        game.level()?.downcast().ok_or_else(|| refusal("only a Blood map has a walkthrough".into()))?;
    goal.check(&map).map_err(refusal)?;
    let (map, settings) = (Rc::new(map), GameSettings { physics: true, ..game.settings() });
    let bar = progress::bar("Searching", 100);
    let mut task = Task::new(|progress| find(map.clone(), settings.clone(), goal, !no_play, progress));
    let findings = loop {
        match task.advance(&mut || false) {
            Some(findings) => break findings,
            None => bar.set_position((task.share() * 100.0) as u64),
        }
    };
    drop(bar);
    let report = Report { map: &map, guide: Guide::of(&map), goal, settings, findings };
    unless_unread(if json { print_json(&report.json()) } else { print_lines(report.lines()) })?;
    let Findings { way, traps, .. } = &report.findings;
    if way.verdict.is_finishable() == Some(true) && traps.is_empty() {
        Ok(())
    } else {
        Err(Failure::Unmet(String::new()))
    }
}

async fn find(map: Rc<Map>, settings: GameSettings, goal: Goal, plays: bool, progress: Progress) -> Findings {
    let mut examination = Examination::new(&map, &settings, progress.part(0.0, 0.05)).await;
    let (way, traps) = examination.way(goal, plays, progress.part(0.05, 0.9), &mut |_, _| {}).await;
    Findings { way, traps, unreachable: examination.unreachable(progress.part(0.9, 1.0)).await }
}

fn place(at: Position) -> Value {
    json!([at.point.x, at.point.y, at.z])
}

impl Report<'_> {
    fn phrase(&self, words: &Words) -> String {
        english::plain(self.map, &self.guide, words)
    }

    fn sentence(&self, words: &Words) -> String {
        self.phrase(words) + "."
    }

    fn scenario(&self, name: String, script: Option<&Script>) -> Option<Scenario> {
        let Script { actions, ticks } = script?.clone();
        Some(Scenario { name, actions, ticks, settings: Some(self.settings.clone()), ..Scenario::default() })
    }

    fn json(&self) -> Value {
        let Findings { way, traps, unreachable } = &self.findings;
        let act = |act: &Act| json!({ "do": format!("{:?}", act.verb).to_lowercase(), "target": act.object });
        let leg = |leg: &Leg| {
            json!({
                "text": self.phrase(&english::leg_title(leg)),
                "details": Vec::from_iter(english::leg_details(leg).iter().map(|words| self.sentence(words))),
                "sectors": Vec::from_iter(leg.sectors.iter().map(|sector| sector.number)),
                "path": Vec::from_iter(leg.path.iter().map(|point| place(point.at))),
                "on_the_way": Vec::from_iter(leg.on_the_way.iter().map(act)),
                "action": leg.act.as_ref().map(act),
                "ticks": leg.ticks.as_ref().map(|ticks| [ticks.start, ticks.end]),
            })
        };
        let mut scenario = self.scenario(format!("walkthrough to {}", self.goal), way.script.as_ref());
        if let (Some(scenario), Goal::Exit | Goal::SecretExit) = (&mut scenario, self.goal) {
            scenario.expect.push(Expectation::level_ends_within(scenario.ticks));
        }
        let trap = |trap: &Trap| {
            let text = self.sentence(&english::trap(trap));
            let scenario = self.scenario(format!("trap in {}", trap.at.sector), trap.script.as_ref());
            json!({ "text": text, "object": trap.at.sector, "at": place(trap.at), "scenario": scenario })
        };
        let frontier = way.frontier.iter().map(|barrier| {
            json!({ "text": self.sentence(&english::barrier(barrier)), "object": barrier.object, "at": barrier.at.map(place) })
        });
        let lost = unreachable
            .iter()
            .map(|lost| json!({ "text": self.sentence(&english::unreachable(lost)), "object": lost.object }));
        json!({
            "finishable": way.verdict.is_finishable(),
            "text": self.sentence(&english::verdict(way.verdict, self.goal)),
            "legs": Vec::from_iter(way.legs.iter().map(leg)),
            "scenario": scenario,
            "frontier": Vec::from_iter(frontier),
            "traps": Vec::from_iter(traps.iter().map(trap)),
            "unreachable": Vec::from_iter(lost),
        })
    }

    fn lines(&self) -> Vec<String> {
        let Findings { way, traps, unreachable } = &self.findings;
        let mut lines = vec![self.sentence(&english::verdict(way.verdict, self.goal))];
        let mut section = |heading: &str, body: Vec<String>| {
            if !body.is_empty() {
                lines.extend([String::new(), heading.to_owned()].into_iter().chain(body));
            }
        };
        let leg = |(number, leg): (u32, &Leg)| {
            let time = leg
                .ticks
                .as_ref()
                .map(|ticks| format!(" (at {})", time_of(frame_of_tick(ticks.end))))
                .unwrap_or_default();
            let details = english::leg_details(leg).into_iter().map(|words| format!("     {}", self.sentence(&words)));
            Vec::from_iter(
                [format!("{number:3}. {}{time}", self.phrase(&english::leg_title(leg)))].into_iter().chain(details),
            )
        };
        let item = |words: Words| format!("  {}", self.sentence(&words));
        section("The way", (1..).zip(&way.legs).flat_map(leg).collect());
        section("Where you are stopped", way.frontier.iter().map(english::barrier).map(item).collect());
        let trap = |trap: &Trap| {
            item(english::trap(trap)) + if trap.script.is_some() { "" } else { " This has not been played." }
        };
        section("Traps", traps.iter().map(trap).collect());
        let (items, prizes): (Vec<_>, Vec<_>) = unreachable.iter().partition(|lost| lost.prize == Prize::Item);
        let named =
            prizes.into_iter().chain(items.iter().copied().take(MOST_ITEMS)).map(english::unreachable).map(item);
        let rest = (items.len() > MOST_ITEMS)
            .then(|| format!("  And {} more. --json lists them all.", items.len() - MOST_ITEMS));
        section("Out of reach", named.chain(rest).collect());
        lines
    }
}
