//! A level's art. It is many more files than the collision, so it is read apart, and only for a picture.
//!
//! [`geo`] walks a geo layout for its display lists, [`microcode`] runs those to faces, and [`painter`] makes meshes
//! of the faces, with the pixels of [`textures`] or a [`stand_in`].

mod combiner;
mod gbi;
mod geo;
mod library;
mod lights;
mod looks;
mod microcode;
mod painter;
mod paintings;
mod pose;
mod stand_in;
mod substances;
mod textures;
mod tiles;

use std::collections::{BTreeMap, BTreeSet};

use levelscope_files::tree::Reader;
use levelscope_level::slices::Progress;

use super::c::Source;
use super::directory;
use crate::model::{Art, Figure, Level, Look, Scenery};
use geo::{Layout, Subject};
use library::Library;
use microcode::Faces;
use painter::Painter;
use stand_in::Site;

/// `None` while files are needed. A project without art gives an empty one, and no problem.
pub async fn read_art(reader: &mut Reader<'_>, level: &Level, progress: Progress) -> Option<Art> {
    let script = &level.identity.file;
    let mut source = Source::new(reader, &directory::root_of(script, 2));
    source.stray_folder = (!directory::is_in_project(script)).then(|| directory::root_of(script, 0));
    source.is_mod = level.art_sources.is_mod;
    let names_any = level.areas.iter().filter_map(|area| area.geo.as_ref()).any(|geo| geo.symbol != "NULL");
    let library = if names_any { Library::open(source, level, progress.part(0.0, 0.3)).await } else { None };
    let Some(mut library) = library else {
        return (!reader.is_waiting()).then(Art::default);
    };

    let models = looks::models(&mut library, level);
    let wanted = wanted_looks(level);
    let mut figures = Vec::new();
    for (done, look) in wanted.iter().enumerate() {
        progress.part(0.3, 0.5).after(done, wanted.len()).await;
        if let Some((layout, figure)) = looks::resolve(&mut library, level, &models, look) {
            figures.push((look, microcode::run(&mut library, &layout, &progress).await, figure));
        }
    }
    let (mut areas, mut paintings) = (Vec::new(), BTreeMap::new());
    for (done, area) in level.areas.iter().enumerate() {
        progress.part(0.5, 0.8).after(done, level.areas.len()).await;
        let Some(geo) = &area.geo else { continue };
        let mut layout = Layout::read(&mut library, geo, &Subject::Area);
        paintings.insert(area.index, paintings::hang(&mut library, &mut layout));
        // An area is most of the work, so it waits for the last attempt.
        if !library.source.is_waiting() {
            areas.push((area, microcode::run(&mut library, &layout, &progress).await, layout));
        }
    }
    if library.source.is_waiting() {
        return None;
    }

    let all = areas.iter().map(|(_, faces, _)| faces).chain(figures.iter().map(|(_, faces, _)| faces));
    let images = textures::read_all(&mut library, all.flat_map(Faces::symbols).collect(), &progress).await?;
    let mut painter = Painter::new(level, images);
    let mut art = Art { paintings, ..Art::default() };
    for (area, faces, layout) in areas.iter().filter(|(_, faces, _)| faces.count() > 0) {
        let mut figure = painter.paint(faces, Site { area, placement: None }, Figure::default(), &progress).await;
        figure.pieces.extend(layout.has_moving_ground.then(|| stand_in::moving_ground(level, area)).flatten());
        art.areas.insert(area.index, Scenery { figure, triangles: faces.count(), sky: layout.sky });
    }
    for (look, faces, figure) in figures.into_iter().filter(|(_, faces, _)| faces.count() > 0) {
        let mut sites = level.areas.iter().flat_map(|area| area.objects.iter().map(move |own| (area, own)));
        let first = sites.find(|(_, placement)| Look::of(placement) == *look);
        let site = first
            .map_or(Site { area: &level.areas[0], placement: None }, |(area, own)| Site { area, placement: Some(own) });
        art.figures.insert(look.clone(), painter.paint(&faces, site, figure, &progress).await);
    }
    (art.textures, art.stand_ins) = painter.counts();
    Some(art)
}

/// The looks that are given a figure.
fn wanted_looks(level: &Level) -> BTreeSet<Look> {
    let placed = level.areas.iter().flat_map(|area| &area.objects).map(Look::of);
    let mut wanted = BTreeSet::from_iter(placed.chain(level.offspring_looks()));
    wanted.extend(Vec::from_iter(wanted.iter().flat_map(|look| looks::children(level, look))));
    wanted
}
