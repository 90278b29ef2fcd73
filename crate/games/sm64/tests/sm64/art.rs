//! Geo layouts, display lists and models, and how the viewer shows them.

use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_harness::page::Page;
use levelscope_level::ObjectId;
use levelscope_render::space::{Finish, Vec3};
use levelscope_render::{Colour, Drawing, Viewport};
use levelscope_scene::{Command, SpaceCommand};
use levelscope_sm64::model::{Art, Figure, Level};
use levelscope_viewer::{Link, Request, Viewer};

use crate::garden::*;

const GEO: &str = "levels/garden/geo.c";
const LAWN_NODE: &str = "GEO_DISPLAY_LIST(LAYER_OPAQUE, garden_lawn_dl),";
/// A floor of one triangle, whose corners are red, green and blue, or have those normals.
const CORNERS: &str = "const Vtx corners[] = {
    {{{0, 0, 0}, 0, {0, 0}, {0x7F, 0, 0, 0xFF}}}, {{{0, 0, 100}, 0, {0, 64}, {0, 0x7F, 0, 0xFF}}},
    {{{100, 0, 0}, 0, {64, 0}, {0, 0, 0x7F, 0x40}}}, /* A fourth makes a square. */ {{{100, 0, 100}, 0, {64, 64}, {0, 0, 0, 0}}},
};";
pub const TRIANGLE: &str = "gsSPVertex(corners, 4, 0), gsSP1Triangle(0, 1, 2, 0),";

impl Garden {
    /// The lawn's art is these nodes, which can name the display list `trial`.
    pub fn drawing(self, nodes: &str, list: &str) -> Self {
        let list = format!("{CORNERS}\nconst Gfx trial[] = {{ {list} gsSPEndDisplayList() }};\n");
        self.with(GEO, LAWN_NODE, nodes).and(GEO, &list)
    }

    pub fn listing(list: &str) -> Self {
        Self::new().drawing("GEO_DISPLAY_LIST(LAYER_ALPHA, trial),", list)
    }

    pub fn declaring(self, arrays: &str) -> Self {
        self.and(GEO, arrays)
    }

    #[track_caller]
    pub fn art(&self) -> Art {
        let (art, problems) = art_of(&self.tree());
        assert_eq!(problems, [""; 0]);
        art
    }
}

pub fn art_of(tree: &FileTree) -> (Art, Vec<String>) {
    let level = GAMES.load_level(tree, &source(SCRIPT)).value.unwrap();
    let problems = level.load_art(tree).diagnostics.iter().map(ToString::to_string).collect();
    (level.downcast::<Level>().unwrap().art.take().unwrap(), problems)
}

pub fn lawn(art: &Art) -> &Figure {
    &art.areas[&1].figure
}

fn points(figure: &Figure) -> Vec<[i32; 3]> {
    let corners = figure.pieces.iter().flat_map(|piece| piece.mesh.triangles.as_flattened());
    corners.map(|vertex| vertex.corner.position.round().as_ivec3().into()).collect()
}

fn colours(list: &str) -> [[u8; 4]; 3] {
    lawn(&Garden::listing(&format!("{list} {TRIANGLE}")).art()).pieces[0].mesh.triangles[0].map(|own| own.colour.0)
}

fn figure<'a>(art: &'a Art, behaviour: &str) -> &'a Figure {
    art.figures.iter().find(|(look, _)| look.behaviour == behaviour).unwrap().1
}

fn page(tree: &FileTree, view: &str) -> Page {
    let request = Request::Link(Box::new(Link::parse(&format!("file={SCRIPT}&{view}")).unwrap()));
    Page(Viewer::open(GAMES, tree, &request, Viewport::new(800.0, 600.0, 1.0)).value.unwrap())
}

fn add_art(page: &mut Page, tree: &FileTree) {
    let loaded = page.0.loading_art(tree.clone()).advance(&mut || true).unwrap();
    page.0.take_art(loaded.used, loaded.diagnostics);
}

fn page_with_art(view: &str) -> Page {
    let tree = Garden::new().tree();
    let mut page = page(&tree, view);
    add_art(&mut page, &tree);
    page
}

#[test]
fn the_garden_has_art_for_its_areas_and_objects() {
    let art = Garden::new().art();
    assert_eq!([1, 2].map(|area| art.areas[&area].triangles), [62, 16]);
    assert_eq!([1, 2].map(|area| art.areas[&area].sky.is_some()), [true, false]);
    assert_eq!((art.figures.len(), art.textures, art.stand_ins), (12, 2, 0));
    assert_eq!(figure(&art, "bhvCoin").pieces[0].pivot, Some(Vec3::ZERO));
}

