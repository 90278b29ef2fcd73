//! Which arrows are drawn on the canvas, and what they say.

use std::collections::BTreeSet;

use levelscope_harness::page::Page;
use levelscope_level::Field::{self, *};
use levelscope_level::ObjectId;
use levelscope_render::Drawing;
use levelscope_render::kurbo::PathEl;
use levelscope_scene::Command;
use levelscope_triggers::blood::numbers::{command, sprite};
use levelscope_workshop::blood::Draft;

use crate::graph::switches;

const CHAIN: [(i32, i32); 6] = [(0, 100), (100, 101), (101, 102), (102, 103), (103, 104), (104, 0)];

/// Only a shaft is a quadratic curve. Its casing is the same curve.
fn arrows(page: &Page) -> usize {
    let paths = page.0.paint().drawings.into_iter().filter_map(|drawing| match drawing {
        Drawing::Stroke { path, .. } => Some(path),
        _ => None,
    });
    let curves = paths.flatten().filter(|element| matches!(element, PathEl::QuadTo(..)));
    curves.map(|curve| format!("{curve:?}")).collect::<BTreeSet<_>>().len()
}

fn texts(page: &Page) -> Vec<String> {
    let text = |drawing| if let Drawing::Text { text, .. } = drawing { Some(text) } else { None };
    page.0.paint().drawings.into_iter().filter_map(text).collect()
}

fn select(page: &mut Page, number: u32) -> &mut Page {
    page.send(Command::Select { object: ObjectId::sprite(number) })
}

/// A row of switches at these distances along a hall, each wired to the next.
fn hall(switches: &[(f64, &[(Field, i32)])]) -> Page {
    let mut map = Draft::new((1.0, 1.0));
    map.rectangle((0.0, 0.0), (200.0, 20.0), &[]);
    for (index, (x, own)) in (0..).zip(switches) {
        let wiring = [(RxId, 99 + index), (TxId, 100 + index), (Command, command::STATE.into()), (TriggerOn, 1)];
        map.sprite(sprite::TOGGLE_SWITCH, (*x, 10.0), &[&wiring[..], &[(Push, 1)], own].concat());
    }
    Page::of(map.save(false))
}

#[test]
fn arrows_show_all_wiring_or_the_neighbours_or_the_chain() {
    let map = switches(&[&CHAIN[..], &[(0, 200), (200, 0)]].concat());
    let mut page = Page::of(map.clone());
    select(&mut page, 2).send(Command::Fit);
    assert_eq!(arrows(&page), 6);
    assert_eq!(arrows(page.click("layers", "Selection's neighbours")), 2);
    assert_eq!(arrows(page.click("layers", "Selection's whole chain")), 5);
    assert_eq!(arrows(&Page::at_link(map, &page.0.link().to_fragment())), 5);
}

#[test]
fn a_level_with_many_arrows_shows_only_the_selections_unless_asked() {
    let pairs = (200..215).flat_map(|channel| [(0, channel), (channel, 0)]);
    let map = switches(&Vec::from_iter(CHAIN.into_iter().chain(pairs)));
    let mut page = Page::of(map.clone());
    assert_eq!(arrows(&page), 0);
    assert_eq!(arrows(select(&mut page, 2).send(Command::Fit)), 5);
    assert_eq!(arrows(page.click("layers", "All wiring")), 20);
    assert!(page.0.link().to_fragment().contains("o.arrows=all"));
    assert_eq!(arrows(&Page::at_link(map, &page.0.link().to_fragment())), 20);
}

#[test]
fn an_arrow_has_a_label_only_once_its_message_is_sent() {
    let mut page = hall(&[(10.0, &[]), (18.0, &[(Locked, 1)])]);
    let labels = |page: &Page| Vec::from_iter(texts(page).into_iter().filter(|text| text.contains("channel")));
    assert_eq!(labels(select(&mut page, 0)), [""; 0]);
    page.push(ObjectId::sprite(0)).go_to(30);
    assert_eq!(labels(&page), ["On · channel 100"]);

    page.go_to(0);
    let refuses = |page: &Page| texts(page).contains(&"Locked: On is dropped".to_owned());
    assert!((0..8).any(|_| refuses(page.step(1))));
}

#[test]
fn a_distant_relay_is_drawn_beside_the_selection() {
    let mut page = hall(&[(10.0, &[]), (190.0, &[]), (13.0, &[])]);
    let card = "Far away; drawn here".to_owned();
    assert!(texts(select(&mut page, 2)).contains(&card));
    assert_eq!(arrows(&page), 2);
    assert!(!texts(page.send(Command::Fit)).contains(&card));
}

#[test]
fn a_crowd_of_arrows_is_cut_and_says_so() {
    let wiring = Vec::from_iter((0..240).map(|index| if index % 2 == 0 { (0, 100) } else { (100, 0) }));
    let mut page = Page::of(switches(&wiring));
    page.click("layers", "All wiring");
    assert!(texts(&page).iter().any(|text| text.starts_with("Not all arrows are drawn")));
}
