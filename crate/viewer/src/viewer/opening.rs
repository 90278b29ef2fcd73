//! Opening a level, afresh or from a link. The page does it in slices, and everything else in one go.

use levelscope_files::tree::{FileTree, Loaded};
use levelscope_level::slices::{Progress, Task, at_once};
use levelscope_level::{Diagnostic, limits};
use levelscope_render::{Clock, Viewport};
use levelscope_scene::{LevelEntry, LevelRef};

use super::provenance::Provenance;
use super::{Supply, Viewer};
use crate::lesson::reader::parse_lesson;
use crate::origin::identity;
use crate::packing::unpack;
use crate::{Games, Level, Link, Origin, PackedFiles, Place};

const OTHER_VERSION: &str = "this is not the version that the link was made from, so the view and the run may differ";

/// What errors call a lesson that has no file.
pub(super) const LINKED_LESSON: &str = "The lesson in the link";

/// The shares of an opening that are done when the files have been read, and when the scene has been built.
const READ: f32 = 0.45;
const BUILT: f32 = 0.9;

pub enum Request {
    /// A level of the user's files, or of the bundled example of that name.
    Level {
        source: LevelRef,
        example: Option<String>,
    },
    Link(Box<Link>),
}

/// What the host has to say about a level that it opens.
#[derive(Clone, Copy)]
pub struct Host {
    pub viewport: Viewport,
    /// In the page a new run has physics, and the way through is looked for unasked. Scripts and lessons get neither.
    pub is_page: bool,
}

impl From<Viewport> for Host {
    fn from(viewport: Viewport) -> Self {
        Self { viewport, is_page: false }
    }
}

impl Viewer {
    pub fn open(games: Games, tree: &FileTree, request: &Request, host: impl Into<Host>) -> Loaded<Self> {
        at_once(async |progress| Self::open_in_slices(games, tree, request, host.into(), progress).await)
    }

    /// As [`Viewer::open`], for files that come from `supply`. The viewer leaves its checks to [`Viewer::advance`].
    pub fn opening(games: Games, tree: FileTree, supply: Supply, request: Request, host: Host) -> Task<Loaded<Self>> {
        Task::new(async move |progress: Progress| {
            let mut opened = Self::open_in_slices(games, &tree, &request, host, progress.clone()).await;
            let Ok(viewer) = &mut opened.value else { return opened };
            viewer.tools.problems.checks.defer();
            progress.pause().await;
            match &request {
                Request::Link(link) if link.origin.place == supply.place => viewer.supplied_as(link),
                _ => viewer.supplied_in_slices(&tree, &supply, progress.part(BUILT, 1.0)).await,
            }
            viewer.prepare(progress.part(BUILT, 1.0)).await;
            opened
        })
    }

    /// Reads the art that the level opened without. Give the result to [`Viewer::take_art`] once it needs no files.
    pub fn loading_art(&self, tree: FileTree) -> Task<Loaded<()>> {
        let scene = self.session.edits.original();
        Task::new(async move |progress: Progress| {
            let mut reader = tree.reader();
            scene.load_art(&mut reader, progress).await;
            reader.finish(Ok(()))
        })
    }

    /// Notes the art's files and problems. The view and the run stay as they are.
    pub fn take_art(&mut self, mut used: Vec<String>, mut diagnostics: Vec<Diagnostic>) {
        used.retain(|file| !self.files.used.contains(file));
        self.files.art = used;
        let known = &mut self.tools.problems.diagnostics;
        diagnostics.retain(|diagnostic| !known.contains(diagnostic));
        known.append(&mut diagnostics);
    }

    /// Scenes keep much of what they work out when first asked. Asking for each part now spreads that over slices.
    async fn prepare(&self, progress: Progress) {
        let session = &self.session;
        let steps: [&dyn Fn(); 5] = [
            &|| drop(session.scene.wiring().map(|wiring| wiring.circuit())),
            &|| _ = session.wires(),
            &|| drop(self.status()),
            &|| drop(self.paint_within(Clock::run_out())),
            &|| drop(session.scene.overview(&session.view())),
        ];
        for (index, step) in steps.iter().enumerate() {
            step();
            progress.after(index + 1, steps.len()).await;
        }
    }

