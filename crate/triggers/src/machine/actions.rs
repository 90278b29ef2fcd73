//! The user's actions. Those that only fire a trigger flag are the same in every world.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Row, Slots};
use levelscope_run::{ActionKind, Event, LevelEvent, Reason};

use super::{Flow, Machine, Role, World};
use crate::blood::layouts;
use crate::blood::numbers::command;

/// Always false in worlds whose players have no health.
fn is_dead(player: Row<'_>) -> bool {
    player.layout().has(Health) && !player.is(Health)
}

impl<W: World> Machine<W> {
    pub(super) fn act(&mut self, action: &ActionKind) -> Flow {
        use ActionKind::*;
        if action.needs_a_living_player() && is_dead(self.row(self.actor)) {
            self.note(Event::ActedWhileDead { player: self.actor });
        }
        match *action {
            Push { target }
            | Vector { target }
            | Impact { target }
            | Touch { target }
            | Proximity { target }
            | Sight { target }
            | Enter { target }
            | Exit { target } => return self.pull_flag(target, action, self.actor),
            Send { channel, command } => return self.send(self.actor, channel, command, self.actor),
            GiveKey { key } => Slots::KEYS.get(key.into()).into_iter().for_each(|key| self.set(self.actor, key, true)),
            PlayAs { target } if self.players().any(|player| player == target) => self.actor = target,
            PlayAs { target } => self.ignore(target, Reason::NoSuchPlayer),
            SetFact { fact: Field::Health | Field::Sector, .. } => return W::act(self, action),
            SetFact { target, fact, .. } if !self.takes_fact(target, fact) => {
                self.ignore(target, Reason::NotUnderstood)
            }
            SetFact { target, fact, value } => {
                self.set(target, fact, value);
                return W::act(self, action);
            }
            Place { .. } | Reload => self.ignore(action.target().unwrap_or(ObjectId::LEVEL), Reason::NotUnderstood),
            Face { .. } | Hold { .. } | Attack { .. } | Wound { .. } if !W::has_physics(self) => {
                self.ignore(self.actor, Reason::NeedsPhysics)
            }
            Face { .. }
            | Hold { .. }
            | Attack { .. }
            | Wound { .. }
            | Pickup { .. }
            | Kill { .. }
            | Move { .. }
            | Drag { .. }
            | SetInventory { .. } => {
                return W::act(self, action);
            }
        }
        Ok(())
    }

    fn takes_fact(&self, target: ObjectId, fact: Field) -> bool {
        self.objects.contains(target)
            && self.row(target).layout().has(fact)
            && layouts::facts().any(|f| f.field == fact)
    }

    pub(super) fn flag_actions_on(&self, target: ObjectId) -> Vec<ActionKind> {
        use ActionKind::*;
        let all = [
            Push { target },
            Vector { target },
            Impact { target },
            Touch { target },
            Proximity { target },
            Sight { target },
            Enter { target },
            Exit { target },
        ];
        all.into_iter().filter(|action| self.is_present(target) && self.command_for(target, action).is_some()).collect()
    }

    /// Whether the object is in the level, and not being removed.
    pub fn is_present(&self, id: ObjectId) -> bool {
        self.objects.contains(id) && !self.is(id, Removed) && !W::is_leaving(&self.objects, id)
    }

    /// The command that an action triggers its target with, if the target has the flag for it.
    fn command_for(&self, target: ObjectId, action: &ActionKind) -> Option<u8> {
        let row = self.row(target);
        let is_surface = W::role(&self.objects, target) == Role::Surface;
        let either = |for_surface, otherwise| if is_surface { for_surface } else { otherwise };
        let (applies, command) = match action {
            ActionKind::Push { .. } => (row.is(Push) || row.is(WallPush), either(command::WALL_PUSH, command::PUSH)),
            ActionKind::Vector { .. } => (row.is(Vector), either(command::WALL_IMPACT, command::IMPACT)),
            ActionKind::Impact { .. } => (row.is(Impact) && self.is_modern(), command::IMPACT),
            ActionKind::Touch { .. } => {
                let is_felt = self.is_modern() || !(is_surface || row.is(State));
                (row.is(Touch) && is_felt, either(command::WALL_TOUCH, command::TOUCH))
            }
            ActionKind::Proximity { .. } => (row.is(Proximity), command::PROXIMITY),
            ActionKind::Sight { .. } => ((row.is(Sight) || row.is(ScreenAim)) && self.is_modern(), command::SIGHT),
            ActionKind::Enter { .. } => (row.is(Enter), command::ENTER),
            ActionKind::Exit { .. } => (row.is(Exit), command::EXIT),
            _ => return None,
        };
        applies.then_some(command)
    }

    /// Fires the trigger flag that an action stands for, as `player`.
    pub fn pull_flag(&mut self, target: ObjectId, action: &ActionKind, player: ObjectId) -> Flow {
        let command = if self.is_present(target) {
            self.command_for(target, action).ok_or(Reason::FlagClear)
        } else {
            Err(Reason::Gone)
        };
        let command = command.and_then(|command| match action {
            ActionKind::Push { .. } => self.try_handle(target, player).map(|()| command),
            _ => Ok(command),
        });
        match command {
            Ok(command::ENTER) => self.enter(target, player),
            Ok(command) => self.trigger(target, command, player),
            Err(reason) => {
                self.ignore(target, reason);
                Ok(())
            }
        }
    }

    /// Shows a locked object's message, and checks for its key.
    fn try_handle(&mut self, target: ObjectId, player: ObjectId) -> Result<(), Reason> {
        if self.is(target, Locked) && self.is(target, LockMsg) && target.kind != ObjectKind::Player {
            self.note(Event::Level(LevelEvent::Message(self.get(target, LockMsg))));
        }
        let key = self.get(target, Key);
        let holds_key = Slots::KEYS.get(key).is_some_and(|key| self.is(player, key));
        if key == 0 || holds_key { Ok(()) } else { Err(Reason::KeyMissing(key as u8)) }
    }

    pub fn enter(&mut self, mover: ObjectId, who: ObjectId) -> Flow {
        W::before_enter(self, mover, who);
        self.trigger(mover, command::ENTER, who)
    }
}
