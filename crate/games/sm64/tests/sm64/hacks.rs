//! How HackerSM64 and exported levels differ.

use levelscope_sm64::model::{Family, SurfaceClass};

use crate::garden::*;

/// A low floor whose first corner is high, a higher flat one, and water made of triangles.
const EXPORT: &str = "const Collision garden_area_1_collision[] = {\n\tCOL_INIT(),\n\tCOL_VERTEX_INIT(6),\n\
    \tCOL_VERTEX(-12000, 900, -12000),\n\tCOL_VERTEX(-12000, -900, 32000),\n\tCOL_VERTEX(32000, -900, -12000),\n\
    \tCOL_VERTEX(-100, 50, -100),\n\tCOL_VERTEX(-100, 50, 400),\n\tCOL_VERTEX(400, 50, -100),\n\
    \tCOL_TRI_INIT(SURFACE_300_SPEED, 2),\n\tCOL_TRI(0, 1, 2),\n\tCOL_TRI_SPECIAL(3, 4, 5, 0x40),\n\
    \tCOL_TRI_INIT(SURFACE_NEW_WATER, 1),\n\tCOL_TRI(3, 4, 5),\n\tCOL_TRI_STOP(),\n\tCOL_END()\n};\n";

fn exported() -> Garden {
    Garden::new()
        .with(HEADER, "SURFACE_BURNING,", "SURFACE_BURNING, SURFACE_NEW_WATER, SURFACE_300_SPEED,")
        .with(HEADER, "0x2000", "0x4000L")
        .and("levels/garden/leveldata.c", "#include \"levels/garden/leveldata.inc.c\"\n")
        .and("levels/garden/leveldata.inc.c", "#include \"levels/garden/area_1/ground.inc.c\"\n")
        .and("levels/garden/area_1/ground.inc.c", EXPORT)
        .with(SCRIPT, "TERRAIN(garden_lawn_collision),", "MARIO_POS(1, 0, 5, 5, 5),\nTERRAIN(garden_area_1_collision),")
        .with(SCRIPT, "WARP_NODE(0x0A, LEVEL_GARDEN, 1, 0x0B", "WARP_NODE(10, 2, 1, 10")
        .with(SCRIPT, "ACT_1 | ACT_2", "0x1F")
        .with("levels/garden/areas/1/macro.inc.c", "WITH_BHV_PARAM(macro_sign", "WITH_BEH_PARAM(macro_sign")
}

#[test]
fn an_export_is_found_by_its_symbol_while_the_old_files_remain() {
    let level = exported().level();
    let collision = level.areas[0].collision.as_ref().unwrap();
    assert_eq!(collision.file, "levels/garden/area_1/ground.inc.c");
    assert_eq!([SurfaceClass::Floor, SurfaceClass::Water].map(|class| collision.count(class)), [2, 1]);
    assert_eq!(level.names.symbol(Family::Surface, collision.surfaces()[0].kind), "SURFACE_300_SPEED");
    assert_eq!(level.areas[1].warp_nodes[0].destination.level, "LEVEL_GARDEN");
    assert_eq!(level.find_floor(&level.areas[0], [9000.0, 0.0, 0.0]).surface, Some(0));
    assert_eq!(level.start.unwrap().position, [-1150, 0, 1150]);
}

#[test]
fn hackersm64_takes_the_highest_floor_and_means_five_acts_by_0x1f() {
    let hacker = exported().with(HEADER, "#endif", "enum { OBJ_FLAG_HITBOX_WAS_SET = 1 << 30 };\n#endif");
    let facts = [exported(), hacker].map(|garden| {
        let level = garden.level();
        (level.find_floor(&level.areas[0], [0.0, 500.0, 0.0]).surface, level.areas[0].objects[STAR].spawns_in(6))
    });
    assert_eq!(facts, [(Some(0), true), (Some(1), false)]);
}
