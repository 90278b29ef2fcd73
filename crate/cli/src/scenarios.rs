//! What `trace` and `why` share: going through the scenarios of a file, and failing on those that have errors.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use levelscope_level::Diagnostic;
use levelscope_run::GameSettings;
use levelscope_viewer::{ScenarioFile, ScenarioRun, Tracer};

use crate::disk::read_named;
use crate::failure::Failure;
use crate::terminal::{print_diagnostics, printable};

pub fn open(file: &Path) -> Result<ScenarioFile, Diagnostic> {
    ScenarioFile::open(&file.to_string_lossy(), &read_named(file)?)
}

/// Gives `report` each scenario's index, its title and its run. One with errors does not stop the others.
///
/// If the output pipe closes, the rest still run unreported, so that piping to `head` cannot make a test pass.
pub fn run_each(
    file: &ScenarioFile,
    tracer: &Tracer,
    settings: &GameSettings,
    mut report: impl FnMut(usize, &str, &mut ScenarioRun) -> Result<(), Failure>,
) -> Result<Tally, Failure> {
    let mut tally = Tally { scenarios: file.count(), ..Tally::default() };
    let mut is_read = true;
    // An error outside the scenarios belongs to each of them.
    let mut told = HashSet::new();
    for index in 0..file.count() {
        let mut run = tracer.start(file, index, settings);
        let title =
            if file.name(index).is_empty() { format!("number {}", index + 1) } else { printable(file.name(index)) };
        let reported = if is_read { report(index, &title, &mut run) } else { Ok(()) };
        run.finish();
        let is_new = |finding: &&Diagnostic| told.insert(finding.to_string());
        print_diagnostics(&Vec::from_iter(run.findings().iter().filter(is_new).cloned()));
        match reported {
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => is_read = false,
            reported => reported?,
        }
        tally.with_errors += usize::from(run.has_errors());
        tally.expectations += run.outcomes().count();
        tally.failed += run.outcomes().filter(|outcome| !outcome.holds()).count();
    }
    Ok(tally)
}

#[derive(Default)]
pub struct Tally {
    scenarios: usize,
    with_errors: usize,
    expectations: usize,
    failed: usize,
}

impl Tally {
    pub fn require_no_errors(&self) -> Result<(), Failure> {
        let Self { scenarios, with_errors, .. } = self;
        match with_errors {
            0 => Ok(()),
            _ => Err(Failure::Unmet(format!("{with_errors} of {scenarios} scenarios failed because of errors"))),
        }
    }

    pub fn require_all_to_hold(&self) -> Result<(), Failure> {
        let Self { expectations, failed, .. } = self;
        self.require_no_errors()?;
        match failed {
            0 => Ok(()),
            _ => Err(Failure::Unmet(format!("{failed} of {expectations} expectations failed"))),
        }
    }
}
