//! The picture of each class, for an object that has no tile. Each shows its state.

use std::f64::consts::TAU;

use levelscope_common::icons::{PADLOCK, PLAYER_COLOUR, colour_of, outline_of};
use levelscope_level::Field::*;
use levelscope_level::{Row, Slots};
use levelscope_render::kurbo::{Circle, Ellipse, Line};
use levelscope_render::{Colour, Point, Rect, Vec2};
use levelscope_triggers::blood::numbers::sprite;
use levelscope_triggers::devices::types;

use super::painter::{GRID, INK, Painter, polygon, polyline};
use super::way_home;
use crate::compositor::rect;
use crate::model::triggers::{Device, key_of};
use crate::world::body_of;

const STEEL: Colour = Colour::rgb(0x9aa6b8);
const DARK_STEEL: Colour = Colour::rgb(0x4a5468);
const WHITE: Colour = Colour::rgb(0xffffff);
const GOOD: Colour = Colour::rgb(0x4fd66a);
/// The devices' colours, by colour number starting at 1.
const PAINTS: [u32; 7] = [0xf0484f, 0x4a9bff, 0x4fd66a, 0xffd23f, 0xb277f5, 0xf5963b, 0xf2f4f8];
/// The most planks, spikes or marks on a dial that are drawn.
const MOST_PARTS: f64 = 24.0;

fn paint(number: i32) -> Colour {
    PAINTS.get((number as usize).wrapping_sub(1)).map_or(STEEL, |&hex| Colour::rgb(hex))
}

pub fn draw(painter: &mut Painter<'_>, device: &Device, row: Row<'_>) {
    let colour = paint(row[Pal]);
    let is_on = row.is(State);
    match row[Type] {
        types::DOOR => door(painter, device, row, colour),
        types::LIFT => lift(painter, device, row, colour),
        types::WALL if is_on => painter.dashes(painter.body(), colour),
        types::WALL => slab(painter, painter.body(), colour),
        types::AREA | types::SECRET => {
            painter.fill(painter.body(), colour.with_alpha(if is_on { 130 } else { 50 }));
            painter.dashes(painter.body(), colour.mix(WHITE, 0.5));
        }
        types::DISPLAY => {
            painter.solid(painter.body().to_rounded_rect(4.0), INK.mix(colour, if is_on { 0.4 } else { 0.12 }));
            painter.write(row[Data1].to_string(), Point::ZERO, colour);
        }
        sprite::DAMAGER => spikes(painter),
        _ => figure(&mut painter.on_grid(), device, row, colour),
    }
}

