//! Opening a level, afresh or from a link, and making the link to the present view.

use levelscope_files::tree::{FileTree, Loaded};
use levelscope_level::Diagnostic;
use levelscope_render::Viewport;
use levelscope_run::playback::Position;
use levelscope_scene::{LevelEntry, LevelRef};

use super::{Anchor, Viewer};
use crate::Games;
use crate::link::{Link, RunInputs};
use crate::options::Scope;
use crate::origin::{Origin, Parcel, Place, identity};

const OTHER_VERSION: &str = "this is not the version that the link was made from, so the view and the run may differ";

pub enum Request {
    /// A level of the user's files, or of the bundled example of that name.
    Level {
        source: LevelRef,
        example: Option<String>,
    },
    Link(Box<Link>),
}

impl Viewer {
    pub fn open(games: Games, tree: &FileTree, request: &Request, viewport: Viewport) -> Loaded<Self> {
        let link = match request {
            Request::Level { source, example } => {
                return Self::open_level(games, tree, source, example.clone(), viewport);
            }
            Request::Link(link) => link,
        };
        let Origin { place, file, hash, .. } = &link.origin;
        let file = if file.is_empty() {
            let first = |levels: Vec<LevelEntry>| levels.first().map(|entry| entry.variants[0].source.file.clone());
            games.list_levels(tree).map(|levels| first(levels).unwrap_or_default())
        } else {
            tree.load(|reader| identity::find(reader, file, hash))
        };
        let example = if let Place::Example { name } = place { Some(name.clone()) } else { None };
        let opened = file.then(|file| {
            Self::open_level(games, tree, &LevelRef { file, level: link.level.clone() }, example, viewport)
        });
        opened.map(|mut viewer| {
            if viewer.origin.differs_from(&link.origin) {
                viewer.diagnostics.insert(0, Diagnostic::warning(&viewer.source.file, OTHER_VERSION));
            }
            viewer.restore(link);
            viewer
        })
    }

    fn open_level(
        games: Games,
        tree: &FileTree,
        source: &LevelRef,
        example: Option<String>,
        viewport: Viewport,
    ) -> Loaded<Self> {
        let loaded = games.load_level(tree, source);
        let (diagnostics, mut used) = (loaded.diagnostics.clone(), loaded.used.clone());
        used.sort();
        used.dedup();
        loaded.map(|level| {
            let is_many = used.len() > 1 && !level.stands_alone();
            let contents = used.iter().filter_map(|path| tree.supplied(path));
            let origin = Origin {
                place: example.map_or(Place::Local, |name| Place::Example { name }),
                file: source.file.clone(),
                hash: tree.supplied(&source.file).map(identity::hash).unwrap_or_default(),
                sum: if is_many { identity::sum(contents) } else { String::new() },
            };
            Self { games, diagnostics, used, ..Self::of_level(level, source.clone(), origin, viewport) }
        })
    }

    /// Says that the files came from where the link that has just been opened says.
    pub fn supplied_as(&mut self, link: &Link) {
        self.origin.place = link.origin.place.clone();
        self.parcel = link.parcel.clone();
        if !self.origin.place.can_change() {
            self.origin.sum.clear();
        }
    }

    pub fn link(&self) -> Link {
        Link { parcel: self.parcel.clone(), ..self.link_without_files() }
    }

    pub(super) fn link_without_files(&self) -> Link {
        let changed = self.layers().into_iter().filter(|layer| self.layers.contains(layer.id) != layer.on_at_first);
        let playback = self.playback.as_ref();
        Link {
            origin: self.origin.clone(),
            parcel: Parcel::default(),
            level: self.source.level.clone(),
            camera: Some(self.camera),
            eye: self.spatial.eye.filter(|_| self.spatial.wanted),
            layers: changed.map(|layer| (layer.id.to_owned(), !layer.on_at_first)).collect(),
            selection: self.selection,
            channel: self.channel,
            spot: self.spot,
            options: self.options.clone().into_iter().filter(|(key, _)| Scope::of(key) != Scope::Draft).collect(),
            pins: self.pins.clone(),
            position: playback.map_or(Position::START, |playback| playback.destination()),
            runner: self.runner_link(),
            inputs: RunInputs {
                settings: self.settings.clone(),
                actions: playback.map(|playback| playback.actions().to_vec()).unwrap_or_default(),
                edits: self.edits.list.clone(),
                expect: self.tests.expectations.clone(),
            },
        }
    }

    /// As [`Self::restore`], for a link that differs only in what leaves the run as it is.
    pub(super) fn restore_notes(&mut self, link: &Link) {
        Scope::Breakpoints.copy(&link.options, &mut self.options);
        Scope::Tests.copy(&link.options, &mut self.options);
        self.pins.clone_from(&link.pins);
        self.tests.expectations.clone_from(&link.inputs.expect);
        self.apply_options();
        self.run_moved();
    }

    pub(super) fn restore(&mut self, link: &Link) {
        self.prepare_for_link(link);
        self.stepping.stop();
        for (layer, &on) in &link.layers {
            self.set_layer(layer.clone(), on);
        }
        self.options.extend(link.options.clone());
        self.pins = link.pins.clone();
        if link.selection.is_some() || link.channel.is_some() {
            (self.selection, self.channel) = (link.selection, link.channel);
        }
        self.spot = link.spot.or(self.spot);
        self.settings = link.inputs.settings.clone();
        self.replace_edits(&link.inputs.edits);
        self.restore_runner(link.runner.as_ref());
        self.tests.expectations.clone_from(&link.inputs.expect);
        self.tests.keep_in_bounds();
        self.restart(link.inputs.actions.clone());
        if let Some(playback) = &mut self.playback {
            playback.seek(link.position);
        }
        self.restore_runner_frame(link);
        self.restore_eye(link.eye, link.camera.is_some());
        let home = self.camera;
        match (link.camera, link.selection) {
            (Some(camera), _) => self.aim(camera),
            (None, Some(object)) if link.eye.is_none() => self.select_and_show(object),
            (None, _) => {}
        }
        if link.camera.is_some() || self.camera != home {
            self.anchor = Anchor::Centre;
        }
    }
}
