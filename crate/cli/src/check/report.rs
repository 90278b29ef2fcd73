//! The findings of `check`, and how they are printed.

use std::collections::HashSet;

use levelscope_level::{Diagnostic, Severity};
use levelscope_viewer::Problem;

#[derive(Default)]
pub struct Report {
    pub findings: Vec<Problem>,
    levels: usize,
    /// The zip that is being checked. Two zips may well have files of the same name.
    zip: Option<String>,
    /// Whether the zip's name goes before those of its files.
    names_zip: bool,
    diagnostics_told: HashSet<(Option<String>, String)>,
}

impl Report {
    /// Starts checking a zip. If the user did not name it, its findings include its name.
    pub fn enter_zip(&mut self, zip: Option<&str>, names_zip: bool) {
        self.zip = zip.map(String::from);
        self.names_zip = names_zip;
    }

    pub fn add_level(&mut self, findings: Vec<Problem>) {
        self.levels += 1;
        findings.into_iter().for_each(|finding| self.add(finding));
    }

    /// Skips duplicates, since levels that share a file each report its problems.
    pub fn add_diagnostics(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        for diagnostic in diagnostics {
            if self.diagnostics_told.insert((self.zip.clone(), diagnostic.to_string())) {
                self.add(diagnostic.into());
            }
        }
    }

    pub fn add_unchecked(&mut self, diagnostic: Diagnostic) {
        self.add_by_rule("not-checked", diagnostic);
    }

    pub fn add_by_rule(&mut self, rule: &'static str, diagnostic: Diagnostic) {
        self.add(Problem { rule, ..diagnostic.into() });
    }

    fn add(&mut self, mut finding: Problem) {
        if let Some(zip) = self.zip.as_ref().filter(|_| self.names_zip) {
            finding.file = format!("{zip}/{}", finding.file);
        }
        self.findings.push(finding);
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }

    /// A line for each finding, and the rule's hint after the last of its kind.
    pub fn lines(&self) -> Vec<String> {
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
