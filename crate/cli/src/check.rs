//! `levelscope check`.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;

use levelscope_level::{Diagnostic, Severity};
use levelscope_viewer::{LevelRef, Problem, Viewer, find_levels, load_level, path};
use serde_json::json;

use crate::failure::Failure;
use crate::input::{Input, Source};
use crate::progress;
use crate::terminal::{print_json, print_lines};

#[derive(clap::Args)]
pub struct Arguments {
    /// Maps, project files, folders or zips. Every level in them is checked
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// Print the findings as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Default)]
struct Report {
    findings: Vec<Problem>,
    levels: usize,
    diagnostics_told: HashSet<String>,
}

/// A path that cannot be read does not keep the others from being checked.
pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let (mut report, mut unreadable) = (Report::default(), None);
    for path in &arguments.paths {
        if let Err(diagnostic) = report.add_path(path.clone()) {
            report.add_diagnostics(vec![diagnostic.clone()]);
            unreadable = Some(Failure::from(diagnostic).report());
        }
    }
    if arguments.json {
        print_json(&json!({ "findings": report.findings }))?;
    } else {
        print_lines(report.lines())?;
    }
    Ok(unreadable.unwrap_or(if report.count(Severity::Error) > 0 { ExitCode::FAILURE } else { ExitCode::SUCCESS }))
}

impl Report {
    /// Among many levels, one that cannot be loaded is a finding. On its own it is unreadable input.
    fn add_path(&mut self, path: PathBuf) -> Result<(), Diagnostic> {
        let name = path.to_string_lossy().into_owned();
        let mut input = Input::open(&Source { path, level: None })?;
        if let Some(file) = input.single_file().filter(|file| !path::has_extension(file, "ini")) {
            let source = LevelRef { file: file.to_owned(), level: None };
            return self.add_level(&mut input, &source);
        }
        let listed = input.complete(|tree| find_levels(tree, &name));
        let levels = listed.value?;
        self.add_diagnostics(listed.diagnostics);
        let bar = progress::bar("Checking", levels.len() as u64);
        for variant in bar.wrap_iter(levels.iter()).filter_map(|entry| entry.variants.first()) {
            if let Err(diagnostic) = self.add_level(&mut input, &variant.source) {
                self.add_diagnostics(vec![diagnostic]);
            }
        }
        Ok(())
    }

    fn add_level(&mut self, input: &mut Input, source: &LevelRef) -> Result<(), Diagnostic> {
        let loaded = input.complete(|tree| load_level(tree, source));
        self.add_diagnostics(loaded.diagnostics);
        let level = loaded.value?;
        self.levels += 1;
        self.findings.extend(Viewer::offscreen(level).problems(&source.file));
        Ok(())
    }

    /// Levels that share a file would each tell of what is wrong with it.
    fn add_diagnostics(&mut self, diagnostics: Vec<Diagnostic>) {
        let is_new = |diagnostic: &Diagnostic| self.diagnostics_told.insert(diagnostic.to_string());
        self.findings.extend(diagnostics.into_iter().filter(is_new).map(Problem::from));
    }

    fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }

    /// A line for each finding, and the rule's hint after the last of its kind.
    fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for alike in self.findings.chunk_by(|one, other| (&one.file, one.rule) == (&other.file, other.rule)) {
            for Problem { file, rule, severity, object, message, .. } in alike {
                let place = object.map(|object| format!(" {object}:")).unwrap_or_default();
                lines.push(format!("{file}:{place} {severity}: {message} [{rule}]"));
            }
            lines.extend(alike[0].hint.map(|hint| format!("  hint: {hint}")));
        }
        let counted = |count: usize, noun: String| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let counts = [Severity::Error, Severity::Warning, Severity::Note]
            .map(|severity| counted(self.count(severity), severity.to_string()));
        lines.push(format!("{} checked: {}", counted(self.levels, "level".into()), counts.join(", ")));
        lines
    }
}
