//! What the user's game files give this map, and what is still missing.

use std::collections::BTreeSet;

use levelscope_level::Field::*;
use levelscope_level::blood::Map;
use levelscope_level::{ObjectId, ObjectKind};

use crate::Command;
use crate::scene::Layer;
use crate::sheet::{Block, Control};

pub const LAYER: Layer = Layer::new("art", "Game art", true);

pub fn has_pictures(map: &Map) -> bool {
    map.side.art.palette.is_some() && !map.side.art.pixels.is_empty()
}

fn tiles_used(map: &Map) -> BTreeSet<i32> {
    let fields = |id: ObjectId| if id.kind == ObjectKind::Sector { [FloorPicnum, CeilingPicnum] } else { [Picnum; 2] };
    map.objects.all_ids().flat_map(|id| fields(id).map(|field| map.objects.get(id, field))).collect()
}

pub fn section(map: &Map) -> Block {
    let (art, used) = (&map.side.art, tiles_used(map));
    let known = used.iter().filter(|tile| art.tiles.0.contains_key(tile)).count();
    let found = format!("They have {known} of the {} tiles that this map uses.", used.len());
    let state = match (art.tiles.0.is_empty(), art.palette.is_some()) {
        (true, false) => "Add BLOOD.RFF and TILES*.ART from your copy of the game for textures and sprites. \
                          Until then every tile counts as 64 by 64."
            .to_owned(),
        (true, true) => "They have the palette but no tiles. Add TILES*.ART.".to_owned(),
        (false, false) => {
            format!("{found} Their sizes are used, but to draw them add BLOOD.RFF, which has the palette.")
        }
        (false, true) if known < used.len() => format!("{found} The rest are flat colours, and count as 64 by 64."),
        (false, true) => found,
    };
    let controls = vec![Control::button("Game files…", Command::ManageGameFiles)];
    Block::section("Game files", vec![Block::hint(state), Block::Controls { controls }])
}
