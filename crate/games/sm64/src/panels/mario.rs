//! The marker that stands for Mario.

use levelscope_level::Field;
use levelscope_run::ActionKind;
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_scene::Command;
use levelscope_scene::sheet::{Block, Control, Row};

use crate::area_view::AreaView;
use crate::drawing::Kind;
use crate::limits::SM64_COORDINATE;
use crate::requests::Request;
use crate::sim::{MARIO, Mario};
use crate::words::height;

/// An input row for each axis. `request` is called with the axis.
pub fn point_rows(shown: &AreaView<'_>, point: [f32; 3], request: fn(usize) -> Request) -> Vec<Row> {
    let most = if shown.level().engine.has_long_coordinates { SM64_COORDINATE as f32 } else { 32768.0 };
    let row = |(axis, label): (usize, &str)| {
        Row::control(label, Control::number(point[axis].round(), -most, most - 1.0, request(axis).into()))
    };
    ["x", "y (up)", "z"].into_iter().enumerate().map(row).collect()
}

pub fn sheet(shown: &AreaView<'_>) -> Vec<Block> {
    let mario = &shown.state.mario;
    let health = match mario.health {
        0 => "Dead, until the area is loaded again".into(),
        wedges => format!("{wedges} of {}", Mario::FULL_HEALTH),
    };
    let mut rows = vec![Row::new("Health", health), Row::new("Coins", mario.coins.to_string())];
    let stars: Vec<String> = mario.stars.iter().map(|&star| shown.star(star)).collect();
    rows.extend((!stars.is_empty()).then(|| Row::new("Stars found", stars.join("; "))));
    rows.push(Row::control(
        "Stars brought",
        Control::number(
            mario.stars_from_elsewhere,
            0,
            255,
            Command::act(ActionKind::SetInventory { target: MARIO, field: Field::StarsBrought, value: 1 }),
        ),
    ));
    if !mario.caps.is_empty() {
        let caps: Vec<String> = mario.caps.iter().map(ToString::to_string).collect();
        let left = format!("{}, for {} s more", caps.join(" and "), mario.cap_frames.div_ceil(FRAMES_PER_SECOND));
        rows.push(Row::new("Cap", left).raw(mario.cap_frames));
    }
    rows.extend(point_rows(shown, mario.position, |axis| Request::MarioAlong { axis }));
    rows.push(Row::new("Floor height", height(shown.level().find_floor(shown.area(), mario.position).height)));
    let find =
        (shown.view.selection != Some(MARIO)).then(|| Control::button("Find him", Command::Select { object: MARIO }));
    vec![
        Block::Title {
            text: "Mario".into(),
            aside: "The marker that stands for him".into(),
            glyph: Some(Kind::Mario.glyph()),
        },
        Block::hint(
            "Drag the marker into a hitbox. It stays where you put it: it does not fall, attack or get knocked back.",
        ),
        Block::Rows { rows },
        Block::Controls {
            controls: find
                .into_iter()
                .chain([Control::button("Load the area again", Command::act(ActionKind::Reload))])
                .collect(),
        },
    ]
}
