//! A damaged map, or a stranger's link, can put any value in any field.

use levelscope_harness::page::{HALL_SWITCH, Page};
use levelscope_level::{Edit, ObjectId, ObjectKind};
use levelscope_render::Point;
use levelscope_scene::{Command, SpaceCommand};
use levelscope_triggers::blood::records;
use levelscope_workshop::blood::{game_files, vault};
use proptest::prelude::*;

fn edit() -> impl Strategy<Value = Edit> {
    let of_kind = |kind, count: u32, specs: [&[levelscope_level::FieldSpec]; 2]| {
        (0..count, prop::sample::select(specs.concat()))
            .prop_map(move |(number, spec)| (ObjectId::new(kind, number), spec.field))
    };
    let place = prop_oneof![
        of_kind(ObjectKind::Sector, 14, [records::SECTOR, records::XSECTOR]),
        of_kind(ObjectKind::Wall, 110, [records::WALL, records::XWALL]),
        of_kind(ObjectKind::Sprite, 17, [records::SPRITE, records::XSPRITE]),
    ];
    let value =
        prop_oneof![prop::sample::select(vec![i32::MIN, i32::MAX, -1, 32767, -32768]), 0..8, 0..720, any::<i32>()];
    (place, value).prop_map(|((object, field), value)| Edit { object, field, value })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, max_shrink_iters: 200, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_map_can_be_drawn_clicked_and_described(edits in prop::collection::vec(edit(), 1..150)) {
        let mut page = Page::vault();
        page.send(Command::Edit { edits: edits.clone() }).push(HALL_SWITCH).go_to(10);
        page.send(Command::SetLayer { layer: "grid".into(), on: true });
        for Edit { object, .. } in edits.into_iter().take(6) {
            page.send(Command::Select { object });
            prop_assert!(!page.0.paint().drawings.is_empty());
            prop_assert!(page.all_of("object").contains(&object.number.to_string()));
            page.0.status().panels.iter().for_each(|panel| drop(page.0.sheet(panel.id)));
            page.0.pointed_at(Point::new(400.0, 300.0));
            page.send(Command::Click { x: 400.0, y: 300.0 }).send(Command::Fit);
        }
    }

    #[test]
    fn any_map_can_be_seen_in_3d(edits in prop::collection::vec(edit(), 1..150)) {
        let mut page = Page::among(vault(), game_files::both());
        page.send(Command::Edit { edits: edits.clone() }).send(Command::Space { command: SpaceCommand::Enter });
        page.push(HALL_SWITCH).go_to(10);
        for Edit { object, .. } in edits.into_iter().take(3) {
            for command in [Command::Select { object }, Command::Click { x: 400.0, y: 300.0 }, Command::Fit] {
                prop_assert!(page.send(command).0.paint().mesh_frame.is_some_and(|it| it.perspective.eye.is_finite()));
                page.0.pointed_at(Point::new(400.0, 300.0));
                page.0.sheet("layers");
            }
        }
    }
}
