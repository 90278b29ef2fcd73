//! Our own icon and colour for each kind of object. Outlines are on the 16 by 16 icon grid.

use levelscope_render::{BezPath, Colour, Point, Vec2};
use levelscope_triggers::catalogue::Category;

pub const SWITCH_ON: &str = "M3 13h10M8 13l3-7M11.6 3a1.4 1.4 0 1 0 .01 0";
pub const PLAYER: &str = "M8 2.5a2.3 2.3 0 1 0 .01 0M3.5 13.5c0-5.5 9-5.5 9 0z";
pub const PADLOCK: &str = "M3.5 7.5h9v6h-9zM5.5 7.5v-2a2.5 2.5 0 0 1 5 0v2";
pub const PLAYER_COLOUR: Colour = Colour::rgb(0x7dffa8);

pub fn outline_of(category: Category) -> &'static str {
    use Category::*;
    match category {
        Plain => "M8 2.5l5.5 5.5-5.5 5.5-5.5-5.5z",
        Door => "M4.5 13.5v-11h7v11M2.5 13.5h11M9.3 8.2h.1",
        Lift => "M8 2.5v11M5 5.5l3-3 3 3M5 10.5l3 3 3-3",
        Mover => "M2.5 8h11M5.5 5l-3 3 3 3M10.5 5l3 3-3 3",
        Teleporter => "M8 8a1.2 1.2 0 0 1 2.4 0a2.6 2.6 0 0 1-5.2 0a4 4 0 0 1 8 0a5.3 5.3 0 0 1-8 4.6",
        Switch => "M3 13h10M8 13l-3-7M4.4 3a1.4 1.4 0 1 0 .01 0",
        Generator => "M2 11h3v-6h3v6h3v-6h3",
        Relay => "M2 8h5l4-4h3M7 8h7M7 8l4 4h3",
        Condition => "M5.2 5.6a2.8 2.8 0 1 1 4.2 2.4c-1 .6-1.4 1-1.4 2.2M8 13.2h.01",
        Changer => "M2.5 5h11M2.5 11h11M6 2.8v4.4M10.5 8.8v4.4",
        Marker => "M4 4l8 8M12 4l-8 8",
        Start => "M4.5 14v-11.5l8 3-8 3.2",
        Stack => "M8 2.5l6 3-6 3-6-3zM2 10l6 3.2 6-3.2",
        Sound => "M2.5 6v4h2.5l3.5 3v-10l-3.5 3zM11.5 5a4.2 4.2 0 0 1 0 6",
        Weapon => "M2 5h12v3h-6.5l-1 4.5h-3l1-4.5h-2.5z",
        Ammo => "M5.5 13.5v-6.5q0-3 2.5-5q2.5 2 2.5 5v6.5zM5.5 10.5h5",
        Health => "M8 3v10M3 8h10",
        Armour => "M8 2.2l5 1.8v3.5q0 4.3-5 6.5q-5-2.2-5-6.5v-3.5z",
        Key => "M4.8 5.5a2.5 2.5 0 1 0 .01 0M7.3 8h6.7v2.7M11.2 8v2",
        PowerUp => "M9.5 2l-5.5 7h4l-1.5 5 5.5-7h-4z",
        Enemy => "M5.5 13.5v-2.3a5 5 0 1 1 5 0v2.3zM6 7.3h.1M9.9 7.3h.1",
        Thing => "M3 3h10v10h-10zM3 3l10 10",
        Trap => "M8 2.5l6 10.5h-12zM8 7v2M8 11h.01",
        Decoration => "M8 5.5a2.5 2.5 0 1 0 .01 0",
    }
}

pub fn colour_of(category: Category) -> Colour {
    use Category::*;
    Colour::rgb(match category {
        Switch | Plain => 0xff9f43,
        Door => 0xe08f4f,
        Lift | Mover => 0x5fd0a0,
        Teleporter | Stack => 0xc792ea,
        Generator | Relay => 0x6cc4ff,
        Condition => 0xff8fd0,
        Changer => 0xb0a4ff,
        Marker | Sound | Decoration => 0x93a1b5,
        Start => 0x7dffa8,
        Weapon | Ammo => 0xd8c690,
        Health | Armour | PowerUp => 0xa5d977,
        Key => 0xffe066,
        Enemy | Trap => 0xff6b6b,
        Thing => 0xc2a183,
    })
}

pub fn nose(centre: Point, ahead: Vec2) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(centre + ahead * 1.6);
    path.line_to(centre + ahead * 0.7 + ahead.turn_90() * 0.6);
    path.line_to(centre + ahead * 0.7 - ahead.turn_90() * 0.6);
    path
}
