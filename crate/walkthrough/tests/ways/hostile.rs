//! No damage to a map causes a panic or a hang, and whatever is played still replays.

use levelscope_level::Field::*;
use levelscope_level::slices::at_once;
use levelscope_level::{Edit, Field};
use levelscope_run::End;
use levelscope_walkthrough::Goal;
use levelscope_workshop::blood::vault;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::corridor::*;

const FIELDS: &[Field] = &[
    X,
    Y,
    Z,
    FloorZ,
    CeilingZ,
    OnFloorZ,
    OffFloorZ,
    OnCeilingZ,
    FloorStat,
    FloorHeinum,
    CeilingStat,
    CeilingHeinum,
    WallPtr,
    WallNum,
    Point2,
    NextWall,
    NextSector,
    Sector,
    Statnum,
    Type,
    Cstat,
    Marker0,
    Owner,
    Underwater,
    Drag,
    TxId,
    RxId,
    Command,
    Key,
    Data1,
    Data2,
    Data3,
    Clipdist,
    XRepeat,
    YRepeat,
    Ang,
    BusyTimeA,
    WindVel,
];

fn value() -> impl Strategy<Value = i32> {
    prop_oneof![-2..24, 400..420, 600..620, select(&[i32::MIN, i32::MAX, 32_767, -32_768][..]), any::<i32>()]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn a_damaged_map_gets_an_answer(damage in prop::collection::vec((any::<Index>(), select(FIELDS), value()), 1..12)) {
        let whole = load(vault());
        let edit = |(index, field, value): (Index, Field, i32)| {
            let objects = Vec::from_iter(whole.objects.all_ids().filter(|&id| whole.objects.row(id).layout().has(field)));
            Edit { object: *index.get(&objects), field, value }
        };
        let map = whole.edited(&Vec::from_iter(damage.into_iter().map(edit)));
        let mut planner = planner(&map);
        let planned = at_once(async |progress| planner.plan(Goal::Exit, progress).await);
        prop_assert_eq!(planned.verdict.is_finishable() == Some(true), !planned.legs.is_empty());
        if planned.verdict.is_finishable() == Some(true) {
            let played = at_once(async |progress| planner.play(Goal::Exit, progress).await);
            for script in played.into_iter().filter_map(|way| way.script) {
                prop_assert_eq!(replay(&map, &script).end().cloned(), Some(End::Exit));
            }
        }
        at_once(async |progress| {
            planner.traps(Goal::Exit, progress.clone()).await;
            planner.unreachable(progress).await
        });
    }
}
