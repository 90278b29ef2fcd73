//! What the parameter bytes mean, for the behaviours that most levels use.

use levelscope_files::text::shortened;
use levelscope_scene::text;
use levelscope_scene::text::{Text, counted};

use crate::area_view::AreaView;
use crate::model::catalogue::Effect;
use crate::model::{Field, Level, Placement};
use crate::words::{behaviour_title, muted};

/// Behaviours that spawn a star numbered by their own first parameter byte.
const STAR_MAKERS: &str = "bhvHiddenRedCoinStar bhvBowserCourseRedCoinStar bhvHiddenStar bhvKingBobomb \
    bhvWhompKingBoss bhvEyerokBoss bhvWigglerHead bhvBigBully bhvBigBullyWithMinions bhvBigChillBully bhvBalconyBigBoo \
    bhvGhostHuntBigBoo bhvMerryGoRoundBooManager bhvTuxiesMother bhvRacingPenguin bhvSnowmansHead bhvMantaRay \
    bhvJetStreamRingSpawner bhvTreasureChestsDDD bhvTreasureChestsJRB bhvTreasureChestsShip bhvUkikiCage";
const READERS_OF_BYTE_2: [&str; 3] = ["bhvMessagePanel", "bhvSignOnWall", "bhvBobombBuddy"];
const FORMATIONS: [&str; 5] = [
    "A row of 5 coins",
    "A column of 5 coins",
    "A flat ring of 8 coins",
    "An upright ring of 8 coins",
    "An arrow of 8 coins",
];
const FLYING: u8 = 0x10;
const LONGEST_DIALOG: usize = 400;

/// The second bytes of the boxes that hold the first star, the second, and so on.
const STAR_BOXES: [u8; 6] = [8, 10, 11, 12, 13, 14];
/// The second bytes of the Koopas that race Mario.
const RACERS: [u8; 2] = [2, 3];

/// The star that a placed object is or gives, counted from 0.
pub fn star_of(level: &Level, placement: &Placement) -> Option<u8> {
    let name = placement.behaviour.as_str();
    let number = placement.parameters.byte(1) & 0x1F;
    let second = placement.second_byte();
    match name {
        "bhvExclamationBox" => {
            level.box_contents.get(&second).filter(|inside| inside.contains("Star"))?;
            Some(number | STAR_BOXES.iter().position(|&own| own == second)? as u8)
        }
        "bhvKoopa" => RACERS.contains(&second).then_some(number),
        "bhvKlepto" => (second != 0).then_some(number),
        "bhvStar" => Some(number),
        _ => STAR_MAKERS.split_whitespace().any(|own| own.eq_ignore_ascii_case(name)).then_some(number),
    }
}

/// How many coins a formation has, by its second byte.
pub fn coins_in_formation(second: u8) -> usize {
    if second & 7 < 2 { 5 } else { 8 }
}

impl AreaView<'_> {
    /// `number` runs from 1 to 4.
    pub fn meaning_of_byte(&self, index: usize, number: usize) -> Option<Text> {
        let name = self.behaviour_name(index);
        let object = &self.state.objects[index];
        let value = object.parameters().byte(number);
        let second = object.int(Field::SECOND_BYTE) as u8;
        let (interaction, effect) = self.interaction(index).map_or(("", Effect::Told), |known| known);
        let is = |names: &str| names.split_whitespace().any(|own| own.eq_ignore_ascii_case(name));
        let scripts = &self.level().scripts;
        let calls = |function: &str| {
            object
                .behaviour
                .iter()
                .flat_map(|&own| scripts.natives_of(own))
                .any(|native| scripts.natives[native].name == function)
        };
        Some(match (number, value) {
            (1, _) if effect == Effect::Star || is(STAR_MAKERS) => self.star(value & 0x1F).into(),
            (1, 0) if effect == Effect::Door => "No stars are needed to open it".into(),
            (1, _) if effect == Effect::Door => {
                format!("Mario needs {} to open it", counted(value as i8, "star")).into()
            }
            (1, 1) if interaction == "WARP_DOOR" => "It takes the upstairs key".into(),
            (1, 2) if interaction == "WARP_DOOR" => "It takes the basement key".into(),
            (1, _) if interaction == "WARP_DOOR" => "It takes no key".into(),
            (1, _) if calls("bhv_warp_loop") || calls("bhv_fading_warp_loop") => match value {
                0 => "Its hitbox has the usual radius".into(),
                0xFF => "Its hitbox has a radius of 10000".into(),
                _ => format!("Its hitbox has a radius of {}", 10 * u32::from(value)).into(),
            },
            (1, _) if is("bhvToadMessage") => self.dialog(value),
            (2, _) if effect == Effect::Warp || self.level().is_warp_behaviour(name) => self.node(value, effect)?,
            (2, _) if READERS_OF_BYTE_2.into_iter().any(is) => self.dialog(second),
            (2, _) if calls("bhv_pole_init") => format!("It is {} high", 10 * u32::from(value)).into(),
            (2, _) if is("bhvExclamationBox") => match self.level().box_contents.get(&second) {
                Some(inside) => format!("It holds: {}", behaviour_title(inside).to_lowercase()).into(),
                None => "It holds nothing that the table of contents lists".into(),
            },
            (2, _) if is("bhvCoinFormation") => {
                let is_flying = second & FLYING != 0 || matches!(second & 7, 1 | 3);
                let shape = FORMATIONS.get(usize::from(second & 7)).unwrap_or(&"8 coins in one spot");
                format!("{shape}, {}", if is_flying { "in the air" } else { "on the ground" }).into()
            }
            (2, _) if is("bhvGoomba bhvGoombaTripletSpawner") => {
                (*["Of the usual size", "Huge", "Tiny"].get(usize::from(second & 3))?).into()
            }
            (3, 0xFF) if self.placement(index).is_some_and(|placed| placed.can_be_barred()) => "Do not spawn".into(),
            _ => return None,
        })
    }

    pub fn star(&self, number: u8) -> String {
        let title = self.level().identity.acts.get(usize::from(number));
        let known = title.map(String::as_str).or((number == 6).then_some("the one for 100 coins"));
        format!("Star {}{}", number + 1, known.map(|title| format!(": {title}")).unwrap_or_default())
    }

    fn node(&self, id: u8, effect: Effect) -> Option<Text> {
        let leads_on = effect == Effect::Warp;
        if !leads_on && self.area().warp_node(id).is_none() {
            return (effect != Effect::Star).then(|| format!("Warp node {id:#04X}, which the area lacks").into());
        }
        Some(match leads_on {
            true => text![format!("Warp node {id:#04X}, which leads to "), self.node_link(id)],
            false => format!("Mario arrives here by warp node {id:#04X}").into(),
        })
    }

    fn dialog(&self, id: u8) -> Text {
        let quote = self.level().dialogs.get(&id).map(|words| format!(": “{}”", shortened(words, LONGEST_DIALOG)));
        text![format!("Dialog {id}"), muted(quote.unwrap_or_default())]
    }
}
