//! A world: maps side by side, listed by name or found by patterns in their files' names.

use levelscope_files::allowance::only_first;
use levelscope_files::tree::path;
use levelscope_files::xml;
use levelscope_level::Diagnostic;
use levelscope_level::slices::Progress;
use regex_lite::RegexBuilder;

use super::element::{self, Element};
use super::{Loader, allowance::Allowances};
use crate::limits;

/// A map's file, and where its origin goes.
type Place = (String, [i32; 2]);

impl Loader<'_, '_> {
    pub(super) async fn world(&mut self, root: Element<'_, '_>, progress: Progress) -> Result<(), Diagnostic> {
        (self.map.is_world, self.left) = (true, Allowances::with_layers(limits::TILED_WORLD_LAYERS));
        let places = self.places(root);
        let mut first_problem = None;
        for (index, (file, position)) in places.iter().enumerate() {
            if let Err(problem) = self.member_map(file, *position, progress.nth(index, places.len())).await {
                self.report(|| problem.clone());
                first_problem.get_or_insert(problem);
            }
        }
        if !self.map.parts.is_empty() {
            return Ok(());
        }
        let cause = match first_problem {
            Some(Diagnostic { file, message, .. }) => {
                format!("none of the world's maps can be read. {file}: {message}")
            }
            None if root.child("pattern").is_some() => {
                "no file beside the world matches its patterns. Open the folder or zip that holds its maps".into()
            }
            None => "the world has no maps".into(),
        };
        Err(Diagnostic::error(root.file, cause))
    }

    async fn member_map(&mut self, file: &str, position: [i32; 2], progress: Progress) -> Result<(), Diagnostic> {
        let bytes = self.reader.bytes(file)?;
        self.left.world_bytes.spend(bytes.len()).map_err(|cause| Diagnostic::error(file, cause))?;
        let text = xml::decode(bytes);
        progress.pause().await;
        let document = element::parse(&text, file, &["map"])?;
        self.part(Element::root(&document, file), position, progress).await
    }

    fn places(&mut self, root: Element<'_, '_>) -> Vec<Place> {
        let mut places = Vec::new();
        for place in root.all("place").take(limits::TILED_WORLD_MAPS + 1) {
            let file = self.or_report(place, place.path("fileName").ok_or("a map of the world has no fileName".into()));
            places.extend(file.map(|file| (file, place.whole_pair(["x", "y"], [0, 0]))));
        }
        let beside = Vec::from_iter(self.reader.paths().filter(|file| path::folder(file) == path::folder(root.file)));
        for (index, pattern) in root.all("pattern").enumerate() {
            if index == limits::TILED_WORLD_PATTERNS {
                self.report(|| pattern.warning(only_first(limits::TILED_WORLD_PATTERNS, "patterns")));
                break;
            }
            match self.or_report(pattern, matches(pattern, &beside)) {
                Some(found) if found.is_empty() => {
                    self.report(|| pattern.warning("no file beside the world matches this pattern"));
                }
                found => places.extend(found.into_iter().flatten()),
            }
        }
        self.reader.report_excess(root.file, places.len(), limits::TILED_WORLD_MAPS, "maps");
        places.truncate(limits::TILED_WORLD_MAPS);
        places
    }
}

/// The pattern's two groups capture the numbers that give x and y.
fn matches(pattern: Element<'_, '_>, files: &[&str]) -> Result<Vec<Place>, String> {
    let text = pattern.text("regexp").unwrap_or_default();
    let regex = RegexBuilder::new(text).size_limit(limits::TILED_PATTERN_BYTES).build();
    let regex = regex.map_err(|error| format!("the pattern's regexp cannot be used: {error}"))?;
    if regex.captures_len() != 3 {
        return Err("the pattern's regexp must capture two groups, for x and y".into());
    }
    let (scale, offset) =
        (pattern.pair(["multiplierX", "multiplierY"], [1.0; 2]), pattern.pair(["offsetX", "offsetY"], [0.0; 2]));
    let place = |file: &&str| {
        let groups = regex.captures(path::file_name(file))?;
        let number = |axis: usize| groups.get(axis + 1).and_then(|group| group.as_str().parse::<i32>().ok());
        let at = |axis: usize| f64::from(number(axis).unwrap_or(0)) * scale[axis] + offset[axis];
        Some(((*file).to_owned(), [0, 1].map(|axis| element::within_reach(at(axis)) as i32)))
    };
    Ok(files.iter().filter_map(place).take(limits::TILED_WORLD_MAPS + 1).collect())
}
