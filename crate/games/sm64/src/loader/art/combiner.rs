//! The colour combiner, which works out `(a - b) * c + d` for a pixel's colour and for its alpha, once or twice.

use crate::loader::c::Token;

/// Red, green, blue and alpha, from 0 to 1.
pub type Rgba = [f32; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Input {
    Zero,
    One,
    Combined,
    Texel0,
    Texel1,
    Primitive,
    Shade,
    Environment,
    /// The primitive's level-of-detail fraction.
    Fraction,
    Noise,
}

/// An input, and whether its alpha stands in for its colour.
type Term = (Input, bool);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Combiner {
    /// For each cycle, the four terms of the colour and then those of the alpha.
    terms: [Term; 16],
    pub has_two_cycles: bool,
    pub primitive: [u8; 4],
    /// `None` where C code sets it, which is not run.
    pub environment: Option<[u8; 4]>,
    pub fraction: u8,
}

impl Default for Combiner {
    /// The shade alone.
    fn default() -> Self {
        let terms = std::array::from_fn(|index| (if index % 4 == 3 { Input::Shade } else { Input::Zero }, false));
        Self { terms, has_two_cycles: false, primitive: [u8::MAX; 4], environment: None, fraction: 0 }
    }
}

fn term(name: &str) -> Option<Term> {
    let input = match name.trim_end_matches("_ALPHA") {
        "0" | "LOD_FRACTION" | "CENTER" | "SCALE" | "K4" | "K5" => Input::Zero,
        "1" => Input::One,
        "COMBINED" => Input::Combined,
        "TEXEL0" => Input::Texel0,
        "TEXEL1" => Input::Texel1,
        "PRIMITIVE" => Input::Primitive,
        "SHADE" => Input::Shade,
        "ENVIRONMENT" | "ENV" => Input::Environment,
        "PRIM_LOD_FRAC" => Input::Fraction,
        "NOISE" => Input::Noise,
        _ => return None,
    };
    Some((input, name.ends_with("_ALPHA")))
}

pub fn rgba(bytes: [u8; 4]) -> Rgba {
    bytes.map(|channel| f32::from(channel) / 255.0)
}

pub fn bytes(colour: Rgba) -> [u8; 4] {
    colour.map(|channel| (channel * 255.0 + 0.5) as u8)
}

impl Combiner {
    /// Takes the sixteen names of a formula. `None`, with nothing changed, if they are not that.
    pub fn set(&mut self, names: &[Token]) -> Option<()> {
        let terms = names.iter().filter(|name| !name.is(",")).map(|name| term(&name.text));
        self.terms = terms.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        Some(())
    }

    fn cycles(&self) -> &[[Term; 8]] {
        &self.terms.as_chunks().0[..1 + usize::from(self.has_two_cycles)]
    }

    /// Which of the two textures are read. In the second cycle they have changed places.
    pub fn textures(&self) -> [bool; 2] {
        let reads = |cycle: usize, input| self.cycles().get(cycle).into_iter().flatten().any(|term| term.0 == input);
        let second = reads(0, Input::Texel1);
        [reads(0, Input::Texel0) || reads(1, Input::Texel0) || reads(1, Input::Texel1), second]
    }

    pub fn apply(&self, [first, second]: [Rgba; 2], shade: Rgba) -> Rgba {
        let primitive = rgba(self.primitive);
        let mut combined = [0.0; 4];
        for (cycle, terms) in self.cycles().iter().enumerate() {
            let value = |place: usize, channel: usize| {
                let (input, is_alpha) = terms[channel / 3 * 4 + place];
                // An unknown colour should change nothing: it is 0 where it is taken away, and else 1.
                let environment = self.environment.map_or([if place == 1 { 0.0 } else { 1.0 }; 4], rgba);
                let colour = match input {
                    Input::Zero => [0.0; 4],
                    Input::One => [1.0; 4],
                    Input::Combined => combined,
                    Input::Texel0 if cycle == 0 => first,
                    Input::Texel1 if cycle == 1 => first,
                    Input::Texel0 | Input::Texel1 => second,
                    Input::Primitive => primitive,
                    Input::Shade => shade,
                    Input::Environment => environment,
                    Input::Fraction => rgba([self.fraction; 4]),
                    Input::Noise => [0.5; 4],
                };
                colour[if is_alpha { 3 } else { channel }]
            };
            combined = std::array::from_fn(|channel| {
                let [a, b, c, d] = std::array::from_fn(|place| value(place, channel));
                ((a - b) * c + d).clamp(0.0, 1.0)
            });
        }
        combined
    }

    /// Whether the shade is a ground that the texture is laid on, as a face is on a head, and not a light on it.
    pub fn lays_texture_on_shade(&self) -> bool {
        self.apply([[1.0; 4]; 2], [0.0, 0.0, 0.0, 1.0])[0] > 0.0 && self.terms[2] == (Input::Texel0, true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_environment_colour_that_nothing_sets_leaves_the_texture_as_it_is() {
        use Input::*;
        let texel = [0.25, 0.5, 0.75, 1.0];
        for formula in [[Texel0, Environment, Shade, Zero], [Texel0, Zero, Environment, Zero]] {
            let combiner =
                Combiner { terms: std::array::from_fn(|at| (formula[at % 4], false)), ..Combiner::default() };
            assert_eq!(combiner.apply([texel; 2], [1.0; 4]), texel);
        }
    }
}
