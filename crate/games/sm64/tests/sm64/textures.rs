//! Textures from arrays and PNGs, and what stands in for those that are missing.

use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_render::space::Wrap;
use levelscope_sm64::model::Art;

use crate::art::{TRIANGLE, art_of, lawn};
use crate::garden::*;

const DECAL: &str = "gsDPSetCombineMode(G_CC_DECALRGBA, G_CC_DECALRGBA),";

/// The lawn is a triangle with the array `image`, which is one row of `width` texels.
fn textured(format: &str, size: &str, width: usize, array: &str) -> Garden {
    let load =
        format!("gsDPLoadTextureBlock(image, G_IM_FMT_{format}, G_IM_SIZ_{size}, {width}, 1, 0, 2, 2, 0, 0, 0, 0),");
    Garden::listing(&format!("{DECAL} {load} {TRIANGLE}")).declaring(array)
}

fn including(name: &str) -> String {
    format!("const Texture image[] = {{\n#include \"{name}.inc.c\"\n}};\n")
}

fn pixels(art: &Art) -> Vec<[u8; 4]> {
    lawn(art).pieces[0].mesh.picture.as_ref().unwrap().rgba.as_chunks().0.to_vec()
}

fn png(pixels: &[[u8; 4]]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.len() as u32, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    file
}

#[test]
fn every_format_is_decoded_from_an_array() {
    let decoded = |format, size, array: &str| pixels(&textured(format, size, 2, array).art());
    assert_eq!(decoded("RGBA", "16b", "u16 image[] = { 0xF801, 0x07C0 };"), [[255, 0, 0, 255], [0, 255, 0, 0]]);
    assert_eq!(decoded("RGBA", "32b", "u64 image[] = { 0x0102030405060708 };"), [[1, 2, 3, 4], [5, 6, 7, 8]]);
    assert_eq!(decoded("IA", "16b", "u8 image[] = { 9, 200, 3 + 4, 0 };"), [[9, 9, 9, 200], [7, 7, 7, 0]]);
    assert_eq!(decoded("IA", "8b", "u8 image[] = { 0x1F, 0xF0 };"), [[17, 17, 17, 255], [255, 255, 255, 0]]);
    assert_eq!(decoded("IA", "4b", "u8 image[] = { 0xE1 };"), [[255, 255, 255, 0], [0, 0, 0, 255]]);
    assert_eq!(decoded("I", "8b", "u8 image[] = { 010, 0x80 };"), [[8; 4], [128; 4]]);
    assert_eq!(decoded("I", "4b", "u8 image[] = { 0x2F };"), [[34; 4], [255; 4]]);
}

#[test]
fn a_material_of_fast64_has_a_palette_and_a_tile_that_mirrors_and_shifts() {
    let material = "gsDPSetTextureLUT(G_TT_RGBA16), gsDPSetTextureImage(G_IM_FMT_RGBA, G_IM_SIZ_16b, 1, colours),
        gsDPSetTile(0, 0, 0, 256, 5, 0, 0, 0, 0, 0, 0, 0), gsDPLoadTLUTCmd(5, 1),
        gsDPSetTextureImage(G_IM_FMT_CI, G_IM_SIZ_8b, 4, image), gsDPSetTile(G_IM_FMT_CI, G_IM_SIZ_8b, 1, 0, 7, 0, 0, 0, 0, 0, 0, 0),
        gsDPLoadTile(7, 4, 0, 8, 4), gsDPSetTile(G_IM_FMT_CI, G_IM_SIZ_8b, 1, 0, 0, 0, G_TX_CLAMP, 1, 0, G_TX_MIRROR, 1, 15),
        gsDPSetTileSize(0, 0, 0, 4, 4),";
    let arrays = "u8 colours[] = { 0xF8, 0x01, 0x00, 0x3F }; u8 image[] = { 0, 0, 1, 0, 0, 1, 1, 0 };";
    let art = Garden::listing(&format!("{DECAL} {material} {TRIANGLE}")).declaring(arrays).art();
    let (red, blue, mesh) = ([255, 0, 0, 255], [0, 0, 255, 255], &lawn(&art).pieces[0].mesh);
    assert_eq!(pixels(&art), [red, blue, blue, blue]);
    assert_eq!(mesh.material.wrap, [Wrap::Mirror, Wrap::Clamp]);
    assert_eq!(mesh.triangles[0].map(|own| own.corner.texel.to_array()), [[0.25, 0.25], [0.25, 1.25], [2.25, 0.25]]);
}

