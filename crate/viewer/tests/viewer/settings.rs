//! Every declared setting is in the manual, and in a kept link.

use levelscope_scene::setting::AnySetting;
use levelscope_viewer::{LINK_SETTINGS, Link, RUN_SETTINGS, WALKTHROUGH_SETTINGS, WIRING_SETTINGS};
use levelscope_workshop::generated::assert_up_to_date;

use crate::kept_links::kept_links;

const INTRODUCTION: &str = "# Options

An option is `o.KEY=VALUE` in a [link](links.md), `--option KEY=VALUE` for `render`, and `@option KEY = VALUE` in a
[lesson](lessons.md). A [scenario](scenarios.md) can hold those whose scope is the run. A last `N` in a key stands for a number.
This page is made from each option's declaration by `cargo xtask regenerate`.

| Scope | The option changes |
|---|---|
| View | How the level is shown |
| Debugger | How the run is examined |
| Run | What the run is made from, so the run is played again |
| Shorthand | The run's actions or its frame. It is applied once, and the link then has `run` or `step` in its place |
";

static SECTIONS: [(&str, &[&dyn AnySetting]); 8] = [
    ("Any level that can be run", RUN_SETTINGS),
    ("Any level with channels", WIRING_SETTINGS),
    ("Any level that can be walked", WALKTHROUGH_SETTINGS),
    ("Blood", levelscope_blood::SETTINGS),
    ("Sonic", levelscope_sonic::SETTINGS),
    ("Super Mario 64", levelscope_sm64::SETTINGS),
    ("Tiled", levelscope_tiled::SETTINGS),
    ("Only in links", LINK_SETTINGS),
];

#[test]
fn the_page_of_options_is_up_to_date() {
    let row = |setting: &&dyn AnySetting| {
        let own = setting.declaration();
        let default = Some(setting.default_text()).filter(|text| !text.is_empty());
        let default = default.map(|text| format!(". The default is {text}")).unwrap_or_default();
        format!("| `{}` | {} | {} | {}{default} |\n", own.key, own.scope, own.help, setting.takes())
    };
    let section = |(title, settings): (&str, &[&dyn AnySetting])| {
        let rows = String::from_iter(settings.iter().map(row));
        format!("\n## {title}\n\n| Key | Scope | Meaning | It takes |\n|---|---|---|---|\n{rows}")
    };
    assert_up_to_date("docs/options.md", (INTRODUCTION.to_owned() + &SECTIONS.map(section).concat()).as_bytes());
}

#[test]
fn each_is_in_a_kept_link() {
    let keys = kept_links().into_iter().flat_map(|kept| Link::parse(&kept.link).unwrap().options.into_keys());
    let keys = Vec::from_iter(keys);
    let declared = SECTIONS.iter().flat_map(|(_, settings)| *settings).map(|setting| setting.declaration());
    let missing = declared.filter(|setting| !keys.iter().any(|key| setting.has_key(key))).map(|setting| &setting.key);
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}
