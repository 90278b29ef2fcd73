//! A copy of the files that a level used, as the page stores it, loads the same level as the original.

use levelscope_files::tree::FileTree;

use crate::project::{Project, blood, garden, lantern, meadow, open, read, yard};

const LEVEL_DATA: &str = "levels/garden/leveldata.c";
const POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";

fn copy_of(project: &Project, keeps_lacking: bool) -> FileTree {
    let loaded = project.tree().load(|reader| read(reader, project.first));
    let mut copy = FileTree::excerpt();
    loaded.used.iter().for_each(|path| copy.insert(path, project.files[path].clone()));
    loaded.lacking.iter().filter(|_| keeps_lacking).for_each(|(path, cause)| copy.refuse(path, cause));
    copy
}

/// Real levels include models and headers that are checked for, and never read.
fn garden_with_models() -> Project {
    garden()
        .adding(LEVEL_DATA, "#include \"levels/garden/areas/1/model.inc.c\"\n#include \"textures.h\"\n")
        .with("levels/garden/areas/1/model.inc.c", "")
        .with("include/textures.h", "")
}

#[test]
fn a_copy_has_the_same_problems_whichever_file_is_missing_or_unreadable() {
    let projects = [blood(), meadow(), lantern("editor/project.ini"), garden_with_models(), yard("yard.tmx")];
    for project in projects {
        assert!(project.files.contains_key(project.first), "{}", project.first);
        for file in project.files.keys().filter(|file| *file != project.first) {
            let mut without = project.clone();
            without.files.remove(file);
            for changed in [without, project.clone().with(file, POINTER)] {
                assert_eq!(open(&copy_of(&changed, true), project.first).problems, changed.open().problems, "{file}");
            }
        }
    }
}

#[test]
fn files_that_are_only_checked_for_are_not_missed_in_a_copy() {
    let project = garden_with_models();
    let copy = copy_of(&project, false);
    assert!(!copy.paths().any(|path| path.ends_with("model.inc.c")));
    assert_eq!(open(&copy, project.first).problems, [""; 0]);
}
