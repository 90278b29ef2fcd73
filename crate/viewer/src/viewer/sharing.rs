//! Opening a level, afresh or from a link, and making the link to the present view.

use levelscope_formats::tree::{FileTree, Loaded};
use levelscope_render::Viewport;
use levelscope_sim::playback::Position;

use super::{Anchor, Viewer};
use crate::link::{Link, Origin, RunInputs};
use crate::{LevelRef, list_levels, load_level, origin};

pub enum Request {
    /// A level of the user's files, or of the bundled example of that name.
    Level {
        source: LevelRef,
        example: Option<String>,
    },
    Link(Box<Link>),
}

impl Viewer {
    pub fn open(tree: &FileTree, request: &Request, viewport: Viewport) -> Loaded<Self> {
        let link = match request {
            Request::Level { source, example } => return Self::open_level(tree, source, example.clone(), viewport),
            Request::Link(link) => link,
        };
        let (file, example) = match &link.origin {
            Origin::Local { file, hash } => (tree.load(|reader| origin::find(reader, file, hash)), None),
            Origin::Example { name } => {
                let first =
                    list_levels(tree).map(|levels| levels.first().map(|entry| entry.variants[0].source.file.clone()));
                (first.map(Option::unwrap_or_default), Some(name.clone()))
            }
        };
        let opened =
            file.then(|file| Self::open_level(tree, &LevelRef { file, level: link.level.clone() }, example, viewport));
        let diagnostics = opened.diagnostics.clone();
        opened.map(|mut viewer| {
            viewer.diagnostics = diagnostics;
            viewer.restore(link);
            viewer
        })
    }

    fn open_level(tree: &FileTree, source: &LevelRef, example: Option<String>, viewport: Viewport) -> Loaded<Self> {
        let origin = tree.load(|reader| match example {
            Some(name) => Ok(Origin::Example { name }),
            None => Ok(Origin::Local { file: source.file.clone(), hash: origin::hash(reader.bytes(&source.file)?) }),
        });
        let loaded = origin.then(|origin| load_level(tree, source).map(|level| (level, origin)));
        let diagnostics = loaded.diagnostics.clone();
        loaded.map(|(level, origin)| Self {
            diagnostics,
            ..Self::new(level.into_scene(), source.clone(), origin, viewport)
        })
    }

    pub fn link(&self) -> Link {
        let changed = self.layers().into_iter().filter(|layer| self.layers.contains(layer.id) != layer.on_at_first);
        let playback = self.playback.as_ref();
        Link {
            origin: self.origin.clone(),
            level: self.source.level.clone(),
            camera: Some(self.camera),
            eye: self.spatial.eye.filter(|_| self.spatial.wanted),
            layers: changed.map(|layer| (layer.id.to_owned(), !layer.on_at_first)).collect(),
            selection: self.selection,
            channel: self.channel,
            spot: self.spot,
            options: self.options.clone().into_iter().filter(|(key, _)| !key.starts_with('_')).collect(),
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

    pub(super) fn restore(&mut self, link: &Link) {
        for (layer, &on) in &link.layers {
            self.set_layer(layer.clone(), on);
        }
        self.options = link.options.clone();
        (self.selection, self.channel, self.spot) = (link.selection, link.channel, link.spot);
        self.settings = link.inputs.settings.clone();
        self.edits.add(&link.inputs.edits);
        self.scene = self.edits.scene();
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