fn figure(painter: &mut Painter<'_>, device: &Device, row: Row<'_>, colour: Colour) {
    let is_on = row.is(State);
    let Rect { x0: left, y0: top, x1: right, y1: bottom } = painter.body();
    let base = Rect::new(left, bottom - 7.0, right, bottom).to_rounded_rect(2.0);
    match (row[Type], key_of(row)) {
        (_, Some(number)) => key(painter, paint(number)),
        (sprite::TOGGLE_SWITCH, _) => {
            let knob = (if is_on { 7.0 } else { -7.0 }, top + 4.5);
            painter.rod(Line::new((0.0, bottom - 4.0), knob), 2.2, STEEL);
            painter.solid(base, DARK_STEEL);
            painter.fill(Circle::new((0.0, bottom - 3.5), 2.0), if is_on { GOOD } else { INK });
            painter.solid(Circle::new(knob, 4.5), colour);
        }
        (sprite::ONE_WAY_SWITCH, _) => {
            let cap = Rect::new(left + 3.0, if is_on { bottom - 11.0 } else { top + 5.0 }, right - 3.0, bottom - 3.0);
            painter
                .solid(cap.to_rounded_rect((6.0, 6.0, 0.0, 0.0)), if is_on { colour.mix(WHITE, 0.3) } else { colour });
            painter.line(
                Line::new((cap.x0 + 4.0, cap.y0 + 2.8), (cap.x0 + 8.0, cap.y0 + 2.8)),
                1.5,
                WHITE.with_alpha(170),
            );
            painter.solid(base, DARK_STEEL);
        }
        (sprite::COMBINATION_SWITCH, _) => dial(painter, row, colour),
        (sprite::PADLOCK, _) => {
            let reach = if is_on { -4.0 } else { 0.0 };
            painter.rod(polyline([(-5.0, 0.0), (-5.0, reach - 7.0), (5.0, reach - 7.0), (5.0, reach)]), 2.2, STEEL);
            painter.solid(Rect::new(-9.0, -1.0, 9.0, 12.0).to_rounded_rect(2.5), colour);
        }
        (types::LAMP, _) => lamp(painter, is_on, colour),
        (types::EXIT, _) => {
            painter.rod(Line::new((left + 3.0, bottom), (left + 3.0, top + 1.0)), 1.6, WHITE);
            painter.solid(polygon([(left + 4.0, top + 1.0), (right, top + 7.0), (left + 4.0, top + 14.0)]), colour);
        }
        (types::MESSAGE, _) if is_on => painter.write(crate::objects::shortened(&device.text), Point::ZERO, colour),
        (sprite::IF | sprite::IF_NOT, _) => {
            let pink = colour_of(device.class.category);
            let corners = [(0.0, -14.0), (14.0, 0.0), (0.0, 14.0), (-14.0, 0.0)];
            painter.solid(polygon(corners), if is_on { GOOD } else { pink });
            painter.write(if row[Type] == sprite::IF { "IF" } else { "!IF" }.into(), Point::ZERO, WHITE);
        }
        (sprite::VELOCITY_CHANGER, _) => {
            let coil = (0..5).map(|turn| (if turn % 2 == 0 { -7.0 } else { 7.0 }, bottom - f64::from(turn) * 4.5));
            painter.rod(polyline(coil), 1.8, STEEL);
            painter.solid(Rect::new(left, top, right, top + 7.0).to_rounded_rect(3.0), colour);
        }
        _ if device.class.name == "Teleporter" => {
            for (share, alpha) in [(1.0, 110), (0.62, 200)] {
                painter.fill(Ellipse::new(Point::ZERO, (right * share, bottom * share), 0.0), colour.with_alpha(alpha));
            }
        }
        _ => {
            let own = if row.is(Pal) { colour } else { colour_of(device.class.category) };
            let (ground, mark) = if is_on { (own, INK) } else { (INK.mix(own, 0.15), own) };
            painter.solid(Rect::from_center_size(Point::ZERO, (GRID, GRID)).to_rounded_rect(6.0), ground);
            painter.icon(outline_of(device.class.category), Point::ZERO, 17.0, mark);
        }
    }
}

fn slab(painter: &mut Painter<'_>, area: Rect, colour: Colour) {
    painter.solid(area.to_rounded_rect(1.5), colour.mix(INK, 0.25));
    let inner = area.inset(-3.0);
    if inner.width() > 0.0 && inner.height() > 0.0 {
        painter.fill(inner, colour);
    }
}

fn door(painter: &mut Painter<'_>, device: &Device, row: Row<'_>, colour: Colour) {
    let body = body_of(device, row);
    let home = Vec2::from(<(f64, f64)>::from(way_home(device, row)));
    let frame = rect(device.frame(row));
    let to_pencil = home - frame.center().to_vec2();
    painter.dashes(frame + to_pencil, WHITE.with_alpha(110));
    if body.is_empty() {
        return;
    }
    let leaf = rect(body) + to_pencil;
    slab(painter, leaf, colour);
    // The bands are counted from the moving edge, so that they slide with it.
    let bands =
        (1..MOST_PARTS as u32).map(|band| leaf.y1 - f64::from(band) * 24.0 + 8.0).take_while(|&y| y > leaf.y0 + 2.0);
    bands.for_each(|y| painter.line(Line::new((leaf.x0 + 1.0, y), (leaf.x1 - 1.0, y)), 2.0, colour.mix(INK, 0.5)));
}

fn lift(painter: &mut Painter<'_>, device: &Device, row: Row<'_>, colour: Colour) {
    let [x, y] = way_home(device, row);
    let track = device.route.iter().map(|&[across, down]| (x + f64::from(across), y + f64::from(down)));
    painter.dashes(polyline(track), WHITE.with_alpha(150));
    let body = painter.body();
    painter.solid(body.to_rounded_rect(3.0), DARK_STEEL);
    painter.fill(Rect::new(body.x0 + 1.0, body.y0 + 1.0, body.x1 - 1.0, body.center().y).to_rounded_rect(2.0), colour);
}

