//! What the inspector says of the floor under a point, as the game finds it.

use levelscope_render::space::Vec3;
use levelscope_scene::sheet::{Block, Control, Glyph, Item, Row};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::view::View;
use levelscope_scene::{Command, text};

use super::mario::point_rows;
use super::surfaces::type_name;
use crate::area_view::AreaView;
use crate::limits::SM64_COORDINATE;
use crate::model::{Collision, Family, Floor, REACH, Surface, SurfaceClass, angles};
use crate::requests::Request;
use crate::rules::place_mario;
use crate::settings::{PROBE, Position, Probe};
use crate::words::{code, height, muted, number, vector};

pub const PANEL: &str = "solidity";
const TRIANGLE: &str = "M2.5 12.5l11-1.5-6-8z";
const MOST_FLOORS: usize = 20;
/// The most triangles of objects' own collision to test.
const MOST_TRIED: usize = 50_000;

pub fn probe_at(view: &View<'_>, point: [f32; 3]) -> Command {
    PROBE.set(Some(Probe { point: Position(point.map(|part| part as i32)), spot: view.spot }))
}

/// The point to examine. After a click on the plan, it is on the floor shown there.
pub fn probe(shown: &AreaView<'_>) -> Option<[f32; 3]> {
    let view = shown.view;
    let spot = shown.view.spot?;
    let chosen = view.get(&PROBE).filter(|probe| probe.spot == view.spot);
    let on_plan = || [spot.x as f32, shown.visible_floor(spot).map_or(0.0, |(_, height)| height.ceil()), spot.y as f32];
    Some(chosen.map_or_else(on_plan, |probe| probe.point.0.map(|part| part as f32)))
}

/// The surface that a point lies in.
pub fn surface_at(shown: &AreaView<'_>, point: [f32; 3]) -> Option<usize> {
    const NEAR: f32 = 4.0;
    shown.area().collision.as_ref()?.surfaces().iter().position(|surface| {
        let corners = surface.points().map(Vec3::from);
        let normal = Vec3::from(surface.normal);
        let point = Vec3::from(point);
        let is_inside =
            |side: usize| (corners[(side + 1) % 3] - corners[side]).cross(point - corners[side]).dot(normal) >= 0.0;
        (point - corners[0]).dot(normal).abs() < NEAR && (0..3).all(is_inside)
    })
}

fn type_of(shown: &AreaView<'_>, surface: &Surface) -> String {
    shown.level().names.symbol(Family::Surface, surface.kind)
}

pub fn tip(shown: &AreaView<'_>, point: [f32; 3], surface: Option<usize>) -> String {
    let surface = surface.zip(shown.area().collision.as_ref()).map(|(index, collision)| &collision.surfaces()[index]);
    let what = surface.map(|surface| format!("{}, {} · ", surface.class, type_of(shown, surface)));
    what.unwrap_or_default() + &vector(point.map(f32::round))
}

/// A few words for the closed fold.
pub fn summary(shown: &AreaView<'_>, point: [f32; 3]) -> String {
    let floor = shown.level().find_floor(shown.area(), point);
    if floor.surface.is_some() { format!("Floor at {}", number(floor.height)) } else { "No floor".into() }
}

pub fn sheet(shown: &AreaView<'_>) -> Vec<Block> {
    let Some(point @ [x, _, z]) = probe(shown) else { return Vec::new() };
    let level = shown.level();
    let area = shown.area();
    let floor = level.find_floor(area, point);
    let found = floor.surface.zip(area.collision.as_ref());
    let aside = format!("x {}, z {}", x.round(), z.round());
    let surface = found.map(|(index, collision)| &collision.surfaces()[index]);
    let mut blocks = vec![Block::Title { text: "Solidity here".into(), aside, glyph: Some(Glyph::plain(TRIANGLE)) }];
    let mut rows = vec![Row::new("Ground", summary(shown, point))];
    rows.extend(surface.into_iter().flat_map(|surface| answer(shown, surface)));
    if found.is_none() {
        let is_outside = x.abs().max(z.abs()) >= level.engine.boundary as f32;
        let why = if is_outside {
            format!("The point is {} or more from the origin.", level.engine.boundary)
        } else {
            "Mario would be out of bounds here.".into()
        };
        blocks.push(Block::paragraph(format!("{why} The game gives the height {}.", floor.height)));
    }
    rows.extend(level.water_level(area, x, z).map(|water| Row::new("Water level", water.to_string())));
    blocks.insert(1, Block::Rows { rows });
    if let Some((object, top)) = object_floor(shown, point).filter(|&(_, top)| top > floor.height) {
        let rest = format!(
            " has a floor here at {}. The game takes that one while its C code loads its collision.",
            number(top)
        );
        blocks.push(Block::Callout { tone: Tone::Muted, text: text![shown.mention(object), rest] });
    }
    let controls = vec![Control::button("Put Mario here", Command::act(place_mario(point)))];
    blocks.push(Block::Controls { controls });
    if let Some((index, collision)) = found {
        let rows = describe(shown, collision, index);
        blocks.push(Block::folded("Triangle", vec![Block::Rows { rows }]).summarised(format!("Number {index}")));
    }
    let rows = point_rows(shown, point, |axis| Request::ProbeAlong { axis });
    blocks.push(Block::folded("The point", vec![Block::Rows { rows }]).summarised("Edit to look elsewhere"));
    blocks.extend(area.collision.as_ref().and_then(|collision| search(shown, collision, point, floor)));
    blocks
}

