//! Flattens the layer tree into a list, in which each layer inherits its groups' settings.

use std::collections::BTreeSet;

use levelscope_files::tree::path;
use levelscope_level::slices::Progress;
use levelscope_render::BlendMode;

use super::element::Element;
use super::tilesets::Numbering;
use super::{Loader, element, properties};
use crate::model::{Content, ImageLayer, Layer, Properties, TileLayer, WHITE};

const KINDS: [&str; 4] = ["layer", "objectgroup", "imagelayer", "group"];

impl Loader<'_, '_> {
    pub(super) async fn layers(
        &mut self,
        root: Element<'_, '_>,
        position: [i32; 2],
        numbering: &Numbering,
        progress: Progress,
    ) {
        let outermost = Layer {
            id: 0,
            part: self.map.parts.len(),
            name: String::new(),
            groups: Vec::from_iter(self.map.is_world.then(|| path::stem(root.file).to_owned())),
            class: String::new(),
            is_visible: true,
            offset: position.map(f64::from),
            parallax: [1.0; 2],
            mode: BlendMode::Normal,
            opacity: 1.0,
            tint: WHITE,
            properties: Properties::default(),
            content: Content::Tiles(TileLayer::default()),
        };
        self.members(root, &outermost, numbering, progress).await;
    }

    /// `defaults` is what the members get from the group.
    async fn members(&mut self, group: Element<'_, '_>, defaults: &Layer, numbering: &Numbering, progress: Progress) {
        let members = || group.children().filter(|child| KINDS.contains(&child.tag()));
        let count = members().count();
        for (index, element) in members().enumerate() {
            let progress = progress.nth(index, count);
            progress.pause().await;
            let inherited = properties::weight(&defaults.properties) + defaults.groups.concat().len();
            let fits = self.left.layers.spend(1).and_then(|()| self.left.detail_bytes.spend(inherited));
            if self.or_report(element, fits).is_none() {
                return;
            }
            let mut layer = self.member(element, defaults);
            layer.content = match element.tag() {
                "layer" => Content::Tiles(self.tile_layer(element, numbering, progress).await),
                "objectgroup" => self.object_layer(element, layer.offset, numbering),
                "imagelayer" => Content::Image(ImageLayer {
                    image: element.child("image").and_then(|image| self.image(image)),
                    repeats: ["repeatx", "repeaty"].map(|name| element.flag(name, false)),
                }),
                _ => {
                    layer.groups.push(element.name());
                    Box::pin(self.members(element, &layer, numbering, progress)).await;
                    continue;
                }
            };
            self.map.layers.push(layer);
        }
    }

    fn member(&mut self, element: Element<'_, '_>, group: &Layer) -> Layer {
        // Before Tiled had layer offsets, `x` and `y` placed an image layer.
        let old_offset = if element.tag() == "imagelayer" { element.pair(["x", "y"], [0.0; 2]) } else { [0.0; 2] };
        let offset = element.pair(["offsetx", "offsety"], old_offset);
        self.report_if_far(element, &offset);
        let tint = element.colour("tintcolor").unwrap_or(WHITE);
        let parallax = element.pair(["parallaxx", "parallaxy"], [1.0; 2]);
        Layer {
            id: element.value("id").unwrap_or(0),
            part: group.part,
            name: element.name(),
            groups: group.groups.clone(),
            class: element.class().unwrap_or_default().to_owned(),
            is_visible: group.is_visible && element.flag("visible", true),
            offset: [0, 1].map(|axis| element::within_reach(group.offset[axis] + offset[axis])),
            parallax: [0, 1].map(|axis| element::within_reach(group.parallax[axis] * parallax[axis])),
            mode: self.blend_mode(element),
            opacity: group.opacity * element.opacity().unwrap_or(1.0),
            tint: [0, 1, 2, 3].map(|at| ((u32::from(group.tint[at]) * u32::from(tint[at]) + 127) / 255) as u8),
            properties: self.properties(element).over(&group.properties),
            content: Content::Tiles(TileLayer::default()),
        }
    }

    /// As in Tiled, a group's mode does not reach its members.
    fn blend_mode(&mut self, layer: Element<'_, '_>) -> BlendMode {
        let Some(name) = layer.text("mode").filter(|name| !name.is_empty()) else { return BlendMode::Normal };
        name.parse().unwrap_or_else(|_| {
            self.report(|| layer.warning(format!("its blend mode {name:?} is not one of Tiled's, so it is normal")));
            BlendMode::Normal
        })
    }

    /// Maps from before Tiled 1.2 have no ids, and a world's maps have the same ones.
    pub(super) fn number_layers(&mut self) {
        let mut taken = BTreeSet::from([0]);
        let lacking: Vec<_> = self.map.layers.iter_mut().filter(|layer| !taken.insert(layer.id)).collect();
        for (layer, id) in lacking.into_iter().zip((1..).filter(|id| !taken.contains(id))) {
            layer.id = id;
        }
    }
}
