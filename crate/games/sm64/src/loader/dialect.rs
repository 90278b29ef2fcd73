//! The commands of level scripts, as one project spells and packs them.

use super::c::{ANY, Command, Layout, Source, Token, slots};

/// The commands that are read, in the layouts that are in common use: the opcode, the fields that follow it and the
/// length, and the field of each argument.
#[rustfmt::skip]
const USUAL: [(&str, u8, &str, &[usize]); 16] = [
    ("EXIT", 0x02, "H", &[]),
    ("JUMP", 0x05, "HP", &[1]),
    ("JUMP_LINK", 0x06, "HP", &[1]),
    ("RETURN", 0x07, "H", &[]),
    ("AREA", 0x1F, "BBP", &[0, 2]),
    ("END_AREA", 0x20, "H", &[]),
    (PLACES_OBJECT, 0x24, "BBHHHHHHWP", &[1, 2, 3, 4, 5, 6, 7, 8, 9, 0]),
    (PLACES_OBJECT, 0x24, "BBHHHHHHWPW", &[10, 2, 3, 4, 5, 6, 7, 8, 9, 0]),
    ("WARP_NODE", 0x26, "BBBBBB", &[0, 1, 2, 3, 4]),
    ("PAINTING_WARP_NODE", 0x27, "BBBBBB", &[0, 1, 2, 3, 4]),
    ("INSTANT_WARP", 0x28, "BBHHHH", &[0, 1, 2, 3, 4]),
    ("INSTANT_WARP", 0x28, "BBWWW", &[0, 1, 2, 3, 4]),
    ("MARIO_POS", 0x2B, "BBHHHH", &[0, 2, 3, 4, 5]),
    ("TERRAIN", 0x2E, "HP", &[1]),
    ("ROOMS", 0x2F, "HP", &[1]),
    ("MACRO_OBJECTS", 0x39, "HP", &[1]),
];
const PLACES_OBJECT: &str = "OBJECT_WITH_ACTS";
/// Commands that are always taken by their names. Those that end in `EXT` are sm64coopdx's.
#[rustfmt::skip]
const BY_NAME: [(&str, usize); 7] = [
    ("LOAD_MODEL_FROM_GEO", 2), ("LOAD_MODEL_FROM_GEO_EXT", 2), ("LOAD_MODEL_FROM_DL", 3), ("OBJECT_EXT", 9),
    ("OBJECT_EXT2", 9), ("OBJECT_WITH_ACTS_EXT", 10), ("OBJECT_WITH_ACTS_EXT2", 10),
];
/// Commands that decide what runs next by the state of the game.
const CONDITIONAL: &str = "JUMP_IF JUMP_LINK_IF JUMP_AREA JUMP_AREA_EXT SKIP_IF EXECUTE EXECUTE_WITH_CODE \
    EXIT_AND_EXECUTE EXIT_AND_EXECUTE_WITH_CODE";
/// Commands for memory, sound, the screen and the game's own progress.
const INERT: &str = "ADV_DEMO ALLOC_LEVEL_POOL BLACKOUT CALL CALL_LOOP CHANGE_AREA_SKYBOX CLEAR_DEMO_PTR CLEAR_LEVEL \
    CMD23 CMD2A CMD2C CMD2D CMD3A FIXED_LOAD FREE_LEVEL_POOL GAMMA GET_OR_SET INIT_LEVEL JUMP_LINK_PUSH_ARG \
    JUMP_N_TIMES LOAD_AREA LOAD_MARIO_HEAD LOAD_MIO0 LOAD_MIO0_TEXTURE LOAD_RAW LOAD_RAW_WITH_CODE LOAD_YAY0 \
    LOAD_YAY0_TEXTURE LOOP_BEGIN LOOP_UNTIL MARIO NOP POP_POOL PUSH_POOL SET_BACKGROUND_MUSIC \
    SET_BACKGROUND_MUSIC_WITH_REVERB SET_ECHO SET_MENU_MUSIC SET_MENU_MUSIC_WITH_REVERB SET_REG SHOW_DIALOG SKIP \
    SKIP_NOP SLEEP SLEEP_BEFORE_EXIT STOP_MUSIC TERRAIN_TYPE TRANSITION UNLOAD_AREA UNLOAD_MARIO_AREA UPDATE_OBJECTS \
    WHIRLPOOL";
/// The commands that do nothing, with their usual opcodes.
const NO_OPS: [(&str, u8); 2] = [("SKIP_NOP", 0x10), ("NOP", 0x32)];

pub(super) fn is_conditional(name: &str) -> bool {
    CONDITIONAL.split(' ').any(|conditional| conditional == name)
}