fn spikes(painter: &mut Painter<'_>) {
    let body = painter.body();
    let count = (body.width() / 11.0).round().clamp(1.0, MOST_PARTS);
    let corner =
        |half: u32| (body.x0 + body.width() * f64::from(half) / (2.0 * count), [body.y1, body.y0][half as usize % 2]);
    painter.solid(polygon((0..=2 * count as u32).map(corner)), STEEL);
}

fn dial(painter: &mut Painter<'_>, row: Row<'_>, colour: Colour) {
    painter.solid(Circle::new(Point::ZERO, 12.0), if row.is(State) { colour } else { STEEL });
    painter.fill(Circle::new(Point::ZERO, 7.0), INK);
    let count = f64::from(row[Data3]).clamp(1.0, MOST_PARTS);
    for position in 0..count as i32 {
        let at = Vec2::from_angle(TAU * (f64::from(position) / count - 0.25)) * 9.5;
        let is_shown = position == row[Data1];
        painter.fill(Circle::new(at.to_point(), if is_shown { 2.0 } else { 1.0 }), if is_shown { WHITE } else { INK });
    }
    painter.write(row[Data1].to_string(), Point::ZERO, WHITE);
}

fn lamp(painter: &mut Painter<'_>, is_on: bool, colour: Colour) {
    let centre = Point::new(0.0, -2.0);
    for radius in [30.0, 22.0, 15.0].into_iter().filter(|_| is_on) {
        painter.fill(Circle::new(centre, radius), colour.mix(WHITE, 0.3).with_alpha(70));
    }
    painter.solid(Rect::new(-4.5, 5.0, 4.5, 12.0).to_rounded_rect(1.5), DARK_STEEL);
    painter.solid(Circle::new(centre, 9.0), if is_on { colour.mix(WHITE, 0.35) } else { colour.mix(DARK_STEEL, 0.72) });
    painter.fill(Circle::new((-3.0, -5.0), 2.0), WHITE.with_alpha(if is_on { 240 } else { 90 }));
}

fn key(painter: &mut Painter<'_>, colour: Colour) {
    painter.rod(polyline([(-2.0, 0.0), (11.0, 0.0), (11.0, 5.0), (11.0, 0.0), (6.5, 0.0), (6.5, 4.0)]), 2.6, colour);
    painter.solid(Circle::new((-6.0, 0.0), 5.5), colour);
    painter.fill(Circle::new((-6.5, 0.0), 2.0), INK);
}

/// Draws badges for the key that a device needs and for its lock.
pub fn badges(painter: &mut Painter<'_>, row: Row<'_>) {
    let corner = Point::new(painter.body().x1, painter.body().y0);
    let key = (row.is(Key) && !row.is(State))
        .then(|| (outline_of(levelscope_triggers::catalogue::Category::Key), paint(row[Key])));
    let lock = row.is(Locked).then_some((PADLOCK, paint(1)));
    for (below, (outline, colour)) in lock.into_iter().chain(key).enumerate() {
        let at = corner + (0.0, below as f64 * 18.0);
        painter.fill(Circle::new(at, 9.0), INK);
        painter.icon(outline, at, 13.0, colour);
    }
}

/// Draws the player, with the keys that it holds above its head.
pub fn player(painter: &mut Painter<'_>, row: Row<'_>) {
    let colour = if row.is(Health) { PLAYER_COLOUR } else { STEEL };
    for side in [-4.0, 4.0] {
        painter.rod(Line::new((side, 10.0), (side, 17.5)), 3.5, DARK_STEEL);
    }
    painter.solid(Rect::new(-8.0, -4.0, 8.0, 12.0).to_rounded_rect(5.0), colour.mix(INK, 0.2));
    painter.solid(Circle::new((0.0, -10.0), 8.5), colour);
    for eye in [1.0, 5.0] {
        painter.fill(Ellipse::new((eye, -10.5), (1.1, 1.9), 0.0), INK);
    }
    let held = (1..=PAINTS.len() as i32).filter(|&number| Slots::KEYS.get(number).is_some_and(|slot| row.is(slot)));
    for (place, number) in held.enumerate() {
        painter.solid(Circle::new((place as f64 * 8.0 - 6.0, -25.0), 3.0), paint(number));
    }
}
