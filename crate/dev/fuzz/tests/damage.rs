//! Every target on its seeds, and on seeded damage to them.

use levelscope_fuzz::{TARGETS, target};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

#[test]
fn no_damaged_seed_causes_a_panic() {
    for name in TARGETS.lines() {
        let target = std::cell::RefCell::new(target(name).unwrap());
        let seeds = target.borrow().seeds();
        assert!(!seeds.is_empty(), "{name}");
        let byte = prop_oneof![any::<u8>(), prop::sample::select(b"\x00\xFF\x7F-9,".to_vec())];
        let damage = (any::<Index>(), prop::collection::vec((any::<Index>(), byte), 0..6));
        let config = Config { cases: 40, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() };
        let outcome = TestRunner::new(config).run(&damage, |(seed, changes)| {
            let mut input = seed.get(&seeds).clone();
            changes.into_iter().for_each(|(place, byte)| *place.get_mut(&mut input) = byte);
            target.borrow_mut().run(&input);
            Ok(())
        });
        assert!(outcome.is_ok(), "{name}: {outcome:?}");
    }
}