#[test]
fn a_level_loads_without_its_art_and_a_project_may_have_none() {
    let used = GAMES.load_level(&Garden::new().tree(), &source(SCRIPT)).used;
    assert!(!used.iter().any(|file| file.contains("geo") || file.contains("model")), "{used:?}");
    let mut bare = Garden::new();
    bare.0.remove(GEO);
    assert!(bare.art().areas.is_empty());
}

#[test]
fn nodes_move_turn_and_scale_what_is_under_them() {
    let nodes = "GEO_TRANSLATE_ROTATE(0, 1000, 0, 0, 0, 90, 0), GEO_OPEN_NODE(),
        GEO_SCALE_WITH_DL(LAYER_OPAQUE, 0x20000, trial), GEO_CLOSE_NODE(), GEO_TRANSLATE_NODE_WITH_DL(1, 0, 7, 0, trial),";
    let art = Garden::new().drawing(nodes, TRIANGLE).art();
    assert_eq!(points(lawn(&art)), [[1000, 0, 0], [1200, 0, 0], [1000, 0, -200], [0, 7, 0], [0, 7, 100], [100, 7, 0]]);
}

#[test]
fn every_room_is_drawn_once_but_only_one_case_and_one_level_of_detail() {
    let count = |head: &str| {
        let nodes = format!("{head}, GEO_OPEN_NODE(), GEO_BRANCH(1, near), GEO_BRANCH(1, far), GEO_CLOSE_NODE(),");
        let rooms = "const GeoLayout near[] = { GEO_DISPLAY_LIST(1, trial), GEO_RETURN() };
            const GeoLayout far[] = { GEO_NODE_START(), GEO_OPEN_NODE(), GEO_DISPLAY_LIST(1, trial),
                GEO_DISPLAY_LIST(1, garden_cellar_dl), GEO_CLOSE_NODE(), GEO_RETURN() };";
        Garden::new().drawing(&nodes, TRIANGLE).declaring(rooms).art().areas.get(&1).map(|area| area.triangles)
    };
    assert_eq!(count("GEO_SWITCH_CASE(2, geo_switch_area)"), Some(17));
    assert_eq!(count("GEO_SWITCH_CASE(2, geo_switch_anim_state)"), Some(1));
    assert_eq!(count("GEO_RENDER_RANGE(-2000, 900)"), Some(17));
    assert_eq!(count("GEO_RENDER_RANGE(900, 8000)"), None);
}

#[test]
fn corners_are_coloured_by_their_vertices_lights_and_combiner() {
    let unlit = "gsSPClearGeometryMode(G_LIGHTING),";
    assert_eq!(colours(unlit), [[127, 0, 0, 255], [0, 127, 0, 255], [0, 0, 127, 255]]);
    assert_eq!(colours("gsSPGeometryMode(G_LIGHTING | G_SHADING_SMOOTH, 0),"), [[127, 0, 0, 255]; 3]);
    let [side, top, _] = colours("gsSPLightColor(LIGHT_1, 0xFF0000FF), gsSPLightColor(LIGHT_2, 0x000020FF),");
    assert!(top[0] > side[0] && side[0] > 100 && top[1..3] == [0, 0x20], "{side:?} {top:?}");
    let mixed =
        "gsDPSetPrimColor(0, 0, 200, 100, 0, 255), gsDPSetEnvColor(0, 0, 0, 51), gsDPSetCycleType(G_CYC_2CYCLE),
        gsDPSetCombineLERP(0, 0, 0, PRIMITIVE, 0, 0, 0, 1, COMBINED, 0, ENV_ALPHA, 0, 0, 0, 0, COMBINED),";
    assert_eq!(colours(mixed)[0], [40, 20, 0, 255]);
}

#[test]
fn a_struct_of_lights_is_set_whole_or_in_parts() {
    let top = |list: &str| {
        let garden = Garden::listing(&format!("{list} {TRIANGLE}"));
        let garden = garden.declaring("const Lights1 lamp = gdSPDefLights1(0, 0, 9, 0, 200, 0, 40, 40, 40);");
        lawn(&garden.art()).pieces[0].mesh.triangles[0][1].colour.0
    };
    assert_eq!(top("gsSPSetLights1(lamp),"), [0, 173, 9, 255]);
    assert_eq!(top("gsSPLight(&lamp.l, 1), gsSPLight(&lamp.a, 2),"), [0, 173, 9, 255]);
}