fn answer(shown: &AreaView<'_>, surface: &Surface) -> [Row; 2] {
    let [x, up, z] = surface.normal;
    let slope = angles::to_degrees(angles::yaw_of((x * x + z * z).sqrt(), up));
    [
        Row::new("Type", type_name(shown, surface.kind)).raw(format!("{:#X}", surface.kind)),
        Row::new("Surface", if slope < 0.05 { "Level".into() } else { format!("Slopes {slope:.1}°") }),
    ]
}

fn describe(shown: &AreaView<'_>, collision: &Collision, index: usize) -> Vec<Row> {
    let surface = &collision.surfaces()[index];
    let mut rows = vec![
        Row::new("Symbol", code(type_of(shown, surface))),
        Row::new("Normal", vector(surface.normal)),
        Row::new("Placed at", code(format!("{}:{}", collision.file, surface.line))),
        Row::new("Corners", surface.points().map(|corner| format!("({})", vector(corner))).join(" ")),
    ];
    rows.extend((surface.room != 0).then(|| Row::new("Room", surface.room.to_string())));
    rows.extend((surface.force != 0).then(|| Row::new("Force", format!("{:#06X}", surface.force))));
    rows
}

/// Lists the floors at the point's x and z, if that adds anything to the floor that was found.
fn search(shown: &AreaView<'_>, collision: &Collision, [x, y, z]: [f32; 3], found: Floor) -> Option<Block> {
    let item = |(index, top): (usize, f32)| {
        let verdict = match () {
            () if found.surface == Some(index) => Text::toned(Tone::Good, " taken"),
            () if top > y + REACH => muted(format!(" more than {REACH} above the point")),
            () if top > found.height => Text::toned(Tone::Warning, " higher, but passed over"),
            () => Text::default(),
        };
        let command = probe_at(shown.view, [x, top.ceil(), z]);
        Item::new(text![
            Text::link(height(top), command),
            " ",
            code(type_of(shown, &collision.surfaces()[index])),
            verdict
        ])
    };
    let items: Vec<Item> = collision.floors_at(x as i32, z as i32).take(MOST_FLOORS).map(item).collect();
    let rule = match shown.level().engine.takes_highest_floor {
        true => "This engine takes the highest floor within reach.",
        false => {
            "The game tries them in this order, by the height of their first corners, and takes the first within reach."
        }
    };
    let count = items.len();
    let fold = Block::folded("Floors here", vec![Block::List { items }, Block::hint(rule)]);
    (count > usize::from(found.surface.is_some())).then(|| fold.summarised(count.to_string()))
}

/// The highest floor of an object's own collision that is within reach of a point.
fn object_floor(shown: &AreaView<'_>, [x, y, z]: [f32; 3]) -> Option<(usize, f32)> {
    let mut found = Vec::new();
    let mut left = MOST_TRIED;
    for index in (0..shown.state.objects.len()).filter(|&index| shown.state.objects[index].is_here()) {
        let Some((mesh, thing)) = shown.mesh(index).zip(shown.thing(levelscope_level::ObjectId::object(index as u32)))
        else {
            continue;
        };
        let place = thing.placer();
        let surfaces = &mesh.surfaces()[..left.min(mesh.surfaces().len())];
        left -= surfaces.len();
        let most = SM64_COORDINATE as f32;
        let placed = surfaces
            .iter()
            .map(|surface| surface.points().map(|corner| place(corner).map(|part| part.clamp(-most, most) as i32)));
        let floors = placed.filter_map(|corners| Surface::new(0, corners, shown.level().engine));
        let tops = floors
            .filter(|floor| floor.class == SurfaceClass::Floor)
            .filter_map(|floor| floor.height_at(x as i32, z as i32));
        found.extend(tops.filter(|&top| top <= y + REACH).map(|top| (index, top)));
    }
    found.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))
}
