//! `levelscope diff`.

use std::path::PathBuf;

use levelscope_level::{Diagnostic, Severity};
use levelscope_scene::text::counted;
use levelscope_viewer::{ChangeReport, Viewer};

use crate::failure::Failure;
use crate::running::Game;
use crate::scenarios;
use crate::terminal::{print_json, print_lines, unless_unread};

#[derive(clap::Args)]
pub struct Arguments {
    /// The earlier save
    #[arg(index = 1)]
    old: PathBuf,
    /// Also run these scenarios, which name the objects of the earlier save, on both
    #[arg(long, value_name = "FILE")]
    scenarios: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: Game,
}

pub fn run(Arguments { old, scenarios: file, json, game }: &Arguments) -> Result<(), Failure> {
    let file = file.as_deref().map(scenarios::open).transpose()?;
    let (older, newer) = (game.level_in(old)?, game.level()?);
    if !older.is_of_the_same_game(&newer) {
        return Err(Diagnostic::error(&old.to_string_lossy(), "it is another kind of level than the newer save").into());
    }
    let mut viewer = Viewer::offscreen(newer);
    let report = viewer.report_changes(older, &game.settings(), file.as_ref())?;
    unless_unread(if *json { print_json(&report) } else { print_lines(lines(&report)) })?;
    let is_worse = matches!(report.finishable, Some([Some(true), None | Some(false)] | [None, Some(false)]))
        || report.problems.come.iter().any(|problem| problem.severity == Severity::Error)
        || report.scenarios.iter().any(|scenario| scenario.holds == [true, false]);
    if is_worse { Err(Failure::Unmet("The newer save breaks something that worked.".into())) } else { Ok(()) }
}

fn lines(report: &ChangeReport<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    let mut section = |heading: String, body: Vec<String>| {
        if !body.is_empty() {
            lines.extend([heading].into_iter().chain(body.iter().map(|line| format!("  {line}"))));
        }
    };
    if let Some([before, now]) = report.finishable.filter(|[before, now]| before != now) {
        let word = |answer| match answer {
            Some(true) => "yes",
            Some(false) => "no",
            None => "no way found",
        };
        let answers = format!("{} before, {} now", word(before), word(now));
        section("Can it be finished?".into(), [answers].into_iter().chain(report.frontier.iter().cloned()).collect());
    }
    for area in report.areas {
        let objects = area.objects.iter().map(|change| {
            let ids = match (change.old, change.new) {
                (Some(old), Some(new)) if old != new => format!("{new}, was {old}"),
                (old, new) => new.or(old).map(|id| id.to_string()).unwrap_or_default(),
            };
            let fields = Vec::from_iter(change.fields.iter().map(ToString::to_string)).join(", ");
            format!("{:9}{} ({ids}){}{fields}", change.change, change.name, if fields.is_empty() { "" } else { ": " })
        });
        let terrain = area.terrain.iter().map(|patch| format!("{:9}{}: {}", "Terrain", patch.layer, patch.extent()));
        let body = Vec::from_iter(objects.chain(terrain));
        let place = if area.name.is_empty() { String::new() } else { format!(" in {}", area.name) };
        section(counted(body.len(), "change") + &place, body);
    }
    for (heading, problems) in
        [("New problems", &report.problems.come), ("Problems that are gone", &report.problems.gone)]
    {
        let line = problems.iter().map(|found| format!("{}: {} [{}]", found.severity, found.message, found.rule));
        section(heading.into(), line.collect());
    }
    let turned = report.scenarios.iter().filter(|scenario| scenario.holds[0] != scenario.holds[1]);
    let turned =
        turned.map(|one| format!("{}: {}", one.name, if one.holds[1] { "holds now" } else { "no longer holds" }));
    section("Scenarios".into(), turned.collect());
    lines.extend(lines.is_empty().then(|| "No changes.".to_owned()));
    lines.extend_from_slice(&report.remarks);
    lines
}
