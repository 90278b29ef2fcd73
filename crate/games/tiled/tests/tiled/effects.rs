//! Blend modes, objects' opacity and parallax.

use levelscope_level::ObjectId;
use levelscope_scene::Command;
use levelscope_viewer::PictureFormat;

use crate::project::{BLUE, CLEAR, Pixels, Project, RED, assert_says, click, layer, shown_at};

const RED_TIMES_BLUE: [u8; 4] = [0x1f, 0x06, 0x1f, 0xff];

#[test]
fn a_layer_multiplies_the_one_under_it() {
    let project = Project::new();
    assert_eq!(project.picture("multiply.tmx").at([0, 0]), RED_TIMES_BLUE);
    assert_eq!(shown_at(&project.open("multiply.tmx"), [4.0, 4.0]), RED_TIMES_BLUE);
}

#[test]
fn layers_and_tile_objects_blend_with_each_other() {
    let object =
        |mode: &str, gid| format!("<objectgroup mode='{mode}'><object gid='{gid}' x='0' y='16'/></objectgroup>");
    for layers in
        [object("normal", 1) + &layer("mode='multiply'", "2,2,0,0"), layer("", "1,2,0,0") + &object("multiply", 2)]
    {
        let page = Project::of_map("", &layers).open("own.tmx");
        assert_eq!([[4, 4], [20, 4]].map(|place| Pixels::exported(&page).at(place)), [RED_TIMES_BLUE, BLUE]);
        let svg = String::from_utf8(page.0.level_picture(PictureFormat::Svg).unwrap()).unwrap();
        assert!(svg.contains("mix-blend-mode:multiply"));
    }
}

#[test]
fn an_unknown_mode_is_reported() {
    assert!(Project::of_map("", &layer("mode='hue'", "1,1,1,1")).problems("own.tmx").contains("blend mode \"hue\""));
}

#[test]
fn an_objects_opacity_multiplies_its_layers() {
    let objects = "<objectgroup opacity='0.5'><object gid='1' x='0' y='16' opacity='0.5'/></objectgroup>";
    assert_eq!(Pixels::exported(&Project::of_map("", objects).open("own.tmx")).at([4, 4])[3], 64);
}

#[test]
fn parallax_moves_a_layer_on_the_canvas_and_not_in_an_export() {
    let far = layer("", "1,0,0,0") + "<objectgroup><object id='1' gid='2' x='0' y='32'/></objectgroup>";
    let project = Project::of_map("parallaxoriginx='-16'", &format!("<group parallaxx='0.5'>{far}</group>"));
    let mut page = project.open("own.tmx");
    // The middle of the screen is 32 pixels from the parallax origin, so the layers lag by 16.
    page.send(Command::LookAt { x: 16.0, y: 16.0 });
    assert_eq!([[8.0, 8.0], [24.0, 8.0], [24.0, 24.0]].map(|point| shown_at(&page, point)), [CLEAR, RED, BLUE]);
    assert_eq!([[8, 8], [24, 8], [8, 24]].map(|place| Pixels::exported(&page).at(place)), [RED, CLEAR, BLUE]);
    assert_eq!([[24.0, 24.0], [8.0, 24.0]].map(|point| click(&mut page, point)), [Some(ObjectId::object(1)), None]);
    click(&mut page, [24.0, 8.0]);
    assert_says(&page, "pixel", &["#C82828", "a parallax of 0.5 × 1"]);
    page.send(Command::Deselect).send(Command::SetLayer { layer: "parallax".into(), on: false });
    assert_eq!(shown_at(&page, [4.0, 4.0]), RED);
}
