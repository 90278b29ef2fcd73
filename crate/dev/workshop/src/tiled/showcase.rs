//! The first screen. From left to right: a gate, a hill, a loop, a pond with a key, and a castle with an endless shaft.

use std::ops::Range;

use super::art::noise;
use super::draft::{self, ObjectLayer, TileLayer};
use super::tileset::*;

const SIZE: [i32; 2] = [104, 24];
const GROUND: i32 = 14;
const POND: Range<i32> = 53..76;
const CASTLE: Range<i32> = 80..104;
const UPSTAIRS: i32 = 8;
const SHAFT: Range<i32> = 100..103;

pub fn tmx() -> String {
    let layers = [behind(), decor(), water(), ground()];
    draft::tmx(
        SIZE,
        "tiles",
        &[("title", "The showcase"), ("water", "480"), ("tint", "false"), ("wrap", "true")],
        &layers,
        &objects(),
    )
}

fn ground() -> TileLayer {
    let mut layer = TileLayer::new("name=\"Ground\"", true, SIZE);
    let mut earth = |columns: Range<i32>, top: i32| {
        for (column, row) in columns.flat_map(|column| (top..SIZE[1]).map(move |row| (column, row))) {
            layer.put(if noise(column, row) > 238 { BOULDER } else { SOIL }, [column, row]);
        }
    };
    earth(0..POND.start, GROUND + 1);
    earth(POND, GROUND + 5);
    earth(POND.end..SHAFT.start, GROUND + 1);
    earth(30..32, GROUND - 1);
    for (columns, row) in
        [(0..22, GROUND), (30..32, GROUND - 2), (40..53, GROUND), (63..66, GROUND + 4), (76..80, GROUND)]
    {
        layer.fill(GRASS, columns, row..row + 1);
    }
    layer.put(HILL, [22, GROUND - 2]);
    layer.put_mirrored(HILL, [32, GROUND - 2]);
    layer.stand(LOOP, [42, GROUND]);
    layer.put_mirrored(BANK, [POND.start, GROUND]);
    layer.put(BANK, [66, GROUND]);

    layer.fill(WALL, 18..21, 8..11);
    layer.fill(PAVING, 18..21, 7..8);
    layer.fill(PAVING, 18..21, GROUND..GROUND + 1);

    layer.fill(PAVING, CASTLE.start..SHAFT.start, GROUND..GROUND + 1);
    layer.fill(WALL, CASTLE.start..SHAFT.start, GROUND + 1..GROUND + 2);
    layer.fill(PAVING, CASTLE.start..SHAFT.start, 2..3);
    layer.fill(WALL, CASTLE.start..CASTLE.start + 1, 3..11);
    layer.fill(PAVING, 86..SHAFT.start, UPSTAIRS..UPSTAIRS + 1);
    layer.fill(WALL, 94..95, UPSTAIRS + 1..11);
    for rows in [0..5, UPSTAIRS + 1..SIZE[1]] {
        layer.fill(WALL, SHAFT.start - 1..SHAFT.start, rows);
    }
    layer.fill(WALL, SHAFT.end..SIZE[0], 0..SIZE[1]);
    layer
}

fn behind() -> TileLayer {
    let mut layer = TileLayer::new("name=\"Behind\"", false, SIZE);
    layer.fill(BACK_WALL, 18..21, 11..GROUND);
    layer.fill(BACK_WALL, CASTLE, 3..GROUND);
    layer.fill(BACK_WALL, SHAFT, 0..SIZE[1]);
    layer.fill(BACK_WALL, POND, GROUND + 1..GROUND + 5);
    for at in [[82, 4], [88, 10], [97, 10]] {
        layer.put(WINDOW, at);
    }
    for at in [[1, 3], [13, 2], [27, 5], [50, 2], [61, 5], [72, 1]] {
        layer.put(CLOUD, at);
    }
    for at in [[8, 5], [22, 3], [37, 2], [43, 4], [57, 3], [69, 7]] {
        layer.put(SMALL_CLOUD, at);
    }
    for (piece, column) in [(TREE, 0), (PINE, 15), (PINE, 40), (PINE, 51), (CHERRY, 76)] {
        layer.stand(piece, [column, GROUND]);
    }
    layer.stand(CHERRY, [29, GROUND - 2]);
    layer
}

fn decor() -> TileLayer {
    let mut layer = TileLayer::new("name=\"Decor\"", false, SIZE);
    let meadow =
        [(DAISIES, 0), (TUFT, 3), (POPPIES, 4), (TUFT, 7), (BUSH, 10), (DAISIES, 12), (ROCK, 14), (POPPIES, 17)];
    let beyond = [(TUFT, 21), (BUSH, 40), (POPPIES, 50), (ROCK, 52), (FENCE, 76), (FENCE, 77), (DAISIES, 79)];
    for (piece, column) in meadow.into_iter().chain(beyond) {
        layer.stand(piece, [column, GROUND]);
    }
    layer.fill(POST, 13..14, 11..GROUND);
    layer.stand(DAISIES, [31, GROUND - 2]);
    for at in [[61, GROUND + 2], [63, GROUND + 2], [65, GROUND + 2], [67, GROUND + 2]] {
        layer.put(WEED, at);
    }
    layer.fill(BATTLEMENT, 18..21, 6..7);
    layer.fill(BATTLEMENT, CASTLE.start..SHAFT.start - 1, 1..2);
    for at in [[85, 4], [97, 3]] {
        layer.put(BANNER, at);
    }
    for at in [[81, 11], [86, 11], [95, 11], [101, 2], [101, 10]] {
        layer.put(TORCH, at);
    }
    layer
}