#[test]
fn an_included_texture_is_the_png_of_its_name() {
    let mut tree = textured("RGBA", "16b", 2, &including("levels/garden/7.rgba16")).tree();
    assert_eq!(art_of(&tree).0.stand_ins, 1);
    tree.insert("levels/garden/7.rgba16.png", png(&[[1, 2, 3, 255], [4, 5, 6, 0]]));
    assert_eq!(pixels(&art_of(&tree).0), [[1, 2, 3, 255], [4, 5, 6, 0]]);
    tree.insert("levels/garden/7.rgba16.png", b"not a picture".to_vec());
    let (art, problems) = art_of(&tree);
    assert!(art.stand_ins == 1 && problems[0].contains("7.rgba16.png: it cannot be read"), "{problems:?}");
}

#[test]
fn a_missing_texture_goes_by_its_name_or_else_by_the_terrain() {
    let middle = |name: &str, terrain: &str| {
        let garden =
            textured("RGBA", "16b", 2, &including(name)).with("levels/garden/geo.c", "LAYER_ALPHA", "LAYER_OPAQUE");
        let garden = garden.with(SCRIPT, "END_AREA", &format!("TERRAIN_TYPE(TERRAIN_{terrain}), END_AREA"));
        pixels(&garden.art())[500]
    };
    let [red, green, blue, _] = middle("levels/garden/long_grass.rgba16", "SNOW");
    assert!(green > red + 50 && green > blue + 50);
    let [snow, sand] = ["SNOW", "SAND"].map(|terrain| middle("levels/garden/7.rgba16", terrain));
    assert!(snow[2] > 200 && sand[0] > sand[2] + 50, "{snow:?} {sand:?}");
}

#[test]
fn a_missing_cut_out_keeps_a_shape() {
    let tree = pixels(&textured("RGBA", "16b", 2, &including("actors/tree/oak.rgba16")).art());
    assert_eq!([0, 12 * 32 + 5, 30 * 32 + 5, 30 * 32 + 16].map(|at| tree[at][3]), [0, 255, 0, 255]);
}

#[test]
fn of_the_textures_that_come_from_the_rom_only_one_is_asked_for() {
    let load = |name| {
        format!("gsDPLoadTextureBlock({name}, G_IM_FMT_RGBA, G_IM_SIZ_16b, 1, 1, 0, 2, 2, 0, 0, 0, 0), {TRIANGLE}")
    };
    let names = ["a", "b", "c", "own"];
    let arrays = names.map(|name| including(&format!("textures/{name}.rgba16")).replace("image", name)).concat();
    let garden = Garden::listing(&format!("{DECAL} {}", names.map(load).concat())).declaring(&arrays).and(
        "assets.json",
        r#"{"textures/a.rgba16.png": [], "textures/b.rgba16.png": [], "textures/c.rgba16.png": []}"#,
    );
    let asked_for = |is_built: bool| {
        let (mut tree, mut asked) = (FileTree::open_ended(), Vec::new());
        let level = GAMES.load_level(&garden.tree(), &source(SCRIPT)).value.unwrap();
        while let needs @ [_, ..] = &level.load_art(&tree).needs[..] {
            for file in needs {
                match garden.0.get(file) {
                    Some(text) => tree.insert(file, text.clone().into_bytes()),
                    None if is_built && file.ends_with(".png") => tree.insert(file, png(&[[0; 4]])),
                    None => tree.refuse(file, "the file is missing"),
                }
                asked.extend(file.strip_suffix(".rgba16.png").map(String::from));
            }
        }
        asked
    };
    assert_eq!(asked_for(false), ["textures/a", "textures/own"]);
    assert_eq!(asked_for(true).len(), 4);
}
