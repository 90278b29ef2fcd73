use levelscope_level::ObjectId;
use levelscope_render::{Camera, Point};
use levelscope_sim::playback::Position;
use levelscope_sim::triggers::{Action, ActionKind};
use levelscope_viewer::{Command, Link, LinkError, Origin};
use levelscope_workshop::blood::vault;
use proptest::prelude::*;

use crate::page::{HALL_SWITCH, Page};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_link_round_trips(
        (file, level) in (".+", proptest::option::of(".*")),
        (x, y, zoom) in (-1e7..1e7, -1e7..1e7, 1e-5..64.0),
        layers in prop::collection::btree_map("[a-z-]{1,8}", any::<bool>(), 0..4),
        options in prop::collection::btree_map(".*", ".*", 0..4),
        (frame, step, number) in any::<(u32, u32, u32)>(),
    ) {
        let mut link = Link::parse("example=any").unwrap();
        link.origin = Origin::Local { file, hash: "0123456789abcdef".into() };
        (link.level, link.layers, link.options) = (level, layers, options);
        link.camera = Some(Camera { centre: Point::new(x, y), zoom });
        (link.selection, link.position) = (Some(ObjectId::wall(number)), Position { frame, step });
        link.inputs.actions.push(Action { tick: frame, kind: ActionKind::Push { target: ObjectId::sprite(number) } });
        prop_assert_eq!(Link::parse(&link.to_fragment()), Ok(link));
    }
}

#[test]
fn a_link_draws_the_same_picture() {
    let mut page = Page::vault();
    page.push(HALL_SWITCH).step(3).send(Command::Zoom { factor: 1.37, x: 123.0, y: 45.0 });
    let copy = Page::at_link(vault(), &page.0.link().to_fragment());
    assert_eq!(copy.clock(), page.clock());
    assert!(copy.0.paint().drawings == page.0.paint().drawings);
}

#[test]
fn a_link_cut_anywhere_in_its_run_is_refused() {
    let fragment = Page::vault().push(HALL_SWITCH).0.link().to_fragment();
    for length in fragment.find("run=").unwrap() + 4..fragment.len() {
        assert_eq!(Link::parse(&fragment[..length]), Err(LinkError::Damaged("run")), "{length}");
    }
}

#[test]
fn bad_links_say_what_is_wrong() {
    assert_eq!(Link::parse("v=2&example=vault"), Err(LinkError::Newer));
    assert_eq!(Link::parse("v=1&at=1,2,3"), Err(LinkError::NoLevel));
    assert_eq!(Link::parse("example=vault&at=1,2,NaN"), Err(LinkError::Damaged("at")));
}

#[test]
fn numbers_out_of_range_do_no_harm() {
    let parts = "at=1e300,-1e300,1e300&select=sector:4000000000&channel=65535&spot=1e300,0&step=30.999&o.why=9999.9.9&o.break=wall:99999/x";
    let page = Page::at_link(vault(), &format!("file=test.map&{parts}"));
    assert_eq!(page.clock(), "0.97 s, tick 116");
    assert!(!page.0.paint().drawings.is_empty());
    assert!(page.0.status().panels.iter().filter(|panel| !page.0.sheet(panel.id).is_empty()).count() > 4);
}