pub(super) fn is_inert(name: &str) -> bool {
    INERT.split(' ').any(|inert| inert == name)
}

pub(super) struct Dialect {
    /// The commands that are taken by name, since the project does not say what they expand to.
    vocabulary: Vec<(&'static str, usize)>,
    /// The project's own layouts, and then the usual ones.
    layouts: Vec<Layout>,
    inert_opcodes: Vec<u8>,
    /// The commands that the project defines to do nothing.
    pub disabled: Vec<&'static str>,
}

fn usual_layouts() -> impl Iterator<Item = Layout> {
    USUAL.into_iter().filter_map(|(name, opcode, letters, arguments)| {
        let all = slots(&format!("00{letters}"))?;
        let length = all.last().map(|last| last.offset + last.width)?;
        Some(Layout { name, opcode, length, slots: arguments.iter().map(|&field| all[field]).collect() })
    })
}

fn opcode_of(source: &mut Source<'_, '_>, name: &str, at: &Token) -> Option<u8> {
    let commands = source.try_out(name, at, &[])?;
    source.opcode(commands.first()?)
}

impl Dialect {
    /// Learns from the macros that are defined where `at` is.
    pub fn new(source: &mut Source<'_, '_>, at: &Token) -> Self {
        let usual = Vec::from_iter(usual_layouts());
        let mut kinds = usual.clone();
        kinds.dedup_by_key(|kind| kind.name);
        // A macro whose arguments are not the game's shows nothing of where the game's go.
        let has_usual_arguments = |own: &Layout, kind: &Layout| {
            let mut pairs = own.slots.iter().zip(&kind.slots).skip(usize::from(kind.name == PLACES_OBJECT));
            own.slots.len() == kind.slots.len() && pairs.all(|(own, usual)| !own.is_pointer || usual.is_pointer)
        };
        let no_ops = NO_OPS.map(|(name, opcode)| Some(opcode_of(source, name, at).unwrap_or(opcode)));
        let does_nothing = |name: &&str| {
            let made = source.try_out(name, at, &NO_OPS.map(|(name, _)| (name, ANY))).unwrap_or_default();
            matches!(&made[..], [only] if !only.known().is_empty() || no_ops.contains(&source.opcode(only)))
        };
        let disabled = Vec::from_iter(kinds.iter().map(|kind| kind.name).filter(does_nothing));
        let own = |kind: &Layout| source.layout_of(kind.name, at).filter(|own| has_usual_arguments(own, kind));
        let mut layouts = Vec::from_iter(kinds.iter().filter(|kind| !disabled.contains(&kind.name)).filter_map(own));
        let inert_opcodes = Vec::from_iter(INERT.split(' ').filter_map(|name| opcode_of(source, name, at)));
        let is_renumbered = |usual: &Layout| {
            layouts.iter().any(|own| (own.name == usual.name) != (own.opcode == usual.opcode))
                || disabled.contains(&usual.name)
        };
        layouts.extend(Vec::from_iter(usual.into_iter().filter(|usual| !is_renumbered(usual))));

        let others = CONDITIONAL.split(' ').chain(INERT.split(' ')).map(|name| (name, ANY));
        let mut dialect = Self { vocabulary: others.chain(BY_NAME).collect(), layouts, inert_opcodes, disabled };
        for (name, count) in kinds.iter().map(|kind| (kind.name, kind.slots.len())).chain([("OBJECT", 9)]) {
            let made = source.try_with(name, count, at, &dialect.vocabulary).unwrap_or_default();
            let mut made = made.into_iter().flat_map(|line| source.unpack(line, &dialect.layouts, true));
            if dialect.disabled.contains(&name) || made.all(|command| command.known().is_empty()) {
                dialect.vocabulary.push((name, count));
            }
        }
        dialect
    }

    /// The commands of a script. A line that is not understood is reported, and left out.
    pub fn commands(&self, source: &mut Source<'_, '_>, body: &[Token]) -> Vec<Command> {
        let mut commands = Vec::new();
        for line in source.commands(body, &self.vocabulary) {
            for command in source.unpack(line, &self.layouts, true) {
                let is_read = |opcode: &u8| self.layouts.iter().any(|layout| layout.opcode == *opcode);
                let opcode = source.opcode(&command).filter(|opcode| !is_read(opcode));
                if command.foreign().is_none() {
                    commands.push(command);
                } else if !opcode.is_some_and(|opcode| self.inert_opcodes.contains(&opcode)) {
                    source.pass_over(&command);
                }
            }
        }
        commands
    }
}
