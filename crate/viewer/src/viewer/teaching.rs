//! What a teacher asks of the viewer: exercises, presentations, and a sandbox's level as a file.

use std::io::{Cursor, Write};

use levelscope_files::tree::{FileTree, path};
use levelscope_files::xml;
use levelscope_level::Diagnostic;
use levelscope_scene::{Command, Download, TeachCommand};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::opening::LINKED_LESSON;
use super::provenance::Provenance;
use super::{Outcome, Viewer};
use crate::camera::Anchor;
use crate::lesson::reader::{EXTENSION, parse_lesson};
use crate::origin::identity;
use crate::packing::pack;
use crate::tools::lesson::LessonProgress;
use crate::tools::{exercise, presenter};
use crate::{Link, Origin, PackedFiles, Place};

/// What the page is asked to offer a link to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shared {
    View,
    Exercise,
    Answer,
}

/// What the page is asked to save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Saved {
    Level,
    Exercise,
}

/// What a lesson's step lets the student do to the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LessonTask {
    Exercise,
    Sandbox,
}

impl Viewer {
    pub(super) fn teach(&mut self, command: TeachCommand, outcome: &mut Outcome) {
        match command {
            TeachCommand::MakeExercise if !self.can_make_exercise() => {}
            TeachCommand::MakeExercise => match exercise::begin(&mut self.session) {
                Ok(()) => outcome.show_panel = Some(exercise::ID.into()),
                Err(advice) => outcome.error = Some(advice),
            },
            TeachCommand::ShareExercise => match self.checked_exercise() {
                Ok(_) => outcome.share = Some(Shared::Exercise),
                Err(advice) => outcome.error = Some(advice),
            },
            TeachCommand::HandIn => {
                // The teacher should see the changes first, and not the form of the last object.
                self.carry_out(Command::Deselect, outcome);
                outcome.share = Some(Shared::Answer);
            }
            TeachCommand::SaveLevel => outcome.save = Some(Saved::Level),
            TeachCommand::SaveExercise => outcome.save = Some(Saved::Exercise),
            TeachCommand::Present { on } => {
                self.tools.presenter.switch(&mut self.session, on);
                // The card changes its size, and the step's view is fitted beside it again.
                if self.tools.lesson.is_some() {
                    self.session.camera.anchor = Anchor::Home;
                }
            }
            TeachCommand::GoOn if self.session.is_busy() => {}
            TeachCommand::GoOn => {
                let next = presenter::go_on(&mut self.session, self.tools.lesson.as_ref());
                next.into_iter().for_each(|command| self.carry_out(command, outcome));
            }
            TeachCommand::GoBack => {
                self.carry_out(presenter::go_back(&self.session, self.tools.lesson.as_ref()), outcome)
            }
        }
    }

    pub(super) fn can_make_exercise(&self) -> bool {
        self.tools.lesson.is_none() && exercise::can_be_made(&self.session)
    }

    pub(super) fn lesson_task(&self) -> Option<LessonTask> {
        let (_, page) = self.tools.lesson.as_ref().filter(|_| !self.tools.presenter.is_on)?.page(&self.session);
        if page.is_sandbox { Some(LessonTask::Sandbox) } else { page.is_exercise().then_some(LessonTask::Exercise) }
    }

    /// Objects are wired by dragging where a lesson's step lets them be changed.
    pub(super) fn offers_plug(&self) -> bool {
        self.lesson_task().is_some()
    }

    /// Only a bundled lesson goes by its plain name, so that no other can mark it as done.
    pub(super) fn lesson_progress(&self) -> Option<LessonProgress> {
        let Origin { place, file, hash, lesson, .. } = &self.files.origin;
        let name = match place {
            _ if !lesson.is_empty() => format!("exercise {}", identity::hash(lesson.as_bytes())),
            Place::Example { .. } => path::stem(file).to_owned(),
            _ => format!("{} {hash}", path::stem(file)),
        };
        Some(self.tools.lesson.as_ref()?.progress(&self.session, &name))
    }

    fn exercise_text(&self) -> Result<String, String> {
        let source = &self.files.source;
        let name = source.level.as_ref().map(|name| format!(" | {name}")).unwrap_or_default();
        // The lesson goes beside the level's file, or beside the archive that holds it.
        let outer = path::archive(&source.file).unwrap_or(&source.file);
        let file = &source.file[outer.len() - path::file_name(outer).len()..];
        self.tools.exercise.text(&self.session, &format!("{file}{name}"))
    }

