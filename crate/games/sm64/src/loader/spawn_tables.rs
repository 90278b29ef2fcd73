//! The tables by which spawners place their objects, from the C that has been read already.

use super::c::{Source, Token, members, spell};
use crate::model::{Bridge, SpawnTables};

/// A formation has no more coins.
const COINS: usize = 8;
/// The decompilation has renamed this table.
const BRIDGES: [&str; 2] = ["sTumblingBridgeData", "sTumblingBridgeParams"];

pub(super) fn read(source: &mut Source<'_, '_>) -> SpawnTables {
    let mut tables = SpawnTables::default();
    if let Some(table) = source.declaration("sCoinArrowPositions") {
        let rows = members(&table.body).into_iter().take(COINS);
        tables.arrow = rows.map(|(_, row)| numbers(source, row).map(i32::from)).collect();
    }
    if let Some(table) = BRIDGES.iter().find_map(|name| source.declaration(name)) {
        let bridge = |(_, row)| {
            let [planks, start, step] = numbers(source, row);
            let model = members(row).get(3).map(|(_, model)| spell(model)).unwrap_or_default();
            Bridge { planks: planks as u8, start, step, model }
        };
        tables.bridges = members(&table.body).into_iter().map(bridge).collect();
    }
    tables
}

/// The first members of a row.
fn numbers<const N: usize>(source: &mut Source<'_, '_>, row: &[Token]) -> [i16; N] {
    let row = members(row);
    std::array::from_fn(|at| row.get(at).and_then(|(_, value)| source.number_if_any(value)).unwrap_or(0) as i16)
}
