//! Making the link to the present view, and showing the view of a link.

use levelscope_run::playback::{Playback, Position};
use levelscope_scene::setting::{Role, Scope};

use super::Viewer;
use crate::camera::Anchor;
use crate::camera::plan::{aim, select_and_show, show_shared};
use crate::camera::space::restore_eye;
use crate::link::RunnerLink;
use crate::tools::lesson::PAGE;
use crate::tools::tests::set_expectations;
use crate::viewer::Session;
use crate::{Link, PackedFiles, RunInputs};

impl Viewer {
    /// Records that the files came from the source named by the link that has just been opened.
    pub fn supplied_as(&mut self, link: &Link) {
        self.files.origin.place = link.origin.place.clone();
        self.files.packed_files = link.packed_files.clone();
        if !self.files.origin.place.can_change() {
            self.files.origin.sum.clear();
        }
    }

    pub fn link(&self) -> Link {
        let seen = self.session.camera.lens().uncovered();
        // Rounded inwards, so that the same screen keeps the same camera.
        let area = Some(seen.trunc()).filter(|area| area.area() > 0.0 && !self.session.camera.space.wanted);
        Link { area, packed_files: self.files.packed_files.clone(), ..self.link_without_files() }
    }

    pub(super) fn link_without_files(&self) -> Link {
        let changed = self
            .session
            .layers()
            .into_iter()
            .filter(|layer| self.session.shown.layers.contains(layer.id) != layer.on_at_first);
        let playback = self.session.playback();
        Link {
            origin: self.files.origin.clone(),
            packed_files: PackedFiles::default(),
            level: self.files.source.level.clone(),
            camera: Some(self.session.camera.plan),
            area: None,
            eye: self.session.camera.space.eye.filter(|_| self.session.camera.space.wanted),
            walk: self.session.camera.walk,
            layers: changed.map(|layer| (layer.id.to_owned(), !layer.on_at_first)).collect(),
            selection: self.session.shown.selection,
            channel: self.session.shown.channel,
            spot: self.session.shown.spot,
            options: self
                .session
                .shown
                .options
                .clone()
                .into_iter()
                .filter(|(key, _)| self.session.declared.scope(key) != Scope::Draft)
                .collect(),
            pins: self.session.pins.clone(),
            position: playback.map_or(Position::START, |playback| playback.destination()),
            runner: self.session.script().map(|script| RunnerLink { script, frame: self.session.runner_frame() }),
            inputs: RunInputs {
                settings: self.session.run.settings.clone(),
                actions: self.session.actions().to_vec(),
                edits: self.session.edits.list.clone(),
                expect: self.session.expectations.clone(),
            },
        }
    }

    /// The link with its shorthand settings replaced by the actions and the step that they stand for.
    pub(super) fn expand_shorthands(&self, link: &Link) -> Link {
        let mut link = link.clone();
        let (actions, position) = self.session.take_shorthands(&mut link.options);
        link.inputs.actions = actions.unwrap_or(link.inputs.actions);
        link.position = position.unwrap_or(link.position);
        link
    }

    /// Like [`Self::restore`], for a link whose differences do not affect the run.
    pub(super) fn restore_notes(&mut self, link: &Link) {
        let session = &mut self.session;
        for role in [Role::Breakpoints, Role::Expectations] {
            session.declared.copy(role, &link.options, &mut session.shown.options);
        }
        session.pins.clone_from(&link.pins);
        set_expectations(session, link.inputs.expect.clone());
        session.apply_settings();
        self.tell_tools();
    }

    pub(super) fn restore(&mut self, link: &Link) {
        let mut link = self.expand_shorthands(link);
        let session = &mut self.session;
        match &self.tools.lesson {
            // A link without a camera adds to the lesson page's view. A link with one holds the whole view.
            Some(lesson) if link.camera.is_none() => {
                lesson.turn_to(session, PAGE.get(&link.options).unwrap_or(1));
                if link.inputs.actions.is_empty() && link.position == Position::START {
                    link.inputs.actions = session.actions().to_vec();
                    link.position = session.playback().map_or(Position::START, Playback::destination);
                }
            }
            _ => session.clear_view(),
        }
        restore_view(session, &link);
        session.run.settings = link.inputs.settings.clone();
        session.replace_edits(&link.inputs.edits);
        set_expectations(session, link.inputs.expect.clone());
        session.begin(link.inputs.actions.clone(), link.script().cloned());
        session.run.playback.iter_mut().for_each(|playback| playback.seek(link.position));
        self.tools.runner.restore_frame(session, &link);
        restore_cameras(session, &link);
        self.tell_tools();
    }
}

fn restore_view(session: &mut Session, link: &Link) {
    link.layers.iter().for_each(|(layer, &on)| session.set_layer(layer.clone(), on));
    session.pins.clone_from(&link.pins);
    let shown = &mut session.shown;
    shown.options.extend(link.options.clone());
    shown.spot = link.spot.or(shown.spot);
    if link.selection.is_some() || link.channel.is_some() {
        shown.selection = link.selection;
        shown.channel = link.channel;
    }
}

fn restore_cameras(session: &mut Session, link: &Link) {
    restore_eye(session, link.eye, link.camera.is_some());
    session.camera.walk = None;
    if link.walk.is_some() && session.scene.walkable().is_some() {
        session.camera.watch_walk(link.walk);
    }
    let home = session.camera.plan;
    match (link.camera, link.selection) {
        (Some(camera), _) => aim(session, camera),
        (None, Some(object)) if link.eye.is_none() => select_and_show(session, object),
        (None, _) => {}
    }
    if let Some((camera, area)) = link.camera.zip(link.area) {
        session.camera.anchor = Anchor::Shared(camera, area);
        show_shared(session, camera, area);
    } else if link.camera.is_some() || session.camera.plan != home {
        session.camera.anchor = Anchor::Centre;
    }
}