#[test]
fn layers_and_render_modes_make_decals_and_glass() {
    let look = |layer: &str, list: &str| {
        let garden =
            Garden::new().drawing(&format!("GEO_DISPLAY_LIST({layer}, trial),"), &format!("{list} {TRIANGLE}"));
        let mesh = lawn(&garden.art()).pieces[0].mesh.clone();
        (mesh.finish, mesh.triangles[0][2].colour.0[3], mesh.material.is_two_sided)
    };
    assert_eq!(look("LAYER_OPAQUE", ""), (Finish::Solid, 255, false));
    assert_eq!(look("LAYER_OPAQUE_DECAL", "gsSPClearGeometryMode(G_CULL_BACK),"), (Finish::Decal, 255, true));
    assert_eq!(look("LAYER_TRANSPARENT", ""), (Finish::Glass, 0x40, false));
    assert_eq!(look("1", "gsDPSetRenderMode(G_RM_ZB_XLU_SURF, G_RM_ZB_XLU_SURF2),"), (Finish::Glass, 0x40, false));
}

#[test]
fn a_snake_of_triangles_turns_and_ends() {
    let snake =
        "gsSPVertex(corners, 4, 0), gsSPTriSnake(0, 1, 2, G_SNAKE_LAST | 3, G_SNAKE_RIGHT, -1, 0, -1, 0, -1, 0),";
    let [a, b, c, d] = [[0, 0, 0], [0, 0, 100], [100, 0, 0], [100, 0, 100]];
    assert_eq!(points(lawn(&Garden::listing(snake).art())), [c, a, b, d, c, b]);
}

#[test]
fn an_actor_is_found_in_its_group_and_posed_by_its_script_and_animation() {
    let load = "LOAD_RAW(0x0C, _pets_geoSegmentRomStart, _pets_geoSegmentRomEnd), LOAD_MODEL_FROM_GEO(99, dog_geo),";
    let garden = Garden::new()
        .scripted("SET_MODEL(99), LOAD_ANIMATIONS(0x26, dog_anims), ANIMATE(1), BEGIN_LOOP(), CALL_NATIVE(bhv_dog), END_LOOP()")
        .with(SCRIPT, "INIT_LEVEL(),", load)
        .and("src/game/behavior_actions.c", "void bhv_dog(void) { if (o->oTimer) { cur_obj_scale(9.0f); } cur_obj_scale(2.5f); }")
        .drawing(LAWN_NODE, TRIANGLE)
        .and("actors/pets_geo.c", "#include \"cat/geo.inc.c\"\n#include \"dog/geo.inc.c\"\n")
        .and("actors/pets.c", "#include \"cat/anims/table.inc.c\"\n#include \"dog/anims/table.inc.c\"\n")
        .and("actors/cat/geo.inc.c", "")
        .and("actors/cat/anims/table.inc.c", "")
        .and("actors/dog/geo.inc.c", "const GeoLayout dog_geo[] = { GEO_ANIMATED_PART(1, 5, 0, 0, trial), GEO_END() };")
        .and(
            "actors/dog/anims/table.inc.c",
            "const s16 values[] = { 0, 30, 0x4000, -1 }; const u16 tracks[] = { 1, 0, 1, 1, 1, 0, 1, 0, 1, 0, 2, 2 };
            const struct Animation sit = { 0, 0, 0, 0, 2, 1, values, tracks, 0 };
            const struct Animation *const dog_anims[] = { NULL, &sit };",
        );
    let art = garden.art();
    let dog = figure(&art, "bhvTrial");
    assert_eq!((points(dog), dog.scale), (vec![[5, 30, 0], [5, 30, 100], [5, 130, 0]], Some(2.5)));
    let tree = garden.tree();
    let used = GAMES.load_level(&tree, &source(SCRIPT)).value.unwrap().load_art(&tree).used;
    assert!(!used.iter().any(|file| file.contains("cat/")), "{used:?}");
}

#[test]
fn what_is_passed_over_is_a_problem_and_the_rest_is_drawn() {
    let list = format!("gsSPWobble(1),\ngsSPDisplayList(lost),\ngsSP1Triangle(0, 1, 9, 0), {TRIANGLE}");
    let (art, problems) = art_of(&Garden::listing(&list).tree());
    assert_eq!(art.areas[&1].triangles, 1);
    let causes = ["gsSPWobble is an unknown macro", "lost is in none of the files", "a vertex that was not loaded"];
    assert!(problems.len() == 3 && problems.iter().zip(causes).all(|(own, cause)| own.contains(cause)), "{problems:?}");
    assert!(problems.iter().all(|problem| problem.contains("geo.c, line")), "{problems:?}");
}

