//! Geo layouts: trees of nodes that say which display lists are drawn, where, and in which layer.

use levelscope_render::Colour;
use levelscope_render::space::{Mat4, Quat, Vec3};

use super::library::{Kind, Library};
use super::pose::Pose;
use super::substances;
use crate::loader::c::{ANY, Command, Vocabulary, spell};
use crate::model::{ModelSource, Place, angles};

/// Of an object's levels of detail, the one for this distance is drawn.
const DISTANCE: i64 = 100;
/// A node counts as this many commands of work, for the memory that it takes.
const NODE_WORK: usize = 16;

#[rustfmt::skip]
const COMMANDS: &Vocabulary = &[
    ("GEO_OPEN_NODE", 0), ("GEO_CLOSE_NODE", 0), ("GEO_END", 0), ("GEO_RETURN", 0), ("GEO_BRANCH", 2),
    ("GEO_BRANCH_AND_LINK", 1), ("GEO_DISPLAY_LIST", 2), ("GEO_ANIMATED_PART", 5), ("GEO_BONE", 8),
    ("GEO_TRANSLATE_ROTATE", 7), ("GEO_TRANSLATE_ROTATE_WITH_DL", 8), ("GEO_TRANSLATE", 4), ("GEO_TRANSLATE_WITH_DL", 5),
    ("GEO_TRANSLATE_NODE", 4), ("GEO_TRANSLATE_NODE_WITH_DL", 5), ("GEO_ROTATE", 4), ("GEO_ROTATE_WITH_DL", 5),
    ("GEO_ROTATION_NODE", 4), ("GEO_ROTATION_NODE_WITH_DL", 5), ("GEO_ROTATE_Y", 2), ("GEO_ROTATE_Y_WITH_DL", 3),
    ("GEO_SCALE", 2), ("GEO_SCALE_WITH_DL", 3), ("GEO_BILLBOARD", 0), ("GEO_BILLBOARD_WITH_PARAMS", 4),
    ("GEO_BILLBOARD_WITH_PARAMS_AND_DL", 5), ("GEO_SWITCH_CASE", 2), ("GEO_RENDER_RANGE", 2), ("GEO_NODE_ORTHO", 1),
    ("GEO_BACKGROUND", 2), ("GEO_BACKGROUND_COLOR", 1), ("GEO_ASM", 2), ("GEO_NODE_START", ANY), ("GEO_SHADOW", ANY),
    ("GEO_CULLING_RADIUS", ANY), ("GEO_NODE_SCREEN_AREA", ANY), ("GEO_ZBUFFER", ANY), ("GEO_CAMERA", ANY),
    ("GEO_CAMERA_FRUSTUM", ANY), ("GEO_CAMERA_FRUSTUM_WITH_FUNC", ANY), ("GEO_RENDER_OBJ", ANY),
    ("GEO_HELD_OBJECT", ANY), ("GEO_ASSIGN_AS_VIEW", ANY), ("GEO_UPDATE_NODE_FLAGS", ANY), ("GEO_COPY_VIEW", ANY),
    ("GEO_COIN", 3), ("GEO_BATCH_DISPLAY_LIST", 3), ("GEO_BATCH_DISPLAY_LIST_ANIM", 4), ("GEO_BATCH_ASM", ANY),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blend {
    #[default]
    Opaque,
    /// A pixel is either there or clear.
    CutOut,
    Translucent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layer {
    pub blend: Blend,
    pub is_decal: bool,
}

impl Layer {
    /// Projects number their layers differently, so a layer or a render mode is known by the words in its name.
    pub fn named(name: &str) -> Self {
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let blend = match name {
            "5" | "6" | "7" => Blend::Translucent,
            "0" | "1" | "2" | "3" => Blend::Opaque,
            _ if has(&["TRANSPARENT", "XLU", "CLD", "SHADOW"]) => Blend::Translucent,
            _ if has(&["TEX_EDGE", "CVG_X_ALPHA"]) => Blend::CutOut,
            _ if has(&["OPA", "FORCE"]) => Blend::Opaque,
            _ => Blend::CutOut,
        };
        Self { blend, is_decal: matches!(name, "2" | "6") || has(&["_DEC"]) }
    }
}

/// A display list in its place.
#[derive(Clone)]
pub struct Call {
    pub list: String,
    pub layer: Layer,
    pub placement: Mat4,
    /// As [`crate::model::Piece::pivot`].
    pub pivot: Option<Vec3>,
    pub place: Place,
}

pub enum Subject {
    /// All of its rooms are drawn.
    Area,
    /// `case` is what its `oAnimState` switches to.
    Object { case: usize, is_billboard: bool, pose: Pose },
}

#[derive(Default)]
pub struct Layout {
    pub calls: Vec<Call>,
    pub sky: Option<Colour>,
    /// Whether C code draws flowing ground, such as lava.
    pub has_moving_ground: bool,
    /// The numbers of the paintings that C code draws, as written.
    pub paintings: Vec<Vec<crate::loader::c::Token>>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    placement: Mat4,
    pivot: Option<Vec3>,
    is_hidden: bool,
    /// For a switch, the one child that is drawn.
    case: Option<usize>,
    children: usize,
}

struct Walk<'w, 'r, 'a> {
    library: &'w mut Library<'r, 'a>,
    subject: &'w Subject,
    layout: Layout,
    /// The innermost open node, those around it, and the latest node.
    parent: Node,
    outer: Vec<Node>,
    last: Node,
    animated_parts: usize,
}

impl Layout {
    pub fn read(library: &mut Library<'_, '_>, geo: &ModelSource, subject: &Subject) -> Self {
        let pivot = matches!(subject, Subject::Object { is_billboard: true, .. }).then_some(Vec3::ZERO);
        let root = Node { pivot, ..Node::default() };
        let layout = Self::default();
        let mut walk =
            Walk { library, subject, layout, parent: root, outer: Vec::new(), last: root, animated_parts: 0 };
        walk.follow(&geo.symbol, &geo.place, 0);
        // Each room names its neighbours' lists too.
        let key = |call: &Call| {
            let numbers = (call.placement.to_cols_array(), call.pivot.unwrap_or(Vec3::NAN).to_array());
            (call.list.clone(), call.layer, numbers.0.map(f32::to_bits), numbers.1.map(f32::to_bits))
        };
        let mut seen = std::collections::BTreeSet::new();
        walk.layout.calls.retain(|call| seen.insert(key(call)));
        walk.layout.calls.sort_by_key(|call| call.layer);
        walk.layout
    }
}

/// Turned by roll, then pitch, then yaw.
fn turned(degrees: [i64; 3]) -> Mat4 {
    let axes = angles::axes(degrees.map(|degrees| angles::from_degrees(degrees as i16)));
    let [x, y, z] = axes.map(|axis| Vec3::from(axis).extend(0.0));
    Mat4::from_cols(x, y, z, Vec3::ZERO.extend(1.0))
}

fn moved(by: [i64; 3]) -> Mat4 {
    Mat4::from_translation(by.map(|part| f32::from(part as i16)).into())
}

impl Walk<'_, '_, '_> {
    fn follow(&mut self, symbol: &str, from: &Place, depth: usize) {
        let Some(commands) = self.library.commands(symbol, Kind::Layout, from, COMMANDS) else { return };
        for command in commands.iter() {
            if !self.library.may_go_on(NODE_WORK, depth, &command.name) {
                return;
            }
            match command.known() {
                "GEO_END" | "GEO_RETURN" => return,
                "GEO_OPEN_NODE" => self.outer.push(std::mem::replace(&mut self.parent, self.last)),
                "GEO_CLOSE_NODE" => {
                    self.last = self.parent;
                    self.parent = self.outer.pop().unwrap_or(self.parent);
                }
                name @ ("GEO_BRANCH" | "GEO_BRANCH_AND_LINK") => {
                    let returns = name != "GEO_BRANCH" || self.library.source.numbers(command, 0) == [1];
                    let (target, _) = self.library.pointer(&command.arguments[command.arguments.len() - 1]);
                    self.follow(&target, &self.library.source.place(&command.name), depth + 1);
                    if !returns {
                        return;
                    }
                }
                "GEO_ASSIGN_AS_VIEW" | "GEO_UPDATE_NODE_FLAGS" => {}
                name => {
                    if name.is_empty() && command.foreign().is_some() {
                        self.library.source.pass_over(command);
                    }
                    self.add_node(command);
                }
            }
        }
    }

    fn add_node(&mut self, command: &Command) {
        let parent = self.parent;
        self.parent.children += 1;
        let is_hidden = parent.is_hidden || parent.case.is_some_and(|case| case != parent.children);
        self.last = Node { is_hidden, case: None, children: 0, ..parent };
        let name = command.known();
        self.note_surroundings(command);
        if is_hidden {
            return;
        }
        let source = &mut self.library.source;
        let (mut change, mut list) = (Mat4::IDENTITY, name.ends_with("_DL").then(|| command.arguments.len() - 1));
        match name.trim_end_matches("_WITH_DL").trim_end_matches("_AND_DL") {
            "GEO_DISPLAY_LIST" | "GEO_COIN" => list = Some(1),
            "GEO_BATCH_DISPLAY_LIST" | "GEO_BATCH_DISPLAY_LIST_ANIM" => list = Some(2),
            "GEO_TRANSLATE_ROTATE" => change = moved(source.numbers(command, 1)) * turned(source.numbers(command, 4)),
            "GEO_TRANSLATE" | "GEO_TRANSLATE_NODE" => change = moved(source.numbers(command, 1)),
            "GEO_ROTATE" | "GEO_ROTATION_NODE" => change = turned(source.numbers(command, 1)),
            "GEO_ROTATE_Y" => change = turned([0, source.numbers::<1>(command, 1)[0], 0]),
            "GEO_SCALE" => change = Mat4::from_scale(Vec3::splat(source.numbers::<1>(command, 1)[0] as f32 / 65536.0)),
            "GEO_ANIMATED_PART" | "GEO_BONE" => {
                let at_rest = if name == "GEO_BONE" { source.numbers(command, 4) } else { [0; 3] };
                change = moved(source.numbers(command, 1)) * self.next_joint(at_rest);
                list = Some(command.arguments.len() - 1);
            }
            "GEO_BILLBOARD" | "GEO_BILLBOARD_WITH_PARAMS" => {
                let offset = if name == "GEO_BILLBOARD" { [0; 3] } else { source.numbers(command, 1) };
                // A billboard drops the turns and scales of the nodes above it.
                let pivot = (parent.placement * moved(offset)).transform_point3(Vec3::ZERO);
                self.last.pivot = Some(parent.pivot.unwrap_or_default() + pivot);
                self.last.placement = Mat4::IDENTITY;
            }
            "GEO_SWITCH_CASE" => self.last.case = self.case(command),
            "GEO_RENDER_RANGE" => {
                let [near, far] = source.numbers(command, 0);
                self.last.is_hidden = near > DISTANCE || far <= DISTANCE;
            }
            // What is under it is drawn flat on the screen.
            "GEO_NODE_ORTHO" => self.last.is_hidden = true,
            _ => {}
        }
        self.last.placement *= change;
        if let Some(argument) = list {
            self.layout.calls.push(Call {
                list: self.library.pointer(&command.arguments[argument]).0,
                layer: Layer::named(&spell(&command.arguments[0])),
                placement: self.last.placement,
                pivot: self.last.pivot,
                place: self.library.source.place(&command.name),
            });
        }
    }

    fn note_surroundings(&mut self, command: &Command) {
        match command.known() {
            "GEO_BACKGROUND" => self.layout.sky = Some(substances::sky(&spell(&command.arguments[0]))),
            "GEO_BACKGROUND_COLOR" => {
                let packed = self.library.source.number_if_any(&command.arguments[0]).unwrap_or(0);
                let [red, green, blue] = [11, 6, 1].map(|shift| ((packed >> shift & 31) * 255 / 31) as u8);
                // Black is only what lies outside the rooms, where the game never looks.
                self.layout.sky = (packed > 1).then_some(Colour([red, green, blue, u8::MAX]));
            }
            "GEO_ASM" if spell(&command.arguments[1]) == "geo_painting_draw" => {
                self.layout.paintings.push(command.arguments[0].clone());
            }
            "GEO_ASM" => self.layout.has_moving_ground |= spell(&command.arguments[1]).contains("movtex_draw"),
            _ => {}
        }
    }

    /// The child that a switch draws. `None` for the switch of an area's rooms.
    fn case(&self, command: &Command) -> Option<usize> {
        let function = spell(&command.arguments[1]);
        match self.subject {
            Subject::Area if function.contains("area") || function.contains("room") => None,
            Subject::Object { case, .. } if function.contains("anim_state") => {
                let count = spell(&command.arguments[0]).parse().unwrap_or(usize::MAX);
                Some(if *case < count { *case } else { 0 })
            }
            _ => Some(0),
        }
    }

    /// The pose of the next animated part. `at_rest` is in degrees.
    fn next_joint(&mut self, at_rest: [i64; 3]) -> Mat4 {
        let part = self.animated_parts;
        self.animated_parts += 1;
        let (shift, posed) = match self.subject {
            Subject::Object { pose, .. } => (pose.shift, pose.angles.get(part).copied().unwrap_or_default()),
            Subject::Area => Default::default(),
        };
        let turn = |axis: usize| {
            let angle = posed[axis].wrapping_add(angles::from_degrees(at_rest[axis] as i16));
            let (sin, cos) = (angles::sin(angle / 2), angles::cos(angle / 2));
            Quat::from_vec4((Vec3::AXES[axis] * sin).extend(cos)).normalize()
        };
        Mat4::from_rotation_translation(turn(2) * turn(1) * turn(0), if part == 0 { shift } else { Vec3::ZERO })
    }
}
