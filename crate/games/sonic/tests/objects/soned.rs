use levelscope_level::terrain::Flip;
use levelscope_sonic::model::definitions::Defaults;
use serde_json::json;

use crate::project::*;

#[test]
fn an_object_resolves_to_its_texts_and_type() {
    let expected = json!({
        "description": "Gate - all zones",
        "bitfields": [
            { "mask": "00000001", "value": 1, "text": "Open" },
            { "mask": "00110000", "value": 2, "text": "Size: 3" },
        ],
        "type": 1,
        "box": [0, -4, 10, 4],
        "sprites": [{ "sprite": 0, "set": 1, "direction": 1, "xoff": 4, "yoff": -1 }],
    });
    assert_eq!(report(&project(5, 0x21, 0), SONED)["objects"][0]["definition"], expected);
}

#[test]
fn an_unlisted_value_falls_back_to_type_0() {
    let tree = project(5, 0x10, 0);
    assert_eq!(report(&tree, SONED)["objects"][0]["definition"]["type"], 0);
    assert_eq!(drawn(&open(&tree, SONED).unwrap()), Some(([-1.0, -1.0], shades(&[0, 1]))));
}

#[test]
fn a_sprite_has_its_direction_and_then_the_objects_flip() {
    let picture = |flips| drawn(&open(&project(5, 0x20, flips), SONED).unwrap());
    assert_eq!(picture(0), Some(([4.0, -1.0], shades(&[5, 4, 3, 2]))));
    assert_eq!(picture(X_FLIP), Some(([-8.0, -1.0], shades(&[2, 3, 4, 5]))));
}

#[test]
fn zones_defaults_and_wide_parameters_are_read() {
    let definitions = definitions(&project(0, 0, 0), SONED);
    assert_eq!(definitions.of(6)[0].name, "Night whistle");
    assert!(definitions.of(7).is_empty(), "its only entry is for another zone");
    let flip = Flip { x: false, y: true };
    assert_eq!(definitions.of(5)[0].defaults, Defaults { subtype: 0x2A, flag: true, flip, remember: true });
    assert_eq!(definitions.of(8)[0].bitfields[0].text(0x8000), Some("Right"));
}

#[test]
fn a_placeholder_or_a_stray_bit_is_not_an_explanation() {
    let decoding = |id, subtype| report(&project(id, subtype, 0), SONED)["objects"][0]["meaning"]["decoding"].clone();
    assert_eq!(decoding(5, 0x21), "explained");
    assert_eq!(decoding(5, 0x30), "unexplained");
    assert_eq!(decoding(5, 0x02), "unexplained");
    assert_eq!(decoding(6, 0), "no_parameter");
    assert_eq!(decoding(6, 1), "unexplained");
    let nothing_known = json!({ "placed": 1, "named": 0, "explained": 0, "no_parameter": 0, "with_art": 0 });
    assert_eq!(report(&project(7, 0, 0), SONED)["object_coverage"], nothing_known);
}

#[test]
fn a_special_stage_has_animations_and_a_start_figure() {
    let tree = project(0, 0, 0);
    let definitions = definitions(&tree, STAGE);
    let wall = &definitions.of(0x1A)[0];
    assert_eq!(wall.name, "Twinkling wall");
    assert_eq!(wall.animation.iter().map(|(_, delay)| *delay).collect::<Vec<_>>(), [8, 4]);
    assert!(definitions.characters[&None].has_art());
    // The camera stops at the stage's far corner, and the sprite is centred half a cell from there.
    let corner = [-14.0, -13.0];
    assert_eq!(drawn(&open(&tree, STAGE).unwrap()), Some((corner, shades(&[2, 3, 4, 5]))));
}