#[test]
fn lists_that_call_themselves_end() {
    let (_, problems) = art_of(&Garden::listing("gsSPDisplayList(trial), gsSPDisplayList(trial),").tree());
    assert!(problems.iter().any(|problem| problem.contains("too deeply")), "{problems:?}");
}

#[test]
fn the_art_arrives_without_changing_the_link_or_the_run() {
    let tree = Garden::new().tree();
    let mut page = page(&tree, "eye=0,900,2500,270,-20&select=object:1");
    page.step(5);
    let (link, before) = (page.0.link().to_fragment(), page.mesh_frame().background);
    add_art(&mut page, &tree);
    assert_eq!(page.0.link().to_fragment(), link);
    assert_ne!(page.mesh_frame().background, before);
    assert!(page.0.art_files().iter().any(|file| file == GEO) && !page.0.used_files().iter().any(|file| file == GEO));
}

#[test]
fn the_slider_fades_collision_in_and_links_about_surfaces_keep_showing_them() {
    let layers = |view: &str| {
        let parts = page_with_art(&format!("eye=0,900,2500,270,-20&{view}")).mesh_frame().parts;
        let outlined = parts.iter().find(|part| part.owner.is_none() && part.mesh.triangles[0][0].rim != [255; 3]);
        (parts.iter().any(|part| part.mesh.picture.is_some()), outlined.map(|part| part.opacity))
    };
    assert_eq!(layers(""), (true, None));
    assert_eq!(layers("o.fade=25"), (true, Some(0.25)));
    for view in ["o.fade=100", "o.colours=type", "hide=walls", "hide=art"] {
        assert_eq!(layers(view), (false, Some(1.0)), "{view}");
    }
}

#[test]
fn a_model_stands_in_for_its_badge_and_hitbox_and_the_ground_can_still_be_asked() {
    let (mut page, cart) = (page_with_art("eye=-600,500,900,270,-25"), ObjectId::object(CART as u32));
    let has_hitbox = |page: &Page| {
        page.mesh_frame().parts.iter().any(|part| part.owner == Some(cart) && part.mesh.finish == Finish::Glass)
    };
    assert!(!has_hitbox(&page));
    assert_eq!(page.click_on(Vec3::new(-600.0, 90.0, 0.0)), Some(cart));
    assert!(has_hitbox(&page));
    assert_eq!(page.click_on(Vec3::new(-300.0, 0.0, 200.0)), None);
    assert_says(&page.0, "solidity", &["SURFACE_DEFAULT"]);
}

#[test]
fn the_plan_shows_the_art_from_above_and_under_the_cut() {
    let mut page = page_with_art("at=-500,-1000,0.25&hide=objects");
    let mut middle = |cut: &str| {
        page.send(Command::set_option("cut", cut));
        let paintings = std::iter::repeat_with(|| page.0.paint());
        let drawings = paintings.take(20).find(|painting| !painting.unfinished).unwrap().drawings;
        let pixel = |drawing: &Drawing| match drawing {
            Drawing::Image { picture, area, .. } if area.contains((400.0, 300.0)) => {
                let [x, y] = [400.0 - area.x0, 300.0 - area.y0].map(|at| at / area.width() * f64::from(picture.width));
                Some(Colour(picture.rgba.as_chunks().0[y as usize * picture.width as usize + x as usize]))
            }
            _ => None,
        };
        drawings.iter().find_map(pixel).unwrap().0
    };
    let (bridge, grass) = (middle(""), middle("300"));
    assert!(bridge[0] > bridge[1] && grass[1] > grass[0], "{bridge:?} {grass:?}");
}

#[test]
fn an_area_of_rooms_is_first_seen_from_inside() {
    let rooms = format!("const u8 cellar_rooms[] = {{ {} }};", "1, ".repeat(16));
    let garden = Garden::new().with(
        SCRIPT,
        "TERRAIN(garden_cellar_collision),",
        "TERRAIN(garden_cellar_collision), ROOMS(cellar_rooms),",
    );
    let mut page = page(&garden.and("levels/garden/leveldata.c", &rooms).tree(), "o.area=2");
    let eye = page.in_space(SpaceCommand::Enter).eye();
    assert!(eye.orbit.is_none() && eye.position.y < 600.0 && eye.ahead().x > 0.99, "{eye:?}");
}