    async fn open_in_slices(
        games: Games,
        tree: &FileTree,
        request: &Request,
        host: Host,
        progress: Progress,
    ) -> Loaded<Self> {
        let link = match request {
            Request::Level { source, example } => {
                return Self::open_level(games, tree, source, example.clone(), "", host, &progress)
                    .await
                    .map(Self::arranged);
            }
            Request::Link(link) => link,
        };
        let Origin { place, file, hash, lesson, .. } = &link.origin;
        let file = if file.is_empty() {
            let first = |levels: Vec<LevelEntry>| levels.first().map(|entry| entry.variants[0].source.file.clone());
            games.list_levels(tree).map(|levels| first(levels).unwrap_or_default())
        } else {
            tree.load(|reader| identity::find(reader, file, hash))
        };
        let example = if let Place::Example { name } = place { Some(name.clone()) } else { None };
        let open = async |file| {
            let source = LevelRef { file, level: link.level.clone() };
            Self::open_level(games, tree, &source, example, lesson, host, &progress).await
        };
        let opened = file.then_in_slices(open).await;
        progress.pause().await;
        opened.map(|mut viewer| {
            viewer.arrive_by(link);
            viewer
        })
    }

    fn arrive_by(&mut self, link: &Link) {
        if self.files.origin.differs_from(&link.origin) {
            self.tools.problems.diagnostics.insert(0, Diagnostic::warning(&self.files.source.file, OTHER_VERSION));
        }
        let mut link = link.clone();
        link.inputs.settings.physics |= self.session.run.settings.physics && link.leaves_run_open();
        self.restore(&link);
        self.session.shown.pin = (!link.pins.is_empty()).then_some(0);
        self.is_shared_view = link.camera.is_some() || link.eye.is_some();
    }

    /// With the settings that suit the level to the screen.
    fn arranged(mut self) -> Self {
        let viewport = self.session.camera.viewport;
        let options = self.session.scene.opening_options(viewport.uncovered().size());
        if !options.is_empty() {
            self.session.shown.options.extend(options);
            self.resize(viewport);
        }
        self
    }

    async fn open_level(
        games: Games,
        tree: &FileTree,
        source: &LevelRef,
        example: Option<String>,
        packed_lesson: &str,
        host: Host,
        progress: &Progress,
    ) -> Loaded<Self> {
        let loaded = games.load_level_in_slices(tree, source, progress.part(0.0, READ)).await;
        let mut diagnostics = loaded.diagnostics.clone();
        let linked_lesson =
            unpack(packed_lesson, limits::LESSON_BYTES).filter(|text| !text.is_empty()).and_then(|text| {
                let read = parse_lesson(games, LINKED_LESSON, &String::from_utf8_lossy(&text), &mut |error| {
                    diagnostics.push(error)
                });
                read.map_err(|error| diagnostics.push(error)).ok()
            });
        let mut used = loaded.used.clone();
        used.sort();
        used.dedup();
        let show = async |mut level: Level| {
            progress.reach(READ).await;
            let is_many = used.len() > 1 && !level.stands_alone();
            let contents = used.iter().filter_map(|path| tree.supplied(path));
            let origin = Origin {
                place: example.map_or(Place::Local, |name| Place::Example { name }),
                file: source.file.clone(),
                hash: tree.supplied(&source.file).map(identity::hash).unwrap_or_default(),
                sum: if is_many { identity::sum(contents) } else { String::new() },
                lesson: packed_lesson.to_owned(),
            };
            let files = Provenance {
                games,
                source: source.clone(),
                origin,
                packed_files: PackedFiles::default(),
                used,
                art: Vec::new(),
            };
            let lesson = linked_lesson.or(level.lesson.take());
            progress.pause().await;
            let scene = level.into_scene_in_slices(progress.part(READ, BUILT)).await;
            progress.reach(BUILT).await;
            let mut viewer = Self::new(scene.into(), lesson, files, host);
            viewer.tools.problems.diagnostics = diagnostics;
            Loaded::of(viewer)
        };
        loaded.then_in_slices(show).await
    }
}