fn water() -> TileLayer {
    let mut layer = TileLayer::new("name=\"Water\"", false, SIZE);
    for (columns, bottom) in [(POND, GROUND + 5), (SHAFT, SIZE[1])] {
        layer.fill(WAVES, columns.clone(), GROUND + 1..GROUND + 2);
        layer.fill(WATER, columns, GROUND + 2..bottom);
    }
    layer
}

fn objects() -> ObjectLayer {
    let mut layer = ObjectLayer::default();
    gate(&mut layer);
    layer.add("Start", "", [2.0, 12.75, 1.0, 1.25], &[]);
    for (area, left, right) in
        [([41.5, 7.0, 0.25, 7.0], "1", "1"), ([45.875, 7.0, 0.25, 3.5], "2", "1"), ([50.25, 7.0, 0.25, 7.0], "2", "1")]
    {
        layer.add("PathSwapper", "", area, &[("left", left), ("right", right)]);
    }
    layer.add("Key", "Yellow key", [64.0, 16.75, 1.0, 1.0], &[("key", "yellow")]);
    let door = layer.add("Door", "Castle door", [80.0, 11.0, 1.0, 3.0], &[("key", "yellow")]);
    layer.add("Lift", "Timed lift", [82.5, 13.5, 3.0, 0.5], &[("distance", "176"), ("enter", "true"), ("wait", "3")]);
    combination_lock(&mut layer);
    conditions(&mut layer, door);
    layer.add("Exit", "Exit", [96.5, 12.0, 1.5, 2.0], &[]);
    layer
}

/// Two of the gate's links take time, so that the eye can follow the chain.
fn gate(layer: &mut ObjectLayer) {
    layer.add("Button", "Button", [5.0, 12.75, 1.25, 1.25], &[("tx", "weight"), ("wait", "8")]);
    let falls = [("rx", "weight"), ("tx", "lamp"), ("move", "down"), ("distance", "64"), ("time", "0.8")];
    layer.add("Lift", "Weight", [8.0, 9.0, 2.0, 0.5], &falls);
    layer.add("Lamp", "Lamp", [13.0, 10.0, 1.0, 1.0], &[("rx", "lamp"), ("tx", "gate")]);
    layer.add("Door", "Gate", [19.0, 11.0, 1.0, 3.0], &[("rx", "gate"), ("tx", "beacon")]);
    layer.add("Lamp", "Beacon", [19.0, 5.25, 1.0, 1.0], &[("rx", "beacon"), ("colour", "green")]);
}

/// Each dial that comes right adds one to the lock, and takes it away again as it goes wrong.
fn combination_lock(layer: &mut ObjectLayer) {
    for (name, column, answer) in [("Dial 1", 87.5, "2"), ("Dial 2", 90.0, "1"), ("Dial 3", 92.5, "3")] {
        layer.add("Combination", name, [column, 5.25, 1.0, 1.0], &[("tx", "lock"), ("answer", answer)]);
    }
    let counts = [("rx", "lock"), ("tx", "shaft door"), ("answer", "3"), ("push", "false")];
    layer.add("Combination", "Lock", [95.0, 3.5, 1.0, 1.0], &counts);
    layer.add("Door", "Shaft door", [99.0, 5.0, 1.0, 3.0], &[("rx", "shaft door")]);
}

fn conditions(layer: &mut ObjectLayer, door: u32) {
    layer.add("Area", "Doormat", [91.0, 13.0, 3.0, 1.0], &[("tx", "ask"), ("send", "on")]);
    let has_key = [("rx", "ask"), ("tx", "has key"), ("test", "has key"), ("value", "yellow")];
    layer.add("If", "Has the key?", [87.0, 16.5, 1.0, 1.0], &has_key);
    let door = door.to_string();
    let finds =
        [("rx", "has key"), ("tx", "at door"), ("test", "find object"), ("object", &door), ("command", "Move focus")];
    layer.add("If", "Look at the door", [91.0, 17.5, 1.0, 1.0], &finds);
    layer.add(
        "If",
        "Is it open?",
        [95.0, 16.5, 1.0, 1.0],
        &[("rx", "at door"), ("tx", "portcullis"), ("test", "is on")],
    );
    layer.add("Door", "Portcullis", [94.0, 11.0, 1.0, 3.0], &[("rx", "portcullis"), ("distance", "64")]);
}
