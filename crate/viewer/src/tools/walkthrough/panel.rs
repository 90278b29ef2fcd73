//! The Walkthrough panel's sheet, and the verdict that Overview shows.

use levelscope_render::kurbo::{Line, ParamCurveNearest, Point};
use levelscope_run::{Feet, frame_of_tick, time_of};
use levelscope_scene::sheet::{Block, Control, Icon, Item, Mark};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::walkthrough::{Answer, EXIT, Leg, Report};
use levelscope_scene::{Command, Viewpoint, WalkCommand, WalkthroughCommand, text};

use super::playing::present_leg;
use super::{Goal, Job, problems, show_way_to};
use crate::phrasing::{phrase, say};
use crate::session::Session;
use crate::tools::tests;

fn tone_of(answer: &Answer) -> Tone {
    match answer.is_possible.filter(|_| !answer.is_guessed) {
        Some(true) => Tone::Good,
        Some(false) => Tone::Bad,
        None => Tone::Warning,
    }
}

fn progress(job: &Job) -> Option<String> {
    let stage = Some(job.report().stage).filter(|stage| !stage.is_empty()).unwrap_or("Planning");
    (!job.is_over()).then(|| format!("{stage}… {}%", job.percent()))
}

/// The first barrier, and the one at the root of it.
pub fn why_stopped(session: &Session, report: &Report) -> Text {
    let ends = report.frontier.first().into_iter().chain(report.frontier.iter().skip(1).next_back());
    Text::join(ends.map(|barrier| say(session, &barrier.words)), " ")
}

pub fn summary(session: &Session, job: Option<&Job>) -> (Option<Block>, Block) {
    let verdict = job.map(|job| {
        let report = job.report();
        let Some(answer) = &report.answer else {
            return Block::Verdict {
                tone: Tone::Muted,
                title: "Can it be finished?".into(),
                text: progress(job).unwrap_or_default().into(),
            };
        };
        let shown = report.traps.iter().filter(|trap| trap.script.is_some()).count();
        let traps =
            (shown > 0).then(|| text!["But it has ", Text::link(counted(shown, "trap"), show_way_to(EXIT)), "."]);
        let reason = match progress(job).filter(|_| report.script.is_none() && answer.is_possible == Some(true)) {
            Some(progress) => format!("A way is planned. {progress}").into(),
            None if answer.is_possible == Some(false) => why_stopped(session, &report),
            None => say(session, &answer.words),
        };
        Block::Verdict {
            tone: tone_of(answer),
            title: answer.title.into(),
            text: Text::join([reason].into_iter().chain(traps), " "),
        }
    });
    let is_stopped = job.is_some_and(|job| !job.report().frontier.is_empty());
    let label = if is_stopped { "Show where you are stopped" } else { "Show the way through" };
    (
        verdict,
        Block::Controls {
            controls: vec![Control::button(label, show_way_to(EXIT)).primary(true).with_icon(Icon::Route)],
        },
    )
}

