//! The classes and properties that the runner uses: solidity, collision paths, water and wrap.

use levelscope_level::Diagnostic;
use levelscope_level::terrain::{BLOCK_SIZE, CollisionPath, PathSwapper, Solidity};

use super::{Map, Object, Properties, Value};
use crate::limits;

pub const SOLID_CLASS: &str = "Solid";
pub const START_CLASS: &str = "Start";
pub const SWAPPER_CLASS: &str = "PathSwapper";

const SOLID: &str = "solid";
const PATH: &str = "path";
const WATER: &str = "water";
const TINT: &str = "tint";
const WRAP: &str = "wrap";
const GROUNDED: &str = "grounded";
/// The sides of a vertical path swapper, and of a horizontal one.
const SWAPPER_SIDES: [[&str; 2]; 2] = [["left", "right"], ["above", "below"]];
const SHORTEST_WRAP: u16 = 0x80;

/// What the properties of a shape, a tile or a layer say about being solid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct SolidProperties {
    pub solidity: Option<Solidity>,
    /// The only path on which it is solid.
    pub path: Option<CollisionPath>,
}

impl SolidProperties {
    pub fn of(properties: &Properties) -> Self {
        Self { solidity: properties.get(SOLID).and_then(solidity), path: properties.get(PATH).and_then(path) }
    }

    /// Combines with the properties of the container, which fill in unset values and can reduce solidity.
    pub fn within(self, outer: Self) -> Self {
        let solidity = match outer.solidity {
            Some(Solidity::None | Solidity::Top | Solidity::Sides) if self.solidity != Some(Solidity::None) => {
                outer.solidity
            }
            _ => self.solidity.or(outer.solidity),
        };
        Self { solidity, path: self.path.or(outer.path) }
    }
}

fn solidity(value: &Value) -> Option<Solidity> {
    match value.to_string().trim().to_ascii_lowercase().as_str() {
        "all" | "true" => Some(Solidity::All),
        "top" => Some(Solidity::Top),
        "sides" => Some(Solidity::Sides),
        "none" | "false" => Some(Solidity::None),
        _ => None,
    }
}

fn path(value: &Value) -> Option<CollisionPath> {
    CollisionPath::BOTH.into_iter().find(|path| value.number() == Some(path.number() as f64))
}

impl Object {
    pub fn centre(&self) -> [i32; 2] {
        let bounds = self.bounds();
        [0, 1].map(|axis| bounds.start[axis].midpoint(bounds.end[axis]))
    }

    /// The line runs along the longer side of the object, through its centre.
    pub fn path_swapper(&self) -> Option<PathSwapper> {
        let [width, height] = self.has_class(SWAPPER_CLASS).then(|| self.bounds().size())?;
        let is_horizontal = width > height;
        let named = SWAPPER_SIDES[usize::from(is_horizontal)].map(|side| self.properties.get(side).and_then(path));
        Some(PathSwapper {
            is_horizontal,
            half_length: (width.max(height) + 1) / 2,
            paths: Some(named.map(|path| path.unwrap_or(CollisionPath::First))),
            only_on_ground: self.properties.get(GROUNDED).and_then(Value::flag).unwrap_or(false),
        })
    }
}

impl Map {
    /// Whether it can have solid ground, which is made of upright blocks and belongs to one map.
    pub fn can_be_course(&self) -> bool {
        self.only_part().is_some_and(|part| part.grid.is_orthogonal())
    }

    pub fn tints_water(&self) -> bool {
        self.properties.get(TINT).and_then(Value::flag).unwrap_or(true)
    }

    pub fn start_position(&self) -> Option<[i32; 2]> {
        self.objects.iter().find(|object| object.has_class(START_CLASS)).map(Object::centre)
    }

    /// The path swappers, each with its centre.
    pub fn path_swappers(&self) -> Vec<([i32; 2], PathSwapper)> {
        self.objects.iter().filter_map(|object| object.path_swapper().map(|line| (object.centre(), line))).collect()
    }

    /// The y of the water's surface.
    pub fn water_line(&self) -> Option<i32> {
        self.properties.get(WATER)?.number().map(|y| y.round() as i32)
    }

    /// The height after which the map repeats, from y = 0. It is a whole number of blocks.
    pub fn wrap(&self) -> Option<u16> {
        let (value, part) = (self.properties.get(WRAP)?, self.only_part()?);
        let own_height = value.flag().filter(|&wraps| wraps).map(|_| part.area().end[1]);
        let height = u16::try_from(own_height.or(value.number().map(|height| height as i32))?).ok()?;
        (height >= SHORTEST_WRAP && usize::from(height).is_multiple_of(BLOCK_SIZE)).then_some(height)
    }

    /// Reports course properties whose values are not understood and so are ignored.
    pub fn course_problems(&self) -> Vec<Diagnostic> {
        let mut problems = Vec::new();
        let mut check = |place: &dyn Fn() -> String, properties: &Properties, rule: Rule<'_>| {
            let (name, is_understood, wanted) = rule;
            if problems.len() < limits::TILED_PROBLEMS
                && properties.get(name).is_some_and(|value| !is_understood(value))
            {
                let message = format!("the runner passes over its property {name}, which should be {wanted}");
                problems.push(Diagnostic::warning(&self.file, message).at(place()));
            }
        };
        let wraps = |value: &Value| self.wrap().is_some() || value.flag() == Some(false);
        let wanted = "a multiple of 16 px from 128 to 65520, or true if the map has such a height";
        check(&|| "the map".into(), &self.properties, (WRAP, &wraps, wanted));
        check(&|| "the map".into(), &self.properties, (WATER, &|value| value.number().is_some(), "a y in pixels"));

        let path_rule = |name| -> Rule<'_> { (name, &|value| path(value).is_some(), "1 or 2") };
        let solid_rule: Rule<'_> = (SOLID, &|value| solidity(value).is_some(), "all, top, sides or none");
        for rule in [solid_rule, path_rule(PATH)] {
            for layer in &self.layers {
                check(&|| format!("layer {:?}", layer.name), &layer.properties, rule);
            }
            for tile in &self.tiles {
                let place = || format!("tile {} of {:?}", tile.id, self.tilesets[tile.tileset].name);
                let of_shapes = tile.shapes.iter().map(|shape| &shape.properties);
                of_shapes.chain([&tile.properties]).for_each(|properties| check(&place, properties, rule));
            }
            for object in self.objects.iter().filter(|object| object.has_class(SOLID_CLASS)) {
                check(&|| format!("object {}", object.id), &object.properties, rule);
            }
        }
        for object in self.objects.iter().filter(|object| object.has_class(SWAPPER_CLASS)) {
            for &side in SWAPPER_SIDES.as_flattened() {
                check(&|| format!("object {}", object.id), &object.properties, path_rule(side));
            }
        }
        if let Some(last) = problems.get_mut(limits::TILED_PROBLEMS - 1) {
            *last = Diagnostic::warning(
                &self.file,
                format!("the list stops at the limit of {} problems", limits::TILED_PROBLEMS),
            );
        }
        problems
    }
}

/// A property's name, whether a value of it is understood, and the values that are, in words.
type Rule<'a> = (&'static str, &'a dyn Fn(&Value) -> bool, &'static str);
