use levelscope_scene::Command;
use levelscope_sm64::drawing::painting_order;
use levelscope_sm64::model::{Engine, Surface};
use levelscope_viewer::PictureFormat;

use crate::garden::*;

#[test]
fn a_slope_is_painted_under_one_floor_and_over_another() {
    let floor = |corners| Surface::new(0, corners, Engine::default()).unwrap();
    let tile = |x: i32, y: i32| floor([[x, y, 10], [x, y, 60], [x + 50, y, 10]]);
    let slope = floor([[0, 0, 0], [0, 0, 2000], [1000, 1000, 0]]);
    assert_eq!(painting_order(&[tile(20, 200), slope, tile(850, 700)]), [2, 1, 0]);
}

#[test]
fn the_cut_shows_the_lawn_under_the_bridge() {
    let mut viewer = Garden::new().viewer();
    viewer.show_only(&["floors".into()]).unwrap();
    let level = viewer.framing().level;
    let mut colours = |cut: &str| {
        viewer.apply(Command::set_option("cut", cut));
        let file = viewer.level_picture(PictureFormat::Png).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        let at = |z: f64| ((z - level.y) / 8.0) as usize * frame.line_size + ((-500.0 - level.x) / 8.0) as usize * 4;
        [-1000.0, 0.0].map(|z| pixels[at(z)..][..3].to_vec())
    };
    let ([bridge, lawn], [under, _]) = (colours(""), colours("300"));
    assert!(bridge != lawn && under == lawn, "{bridge:?} {lawn:?} {under:?}");
}
