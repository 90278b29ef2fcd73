//! A run's actions in a short form that can be typed, as in `3:action,12,1/9:reload`.

use levelscope_level::{Field, ObjectId};
use levelscope_run::{Action, ActionKind, tick_of_frame};
use levelscope_scene::setting::Value;
use levelscope_scene::setting::checks::takes;

use crate::limits;
use crate::sim::{MARIO, SETTABLE_FIELDS};

#[derive(Clone)]
pub struct TypedInputs(String);

impl TypedInputs {
    /// Parses the actions, skipping any that cannot be read.
    pub fn actions(&self) -> Vec<Action> {
        self.0.split('/').filter_map(read_action).take(limits::SM64_INPUTS).collect()
    }
}

fn read_action(text: &str) -> Option<Action> {
    let (frame, input) = text.split_once(':')?;
    let frame: u32 = frame.parse().ok().filter(|&frame| frame < limits::RUN_FRAMES)?;
    let mut parts = input.split(',');
    let word = parts.next()?;
    let numbers: Vec<i32> = parts.map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
    let object = |number: i32| number.try_into().ok().map(ObjectId::object);
    let kind = match (word, &numbers[..]) {
        ("move", &[x, y, z]) => ActionKind::Place { target: MARIO, x, y, z },
        ("delete", &[number]) => ActionKind::Kill { target: object(number)? },
        ("stars", &[value]) => ActionKind::SetInventory { target: MARIO, field: Field::StarsBrought, value },
        ("reload", []) => ActionKind::Reload,
        (name, &[number, value]) => {
            let fact = SETTABLE_FIELDS.into_iter().find(|field| field.name() == name)?;
            ActionKind::SetFact { target: object(number)?, fact, value }
        }
        _ => return None,
    };
    Some(Action { tick: tick_of_frame(frame + 1), kind })
}

impl Value for TypedInputs {
    fn read(text: &str) -> Option<Self> {
        Some(Self(text.to_owned()))
    }

    fn text(&self) -> String {
        self.0.clone()
    }

    fn takes() -> String {
        "FRAME:INPUT, joined by /. An input is move,X,Y,Z, delete,N, stars,COUNT, reload, or action, speed, climb or yaw \
         with ,N,VALUE"
            .into()
    }

    fn check(text: &str) -> Result<(), String> {
        takes(text.split('/').all(|part| read_action(part).is_some()), Self::takes())
    }
}