pub fn sheet(session: &Session, asked: Option<&Goal>, job: Option<&Job>) -> Vec<Block> {
    let goals = session.scene.walkthroughs().map(|level| level.goals(&session.view())).unwrap_or_default();
    let chosen = goals.iter().position(|(goal, _)| asked.is_some_and(|asked| asked.0 == *goal));
    let choices = goals.iter().map(|(goal, label)| ((*label).to_owned(), show_way_to(goal)));
    let tabs = (goals.len() > usize::from(chosen.is_some())).then(|| Block::tabs("Goal", chosen, choices));
    let Some(job) = job else {
        let hint = match asked {
            Some(Goal(goal)) => format!("This level has no goal “{goal}”."),
            None if goals.is_empty() => {
                "This level has no exit. Select an object or a floor, to ask the way there.".into()
            }
            None => "Choose a goal.".into(),
        };
        return [Block::title("Walkthrough", "")].into_iter().chain(tabs).chain([Block::hint(hint)]).collect();
    };
    let report = job.report();
    let mut blocks = Vec::from_iter([Block::title("Walkthrough", tally(&report))].into_iter().chain(tabs));
    // The legs of a way that has been played speak for themselves.
    let answer = report.answer.as_ref().filter(|_| report.script.is_none() || chosen.is_none());
    blocks.extend(answer.map(|answer| {
        let text = if answer.words.0.is_empty() { Text::default() } else { say(session, &answer.words) };
        Block::Verdict { tone: tone_of(answer), title: answer.title.into(), text }
    }));
    blocks.extend(progress(job).map(Block::hint));
    blocks.extend(legs(session, &report));
    let keep = Command::all([WalkthroughCommand::Keep.into(), Command::show_panel(tests::ID)]);
    let keep = Control::button("Keep it as a test", keep);
    blocks
        .extend(report.script.as_ref().filter(|_| job.goal == EXIT).map(|_| Block::Controls { controls: vec![keep] }));
    let barriers =
        report.frontier.iter().map(|one| Item { mark: Some(Mark::Failed), ..Item::new(say(session, &one.words)) });
    let barriers = Some(Vec::from_iter(barriers)).filter(|items| !items.is_empty());
    blocks.extend(barriers.map(|items| Block::part("Where you are stopped", "", vec![Block::Thread { items }])));
    blocks.extend(problems::traps(session, &report, job.goal == EXIT));
    blocks
}

/// "8 legs · 3:12 · 2 traps".
fn tally(report: &Report) -> String {
    let count = |count: usize, noun| (count > 0).then(|| counted(count, noun));
    let time = report.script.as_ref().map(|script| format!("played in {}", time_of(frame_of_tick(script.ticks))));
    Vec::from_iter([count(report.legs.len(), "leg"), time, count(report.traps.len(), "trap")].into_iter().flatten())
        .join(" · ")
}

fn nearest_leg(report: &Report, to: Feet) -> Option<usize> {
    let point = |feet: &Feet| Point::new(feet.x.into(), feet.y.into());
    let distance =
        |line: &[Feet]| Line::new(point(&line[0]), point(&line[1])).nearest(point(&to), 1.0).distance_sq as u64;
    let of_leg = |leg: &Leg| leg.stretches.iter().flat_map(|stretch| stretch.windows(2)).map(distance).min();
    report.legs.iter().enumerate().filter_map(|(index, leg)| Some((of_leg(leg)?, index))).min().map(|(_, index)| index)
}

fn legs(session: &Session, report: &Report) -> Option<Block> {
    let present = present_leg(session, report);
    let trapped = Vec::from_iter(report.traps.iter().filter_map(|trap| nearest_leg(report, trap.remark.at?)));
    let item = |(index, leg): (usize, &Leg)| {
        let aside = if trapped.contains(&index) { Text::toned(Tone::Bad, "Trap nearby") } else { Text::default() };
        let (title, mut details) = (phrase(session, &leg.title), leg.details.iter().map(|words| say(session, words)));
        if index == present {
            return Item { current: true, aside, detail: Text::join(details, " "), ..Item::new(title) };
        }
        let detail = details.next().map(|first| first.to_string().into()).unwrap_or_default();
        Item {
            detail,
            aside,
            command: Some(WalkthroughCommand::Turn { leg: index }.into()),
            ..Item::new(title.to_string())
        }
    };
    let play = |goes_on| Command::from(WalkthroughCommand::Play { leg: present, goes_on });
    let watch = Command::all([play(true), WalkCommand::Enter { viewpoint: Viewpoint::Eyes }.into()]);
    let controls = report.script.iter().flat_map(|_| {
        let here = Control::button("Play this leg", play(false)).primary(true).with_icon(Icon::Play);
        [here, Control::button("Walk it", watch.clone()).with_icon(Icon::Runner)]
    });
    let items = Vec::from_iter(report.legs.iter().enumerate().map(item));
    (!items.is_empty()).then(|| Block::Legs { items, controls: controls.collect() })
}