    /// The exercise's text, once it has been played as a student would get it.
    fn checked_exercise(&self) -> Result<String, String> {
        let text = self.exercise_text()?;
        let lesson = parse_lesson(self.files.games, LINKED_LESSON, &text, &mut drop).map_err(|error| error.message)?;
        let unread = lesson.errors.first().map(|error| error.says.clone());
        let Provenance { games, source, origin, .. } = &self.files;
        let (source, origin) = (source.clone(), origin.clone());
        let files = Provenance {
            games: *games,
            source,
            origin,
            packed_files: PackedFiles::default(),
            used: Vec::new(),
            art: Vec::new(),
        };
        let student =
            Self::new(self.session.edits.original(), Some(lesson), files, self.session.camera.viewport.into());
        match unread.or_else(|| student.tools.lesson.as_ref()?.first_fault(&student.session)) {
            Some(fault) => Err(format!("This cannot be an exercise yet: {fault}.")),
            None => Ok(text),
        }
    }

    /// Given a link to the open level, the link to the exercise that is being made of it.
    pub fn exercise_link(&self, Link { origin, packed_files, level, .. }: Link) -> Option<Link> {
        let lesson = pack(self.exercise_text().ok()?.as_bytes());
        Some(Link { packed_files, level, ..Link::to(Origin { lesson, ..origin }) })
    }

    pub fn saved(&self, what: Saved, tree: &FileTree) -> Result<Download, Diagnostic> {
        match what {
            Saved::Level => self.saved_level(tree),
            Saved::Exercise => self.saved_exercise(tree),
        }
    }

    /// A lesson opens only beside its level. Unless that is one file that the user has, both are put in a zip.
    fn saved_exercise(&self, tree: &FileTree) -> Result<Download, Diagnostic> {
        let Provenance { source, origin, used, .. } = &self.files;
        let failure = |cause: String| Diagnostic::error(&source.file, cause);
        let (text, file_name) = (self.checked_exercise().map_err(failure)?, self.file_name(&format!(".{EXTENSION}")));
        if origin.place == Place::Local && used.len() <= 1 || path::archive(&source.file).is_some() {
            return Ok(Download { file_name, bytes: text.into_bytes() });
        }
        let lesson = path::beside(&source.file, &file_name);
        let level = used.iter().filter_map(|path| Some((path.as_str(), tree.supplied(path)?)));
        let files = Vec::from_iter(level.chain([(lesson.as_str(), text.as_bytes())]));
        let bytes = zipped(&files).map_err(|error| failure(error.to_string()))?;
        Ok(Download { file_name: self.file_name("-exercise.zip"), bytes })
    }

    /// The level's file with the user's edits, or a zip of it with the files that it uses.
    fn saved_level(&self, tree: &FileTree) -> Result<Download, Diagnostic> {
        let own = self.tools.lesson.as_ref().filter(|_| self.files.origin.lesson.is_empty());
        let file = own.map_or(&self.files.source.file, |tool| &tool.lesson.level_file);
        let failure = |cause: String| Diagnostic::error(file, cause);
        let used = Vec::from_iter(self.files.used.iter().filter(|path| !path::has_extension(path, EXTENSION)));
        let file = used.iter().find(|path| path.eq_ignore_ascii_case(file)).map_or(file, |path| *path);
        let (editor, bytes) =
            self.session.scene.editor().zip(tree.supplied(file)).ok_or_else(|| failure("it is not at hand".into()))?;
        let text = editor.rewrite(&self.session.view(), &xml::decode(bytes)).map_err(failure)?;
        if used.len() <= 1 {
            return Ok(Download { file_name: path::file_name(file).to_owned(), bytes: text.into_bytes() });
        }
        let content = |path: &String| if path == file { Some(text.as_bytes()) } else { tree.supplied(path) };
        let files = Vec::from_iter(used.into_iter().filter_map(|path| Some((path.as_str(), content(path)?))));
        let bytes = zipped(&files).map_err(|error| failure(error.to_string()))?;
        Ok(Download { file_name: format!("{}.zip", path::stem(file)), bytes })
    }
}

fn zipped(files: &[(&str, &[u8])]) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
