//! What an object's placement, script and C code say of how it is drawn.

use std::collections::BTreeMap;

use levelscope_render::space::Mat4;

use super::geo::{Call, Layer, Layout, Subject};
use super::library::Library;
use super::pose::Pose;
use crate::loader::c::{Follow, calls};
use crate::loader::script::{SHARED, loaded_model};
use crate::model::{Figure, Level, Look, ModelSource, Op, Place};

/// The script that loads the models which every level has.
const MAIN_SCRIPT: &str = "level_main_scripts_entry";
/// The scales of a regular, a huge and a tiny Goomba.
const GOOMBA_SCALES: [f32; 3] = [1.5, 3.5, 0.5];

/// What is loaded under each model number while the level is played.
pub fn models(library: &mut Library<'_, '_>, level: &Level) -> BTreeMap<i64, ModelSource> {
    let source = &mut library.source;
    if !source.is_mod {
        source.read_if_there(SHARED, Follow::Nothing);
        source.passed_over.clear();
    }
    let main = source.declaration(MAIN_SCRIPT);
    let loads = main.iter().flat_map(|main| calls(&main.body)).filter(|call| call.name.text.starts_with("LOAD_MODEL"));
    loads.filter_map(|call| loaded_model(source, &call)).chain(level.art_sources.models.clone()).collect()
}

/// The names and arguments of a behaviour's commands, up to the end of its first loop.
fn script<'l>(level: &'l Level, behaviour: &str) -> impl Iterator<Item = (&'l str, Vec<&'l str>)> {
    let scripts = &level.scripts;
    let reached = scripts.find(behaviour).map(|behaviour| scripts.reach(behaviour)).unwrap_or_default();
    let first = reached.into_iter().map(|address| &scripts.instructions[address]);
    first.take_while(|instruction| instruction.op != Op::EndLoop).filter_map(|instruction| instruction.call())
}

/// The looks of the objects that a behaviour's script spawns.
pub fn children(level: &Level, parent: &Look) -> impl Iterator<Item = Look> {
    script(level, &parent.behaviour).filter_map(|(name, arguments)| match arguments[..] {
        [.., model, behaviour] if name.starts_with("SPAWN_") => Some(Look::new(model, behaviour, 0)),
        _ => None,
    })
}

/// The display lists of a look, and its figure so far. `None` for an object that is not drawn.
pub fn resolve(
    library: &mut Library<'_, '_>,
    level: &Level,
    models: &BTreeMap<i64, ModelSource>,
    look: &Look,
) -> Option<(Layout, Figure)> {
    let mut model = library.source.constant(&look.model);
    let (mut figure, mut case, mut is_billboard) = (Figure::default(), 0, false);
    let (mut animations, mut animation) = (None, 0);
    for (name, arguments) in script(level, &look.behaviour) {
        let mut number = |text: &str| library.source.constant(text);
        match (name, &arguments[..]) {
            ("DISABLE_RENDERING", _) => return None,
            ("BILLBOARD", _) => is_billboard = true,
            ("SET_MODEL", [own]) => model = number(own),
            ("LOAD_ANIMATIONS", [_, table]) => animations = Some(table.trim_start_matches('&')),
            ("ANIMATE", [index]) => animation = number(index).unwrap_or(0) as usize,
            ("SET_INT", ["oAnimState", value]) => case = number(value).unwrap_or(0).max(0) as usize,
            ("SET_FLOAT", ["oGraphYOffset", value]) => figure.lift = number(value).unwrap_or(0) as f32,
            _ => {}
        }
    }
    let natives = level.scripts.find(&look.behaviour).map(|own| level.scripts.natives_of(own)).unwrap_or_default();
    figure.scale = natives.into_iter().find_map(|native| level.scripts.natives[native].scale);
    match &*look.behaviour {
        Look::GOOMBA => figure.scale = GOOMBA_SCALES.get(usize::from(look.variant)).copied(),
        Look::BOX => case = look.variant.into(),
        _ => {}
    }

    let model = models.get(&model?)?;
    if let Some(layer) = &model.layer {
        let call = Call {
            list: model.symbol.clone(),
            layer: Layer::named(layer),
            placement: Mat4::IDENTITY,
            pivot: is_billboard.then(Default::default),
            place: model.place.clone(),
        };
        return Some((Layout { calls: vec![call], ..Layout::default() }, figure));
    }
    // An actor's animations are kept beside its geo layout.
    let geo = library.find(&model.symbol, super::library::Kind::Layout, &model.place)?;
    let beside: Place = library.source.place(&geo.name);
    let pose = animations.and_then(|table| Pose::read(library, table, animation, &beside)).unwrap_or_default();
    Some((Layout::read(library, model, &Subject::Object { case, is_billboard, pose }), figure))
}
