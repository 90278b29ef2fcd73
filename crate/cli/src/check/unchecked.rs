//! The files of a folder or a zip that are not listed as levels. Any that may hold one is checked or reported.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use levelscope_blood::loader::may_hold_maps;
use levelscope_files::text::decode;
use levelscope_files::tree::{Reader, path};
use levelscope_level::{Diagnostic, Severity};
use levelscope_scene::LevelEntry;
use levelscope_viewer::{ScenarioFile, holds_scenarios};

use super::Checker;
use crate::GAMES;
use crate::input::Input;

const OTHER_ARCHIVES: [&str; 8] = ["7z", "rar", "tar", "tgz", "gz", "xz", "pk3", "grp"];

impl Checker {
    pub(super) fn check_the_rest(&mut self, input: &mut Input, levels: &[LevelEntry]) {
        let sources: HashSet<&str> =
            levels.iter().flat_map(|entry| &entry.variants).map(|variant| variant.source.file.as_str()).collect();
        let listed: HashMap<String, String> =
            input.paths().map(|file| (file.to_lowercase(), file.to_owned())).collect();
        let listing = input.listing();
        listing.passed_over.into_iter().for_each(|diagnostic| self.report.add_unchecked(diagnostic));
        for file in &listing.files {
            match listed.get(&file.to_lowercase()) {
                Some(twin) if twin != file && (sources.contains(twin.as_str()) || path::has_extension(file, "zip")) => {
                    self.check_twin(input, file, twin);
                }
                Some(twin) if twin != file => {
                    self.pass_over(
                        Severity::Note,
                        file,
                        &format!("{twin} differs only in letter case, and is read in its place"),
                    );
                }
                Some(_) if may_hold_maps(file) => self.note_replaced_maps(input, file, &listed),
                Some(_) if !sources.contains(file.as_str()) => self.check_other(input, file),
                _ => {}
            }
        }
        let is_other =
            |file: &&String| listed.get(&file.to_lowercase()) == Some(*file) && !sources.contains(file.as_str());
        listing.files.iter().filter(is_other).for_each(|file| self.check_misnamed(input, file));
    }

    fn note_replaced_maps(&mut self, input: &mut Input, archive: &str, listed: &HashMap<String, String>) {
        let members =
            |reader: &mut Reader<'_>| Ok(Vec::from_iter(reader.members(archive)?.into_iter().map(String::from)));
        let members = input.complete(|tree| tree.load(members)).value.unwrap_or_default();
        for map in members.iter().filter(|file| path::has_extension(file, "map")) {
            if let Some(loose) = listed.get(&path::beside(archive, path::file_name(map)).to_lowercase()) {
                self.pass_over(Severity::Note, map, &format!("the game reads {loose} in its place"));
            }
        }
    }

    /// Warns of a level with the wrong extension, which the listing misses.
    fn check_misnamed(&mut self, input: &mut Input, file: &str) {
        let name = GAMES.name_by_content(file, &input.head(file));
        let kind = match name.strip_prefix(file) {
            Some(".map") => "a Blood map",
            Some(".tmx") => "a Tiled map",
            Some(".lesson") => "a lesson",
            _ => return,
        };
        self.pass_over(Severity::Warning, file, &format!("it is {kind}. Rename it to {}", path::file_name(&name)));
    }

    /// Checks a file whose name differs from another's only in letter case. The listing has only one of the two.
    fn check_twin(&mut self, input: &Input, file: &str, twin: &str) {
        if input.zip_name().is_some() {
            return self.pass_over(Severity::Warning, file, &format!("{twin} differs only in letter case. Rename one"));
        }
        if path::has_extension(file, "zip") {
            return self.check_inner_zip(file);
        }
        self.check_path(Path::new(file)).unwrap_or_else(|diagnostic| self.report.add_diagnostics([diagnostic]));
    }

    fn check_other(&mut self, input: &mut Input, file: &str) {
        let is = |extension: &str| path::has_extension(file, extension);
        match () {
            () if is("zip") && input.zip_name().is_some() => {
                self.pass_over(Severity::Warning, file, "it is a zip within a zip. Unpack it first");
            }
            () if is("zip") => self.check_inner_zip(file),
            () if is("json") => self.check_json(input, file),
            () if is("map") => {
                self.pass_over(Severity::Note, file, "it is taken for a file of the project, and no Blood map")
            }
            () if OTHER_ARCHIVES.into_iter().any(is) => {
                self.pass_over(Severity::Note, file, "Levelscope reads no levels from this kind of archive");
            }
            () => {}
        }
    }

    fn check_inner_zip(&mut self, file: &str) {
        let checked = Input::at(Path::new(file), self.side_files.clone()).and_then(|mut zip| {
            self.report.enter_zip(Some(file), true);
            self.check_collection(&mut zip)
        });
        self.report.enter_zip(None, false);
        checked.unwrap_or_else(|diagnostic| self.report.add_diagnostics([diagnostic]));
    }

    fn check_json(&mut self, input: &mut Input, file: &str) {
        let bytes = match input.read(file) {
            Ok(bytes) => bytes,
            Err(reason) => return self.pass_over(Severity::Note, file, &reason),
        };
        let text = decode(&bytes);
        // A broken scenario file is still recognised by its member names.
        let has = |member: &str| text.contains(&format!("\"{member}\""));
        let is_ours = has("ticks") && ["scenarios", "actions", "expect"].into_iter().any(has);
        match holds_scenarios(&bytes).then(|| ScenarioFile::open(file, &bytes)) {
            Some(Ok(scenarios)) if is_ours || scenarios.is_unmistakable() => self.check_scenarios(file, &scenarios),
            Some(Err(diagnostic)) if is_ours => self.report.add_diagnostics([diagnostic]),
            Some(_) => self.pass_over(Severity::Note, file, "it may be a scenario file. If so, name it on its own"),
            None => {}
        }
    }

    fn pass_over(&mut self, severity: Severity, file: &str, reason: &str) {
        self.report.add_unchecked(Diagnostic::new(severity, file, format!("not checked: {reason}")));
    }
}
