//! The commands that change how later triangles are drawn.

use levelscope_render::space::Texel;

use super::Machine;
use crate::loader::art::gbi;
use crate::loader::art::geo::Layer;
use crate::loader::art::tiles::{Pointer, Tiles};
use crate::loader::c::{Command, Token, spell};

impl Machine<'_, '_, '_> {
    /// The geometry modes in an argument. Microcodes number them differently, so they are known by their names.
    fn modes(&mut self, argument: &[Token]) -> u32 {
        let tokens = self.library.source.expand(argument);
        let named = gbi::MODES.iter().filter(|(name, _)| tokens.iter().any(|token| token.is(name)));
        let number = if tokens.iter().any(Token::is_name) { None } else { self.library.source.number_if_any(&tokens) };
        named.fold(number.unwrap_or(0) as u32, |all, (_, bits)| all | bits)
    }

    pub(super) fn set(&mut self, command: &Command) {
        let arguments = &command.arguments;
        let says = |word: &str| arguments.iter().flatten().any(|token| token.text.contains(word));
        match command.known() {
            "gsSPSetGeometryMode" => self.mode |= self.modes(&arguments[0]),
            "gsSPClearGeometryMode" => self.mode &= !self.modes(&arguments[0]),
            "gsSPLoadGeometryMode" => self.mode = self.modes(&arguments[0]),
            "gsSPGeometryMode" => self.mode = self.mode & !self.modes(&arguments[0]) | self.modes(&arguments[1]),
            "gsSPGeometryModeSetFirst" => {
                self.mode = (self.mode | self.modes(&arguments[1])) & !self.modes(&arguments[0]);
            }
            "gsDPSetCombineMode" | "gsDPSetCombineLERP" => {
                if self.combiner.set(&self.library.source.expand(&arguments.concat())).is_none() {
                    self.library.source.warn(&command.name, "this combiner mode is unknown, and is left out");
                }
            }
            "gsDPSetCycleType" => self.combiner.has_two_cycles = says("2CYCLE"),
            "gsDPSetRenderMode" if says("G_RM_") || says("ZMODE") => {
                self.layer = Layer::named(&spell(&arguments.concat()));
            }
            "gsDPSetPrimColor" => {
                let [fraction, colour @ ..] = self.numbers::<5>(command, 1).map(|part| part as u8);
                (self.combiner.fraction, self.combiner.primitive) = (fraction, colour);
            }
            "gsDPSetEnvColor" => self.combiner.environment = Some(self.numbers(command, 0).map(|part| part as u8)),
            "gsDPSetTextureFilter" => self.is_smooth = !says("POINT"),
            "gsDPSetTextureLUT" => self.tiles.has_grey_palette = says("IA16"),
            "gsSPSetOtherMode" if says("G_CYC_") => {
                (self.combiner.has_two_cycles, self.is_smooth) = (says("2CYCLE"), !says("G_TF_POINT"));
                self.tiles.has_grey_palette = says("G_TT_IA16");
            }
            "gsSPSetOtherMode" if says("G_RM_") => self.layer = Layer::named(&spell(&arguments.concat())),
            name if name.contains("Light") => self.lights.set(self.library, command),
            _ => self.set_texture(command),
        }
    }

    fn set_image(&mut self, command: &Command, argument: usize, [size, width]: [usize; 2]) {
        let (symbol, offset) = self.library.pointer(&command.arguments[argument]);
        let place = self.library.source.place(&command.name);
        self.tiles.set_image(Pointer { symbol: symbol.into(), offset }, size, width, place);
    }

    fn set_texture(&mut self, command: &Command) {
        match command.known() {
            "gsSPTexture" => {
                let [across, down, _, tile] = self.numbers(command, 0);
                self.texture_scale = Texel::from([across, down].map(|scale| f32::from(scale as u16) / 65535.0));
                self.tiles.first = tile;
            }
            "gsDPSetTextureImage" => {
                let shape = self.numbers(command, 1);
                self.set_image(command, 3, shape);
            }
            "gsDPSetTile" => self.with_numbers(command, 0, Tiles::set_tile),
            "gsDPSetTileSize" => self.with_numbers(command, 0, Tiles::set_size),
            "gsDPLoadTile" => self.with_numbers(command, 0, Tiles::load_rectangle),
            "gsDPLoadBlock" | "gsDPLoadTLUTCmd" => self.with_numbers(command, 0, |tiles, [tile]| tiles.load(tile)),
            "gsDPLoadTLUT_pal16" => {
                self.set_image(command, 1, [2, 1]);
                self.with_numbers(command, 0, |tiles, [bank]| tiles.load_palette(bank));
            }
            "gsDPLoadTLUT_pal256" => {
                self.set_image(command, 0, [2, 1]);
                self.tiles.load_palette(0);
            }
            "gsDPLoadTextureBlock" => {
                self.set_image(command, 0, [2, 1]);
                self.with_numbers(command, 1, Tiles::load_whole);
            }
            "gsDPLoadTextureBlock_4b" => {
                self.set_image(command, 0, [2, 1]);
                let given = self.numbers::<10>(command, 1);
                self.tiles.load_whole(std::array::from_fn(|at| if at == 1 { 0 } else { given[at.saturating_sub(1)] }));
            }
            _ => {}
        }
    }

    fn with_numbers<const N: usize>(&mut self, command: &Command, first: usize, take: fn(&mut Tiles, [usize; N])) {
        let numbers = self.numbers(command, first);
        take(&mut self.tiles, numbers);
    }
}
