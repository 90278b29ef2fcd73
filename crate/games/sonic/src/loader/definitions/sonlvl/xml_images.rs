//! The images of an XML definition, and the references that place them.

use std::collections::HashMap;

use levelscope_files::allowance::past;
use levelscope_level::terrain::Flip;
use roxmltree::Node;

use super::xml::{children, damage, items};
use super::{Project, number};
use crate::limits;
use crate::loader::Compression;
use crate::loader::definitions::LoadContext;
use crate::loader::definitions::art::{Encoding, FrameFile, Recipe};
use crate::loader::definitions::problems::Fault;
use crate::model::definitions::{Condition, Look, Piece};

pub struct Images<'a, 'x> {
    /// The images with their IDs, in file order.
    drawn: Vec<(&'a str, Piece)>,
    sets: HashMap<&'a str, Node<'a, 'x>>,
}

impl<'a, 'x> Images<'a, 'x> {
    pub fn draw(context: &mut LoadContext<'_, '_>, project: &Project<'_>, file: &str, root: Node<'a, 'x>) -> Self {
        // A start position lists its images without an element around them.
        let bare = root.children().filter(|node| node.tag_name().name().starts_with("ImageFrom"));
        let drawn = items(root, "Images").chain(bare).take(limits::PARTS_OF_A_DEFINITION).map(|node| {
            let piece = draw_image(context, project, file, node);
            (
                node.attribute("id").unwrap_or_default(),
                context.problems.or_note(piece).unwrap_or(Piece::new(None, [0, 0])),
            )
        });
        let sets = items(root, "ImageSets").filter_map(|set| Some((set.attribute("id")?, set)));
        Self { drawn: drawn.collect(), sets: sets.collect() }
    }

    pub fn all_together(&self) -> Look {
        let pieces = self.drawn.iter().take(limits::PIECES_OF_A_LOOK).map(|(_, piece)| piece.clone());
        Look { pieces: pieces.collect(), ..Look::default() }
    }

    /// The images that an element refers to by its children, or else by one attribute.
    pub fn look(&self, node: Node<'a, 'x>, attribute: &str, when: Condition) -> Result<Look, String> {
        let mut references = Vec::new();
        for child in node.children() {
            match child.tag_name().name() {
                "ImageRef" => references.push(child),
                "ImageSetRef" => {
                    let name = child.attribute("set").unwrap_or_default();
                    let set = self.sets.get(name).ok_or_else(|| format!("there is no image set {name:?}"))?;
                    references.extend(children(*set, "ImageRef"));
                }
                _ => {}
            }
            if references.len() > limits::PIECES_OF_A_LOOK {
                return Err(format!("this picture is left out: {}", past(limits::PIECES_OF_A_LOOK, "images in one")));
            }
        }
        let pieces = match node.attribute(attribute) {
            Some(id) if references.is_empty() => vec![self.image(id)?],
            _ => references.into_iter().map(|reference| self.place(reference)).collect::<Result<_, _>>()?,
        };
        Ok(Look { when, hover: None, pieces })
    }

    fn image(&self, id: &str) -> Result<Piece, String> {
        let found = self.drawn.iter().find(|(own, _)| *own == id);
        found.map(|(_, piece)| piece.clone()).ok_or_else(|| format!("there is no image {id:?}"))
    }

    fn place(&self, reference: Node<'_, '_>) -> Result<Piece, String> {
        let [x, y] = ["xflip", "yflip"].map(|axis| reference.attribute(axis).unwrap_or("NormalFlip"));
        let either = |modes: [&str; 2]| Flip { x: modes.contains(&x), y: modes.contains(&y) };
        let piece = self.image(reference.attribute("image").unwrap_or_default())?.moved(offset(reference)?);
        Ok(Piece {
            obeys: either(["NormalFlip", "ReverseFlip"]),
            ..piece.mirrored(either(["ReverseFlip", "AlwaysFlip"]))
        })
    }
}

fn offset(node: Node<'_, '_>) -> Result<[i32; 2], String> {
    let along = |axis| number::<i16>(children(node, "Offset").next().and_then(|offset| offset.attribute(axis)));
    Ok([along("X")?, along("Y")?].map(i32::from))
}

fn draw_image(
    context: &mut LoadContext<'_, '_>,
    project: &Project<'_>,
    file: &str,
    image: Node<'_, '_>,
) -> Result<Piece, Fault> {
    let damaged = |cause| damage(file, image, cause);
    let piece = match image.tag_name().name() {
        "ImageFromMappings" => {
            context.sprite_builder.draw(context.reader, &recipe(project, image).map_err(damaged)?)?
        }
        "ImageFromBitmap" => project.bitmap(context, image.attribute("filename").unwrap_or_default())?,
        "ImageFromSprite" => project.sprite(context, number(image.attribute("frame")).map_err(damaged)?, damaged)?,
        other => return Err(damaged(format!("{other} is not a kind of image"))),
    };
    Ok(piece.moved(offset(image).map_err(damaged)?))
}

fn recipe(project: &Project<'_>, image: Node<'_, '_>) -> Result<Recipe, String> {
    let art = children(image, "ArtFile").map(|part| {
        let file = part.attribute("filename").ok_or("an ArtFile has no filename")?;
        project.art_part(file, part.attribute("compression"), part.attribute("offset"))
    });
    let map = children(image, "MapFile").next().ok_or("the image has no MapFile")?;
    let given = |name| map.attribute(name).filter(|value| !value.is_empty());
    let frame_file = |file, label, format| {
        let encoding = match given("type") {
            Some(kind) if kind.eq_ignore_ascii_case("ASM") => Encoding::Assembly(given(label).map(String::from)),
            _ => Encoding::Binary(Compression::None, project.order),
        };
        given(file).map(|file| FrameFile { path: project.path(file), encoding, format })
    };
    let mappings = frame_file("filename", "label", project.mappings_format(given("version"))?);
    Ok(Recipe {
        art: art.collect::<Result<_, _>>()?,
        mappings: mappings.ok_or("a MapFile has no filename")?,
        dplc: frame_file("dplcfile", "dplclabel", project.dplc_format(given("dplcver"), given("version"))?),
        frame: number(given("frame"))?,
        palette_line: number(given("startpal"))?,
    })
}
