//! The Changes panel's sheet: what it has led to first, then the changes themselves.

use levelscope_level::{ObjectId, Severity};
use levelscope_render::Point;
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Control, Glyph, Item, Mark};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::walkthrough::Answer;
use levelscope_scene::{Command, text};
use strum::VariantArray;

use super::marks::sign;
use super::{Baseline, Changes, ProblemChange, ProblemChanges, SIDE, Side};
use crate::comparison::{AreaChanges, ChangeKind, Comparison, ObjectChange, TerrainChange};
use crate::phrasing::ROWS_PER_PAGE;
use crate::session::Session;
use crate::tools::{Tool, tests};

static PAGE: Setting<usize> = Setting::draft("_changes.page", 0);
const MOST_FIELDS: usize = 4;
const MOST_PROBLEMS: usize = 20;

pub fn sheet(tool: &Changes, session: &Session, baseline: &Baseline, comparison: &Comparison) -> Vec<Block> {
    let count = comparison.count();
    let title = if count == 0 { "No changes".to_owned() } else { counted(count, "change") };
    let chosen = session.get(&SIDE).unwrap_or(Side::Both);
    let sides = Side::VARIANTS.iter().map(|&side| (side.to_string(), SIDE.set(Some(side))));
    let mut blocks = vec![
        Block::title(title, format!("Since {}", baseline.name)),
        Block::tabs("Show", Some(chosen as usize), sides),
    ];
    let answers = tool.answers();
    let has_a_way = answers.as_ref().is_some_and(|[_, new]| new.is_possible == Some(true));
    blocks.extend(answers.and_then(|answers| verdict(tool, session, answers)));
    blocks.extend(test(baseline.test_held, tool.test_holds, has_a_way));
    blocks.extend(tool.has_spare_work().then(|| Block::hint("Still looking at what it leads to…")));
    let ProblemChanges { come, gone } = tool.problems(session);
    blocks.extend(problems("New problems", |severity| (severity == Severity::Error).then_some(Mark::Failed), come));
    blocks.extend(problems("Problems that are gone", |_| Some(Mark::Done), gone));
    let changes = comparison.remarks().into_iter().map(Block::hint).chain(lines(session, comparison));
    blocks.extend(
        Some(Vec::from_iter(changes)).filter(|all| !all.is_empty()).map(|all| Block::part("In the files", "", all)),
    );
    blocks.push(Block::Controls {
        controls: vec![Control::button("Compare with another file", Command::PickEarlierSave)],
    });
    blocks
}

fn verdict(tool: &Changes, session: &Session, [old, new]: [Answer; 2]) -> Option<Block> {
    let (tone, title) = match (old.is_possible, new.is_possible) {
        (before, now) if before == now => return None,
        (Some(false), Some(true)) => (Tone::Good, "It can now be finished"),
        (_, Some(true)) => (Tone::Good, "A way through is found now"),
        (Some(true), Some(false)) => (Tone::Bad, "It can no longer be finished"),
        (_, Some(false)) => (Tone::Bad, "It cannot be finished"),
        (Some(true), None) => (Tone::Warning, "A way through is no longer found"),
        (_, None) => (Tone::Warning, "No way through is found yet"),
    };
    Some(Block::Verdict { tone, title: title.into(), text: tool.reason(session) })
}

fn test(held: Option<bool>, holds: Option<bool>, has_a_way: bool) -> Option<Block> {
    let holds = held.zip(holds).filter(|(held, holds)| held != holds)?.1;
    let (tone, title) =
        if holds { (Tone::Good, "Your test holds now") } else { (Tone::Bad, "Your test no longer holds") };
    let comfort = if has_a_way && !holds { "The level can still be finished. " } else { "" };
    Some(Block::Verdict {
        tone,
        title: title.into(),
        text: text![comfort, "See ", Text::link("Tests", Command::show_panel(tests::ID)), "."],
    })
}

fn problems(title: &str, mark: fn(Severity) -> Option<Mark>, all: Vec<ProblemChange>) -> Option<Block> {
    let count = all.len();
    let items =
        all.into_iter().take(MOST_PROBLEMS).map(|one| Item { mark: mark(one.severity), ..Item::new(one.message) });
    (count > 0).then(|| Block::part(title, count.to_string(), vec![Block::List { items: items.collect() }]))
}

fn lines(session: &Session, comparison: &Comparison) -> Vec<Block> {
    enum Line<'a> {
        Object(&'a ObjectChange),
        Terrain(&'a TerrainChange),
    }
    let all = comparison.areas.iter().flat_map(|area| {
        area.objects
            .iter()
            .map(Line::Object)
            .chain(area.terrain.iter().map(Line::Terrain))
            .map(move |line| (area, line))
    });
    let (shown, pager) = session.view().page(&PAGE, comparison.count(), ROWS_PER_PAGE);
    let item = |(area, line): (&AreaChanges, Line<'_>)| {
        let (kind, name, detail, command) = match line {
            Line::Object(change) => (change.change, &change.name, fields(change), show(session, change)),
            Line::Terrain(patch) => {
                (ChangeKind::Changed, &patch.layer, patch.extent(), Some(look_at(patch.area().center())))
            }
        };
        let (outline, colour) = sign(kind);
        let is_elsewhere = session.scene.area(&area.options, None) != session.scene.area(&session.shown.options, None);
        let going = area.options.iter().filter(|_| is_elsewhere).map(|(key, value)| Command::set_option(key, value));
        Item {
            glyph: Some(Glyph::new(outline, colour)),
            detail: Text::join(
                [&area.name, &detail].into_iter().filter(|part| !part.is_empty()).map(|part| part.as_str().into()),
                " · ",
            ),
            aside: Text::toned(Tone::Muted, kind.to_string()),
            command: command.map(|command| Command::all(going.chain([command]))),
            ..Item::new(name.as_str())
        }
    };
    let items = Vec::from_iter(all.skip(shown.start).take(shown.len()).map(item));
    (!items.is_empty()).then_some(Block::List { items }).into_iter().chain(pager).collect()
}

fn fields(change: &ObjectChange) -> String {
    let named = change.fields.iter().take(MOST_FIELDS).map(ToString::to_string);
    let more = change.fields.len().checked_sub(MOST_FIELDS + 1).map(|more| format!("and {} more", more + 1));
    Vec::from_iter(named.chain(more)).join(", ")
}

fn look_at(Point { x, y }: Point) -> Command {
    Command::LookAt { x, y }
}

/// Selects the object, or goes to where it was.
fn show(session: &Session, change: &ObjectChange) -> Option<Command> {
    let at = change.places[1].or(change.places[0])?;
    Some(
        change
            .new
            .filter(|&new| new != ObjectId::LEVEL)
            .map_or_else(|| look_at(session.drawn_at(at)), |object| Command::Select { object }),
    )
}
