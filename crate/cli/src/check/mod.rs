//! `levelscope check`.

mod report;
mod unchecked;
mod warps;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use levelscope_files::tree::path;
use levelscope_level::{Diagnostic, Severity};
use levelscope_scene::{LevelEntry, LevelRef};
use levelscope_sm64::WarpCheck;
use levelscope_viewer::{Problem, ScenarioFile, Viewer, holds_scenarios};
use serde_json::json;

use crate::failure::Failure;
use crate::input::Input;
use crate::side_files::{SideFiles, SideFilesFlag};
use crate::terminal::{print_json, print_lines};
use crate::{GAMES, progress};
use report::Report;

#[derive(clap::Args)]
pub struct Arguments {
    /// Maps, lessons, scenario files, project files, folders or zips. Whatever in them cannot be checked is a finding
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// Print the findings as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    side_files: SideFilesFlag,
}

/// A path that cannot be read does not keep the others from being checked.
pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let mut checker = Checker {
        report: Report::default(),
        side_files: arguments.side_files.finder(),
        attempts: 0,
        warps: WarpCheck::default(),
    };
    let mut unreadable = None;
    for path in &arguments.paths {
        if let Err(diagnostic) = checker.check_path(path) {
            checker.report.add_diagnostics([diagnostic.clone()]);
            unreadable = Some(Failure::from(diagnostic).report());
        }
    }
    let report = checker.report;
    if arguments.json {
        print_json(&json!({ "findings": report.findings }))?;
    } else {
        print_lines(report.lines())?;
    }
    Ok(unreadable.unwrap_or(if report.count(Severity::Error) > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS }))
}

struct Checker {
    report: Report,
    side_files: SideFiles,
    /// How many levels and scenario files have been found, readable or not.
    attempts: usize,
    warps: WarpCheck,
}

impl Checker {
    /// Among many levels, one that cannot be loaded is a finding. On its own it is unreadable input.
    fn check_path(&mut self, path: &Path) -> Result<(), Diagnostic> {
        let mut input = Input::at(path, self.side_files.clone())?;
        if let Some(file) = input.single_file().filter(|file| !path::has_extension(file, "ini")).map(String::from) {
            return self.check_file(&mut input, file);
        }
        let before = self.attempts;
        self.report.enter_zip(input.zip_name(), false);
        let checked = self.check_collection(&mut input);
        self.report.enter_zip(None, false);
        checked?;
        if self.attempts == before {
            input.complete(|tree| GAMES.find_levels(tree, &path.to_string_lossy())).value?;
        }
        Ok(())
    }

    fn check_file(&mut self, input: &mut Input, file: String) -> Result<(), Diagnostic> {
        let json = path::has_extension(&file, "json").then(|| input.read(&file).ok()).flatten();
        if let Some(bytes) = json.filter(|bytes| holds_scenarios(bytes)) {
            self.check_scenarios(&file, &ScenarioFile::open(&file, &bytes)?);
        } else {
            let findings = self.findings_of(input, &LevelRef { file, level: None })?;
            self.report.add_level(findings);
            self.follow_warps(input);
        }
        Ok(())
    }

    fn check_collection(&mut self, input: &mut Input) -> Result<(), Diagnostic> {
        let listed = input.complete(|tree| GAMES.list_levels(tree));
        let levels = listed.value?;
        self.report.add_diagnostics(listed.diagnostics);
        let bar = progress::bar("Checking", levels.len() as u64);
        bar.wrap_iter(levels.iter()).for_each(|entry| self.check_entry(input, entry));
        drop(bar);
        self.follow_warps(input);
        self.check_the_rest(input, &levels);
        Ok(())
    }

    /// Loads each project file that describes the level, and reports shared findings once.
    fn check_entry(&mut self, input: &mut Input, entry: &LevelEntry) {
        let mut all: Option<Vec<Problem>> = None;
        for variant in &entry.variants {
            match self.findings_of(input, &variant.source) {
                Ok(mut findings) => {
                    let all = all.get_or_insert_default();
                    let told: HashSet<_> = all.iter().map(|told| (told.object, &told.message)).collect();
                    findings.retain(|finding| !told.contains(&(finding.object, &finding.message)));
                    all.extend(findings);
                }
                Err(diagnostic) => self.report.add_diagnostics([diagnostic]),
            }
        }
        all.into_iter().for_each(|findings| self.report.add_level(findings));
    }

    fn findings_of(&mut self, input: &mut Input, source: &LevelRef) -> Result<Vec<Problem>, Diagnostic> {
        self.attempts += 1;
        let loaded = input.load(source, levelscope_viewer::Games::load_level);
        self.report.add_diagnostics(loaded.diagnostics);
        let level = loaded.value?;
        warps::as_sm64(&level).into_iter().for_each(|level| self.warps.add(level));
        Ok(Viewer::offscreen(level).problems(&source.file))
    }

    fn check_scenarios(&mut self, name: &str, file: &ScenarioFile) {
        const REST: &str = "only its form is checked here; `levelscope trace` runs it on its level";
        self.attempts += 1;
        self.report.add_diagnostics((0..file.count()).flat_map(|index| file.errors(index)));
        self.report.add_unchecked(Diagnostic::new(Severity::Note, name, REST));
    }
}
