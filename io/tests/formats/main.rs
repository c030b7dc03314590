//! Every format that burgage reads or writes.

mod batch;
mod footprints;
mod glb;
mod kept;
mod maps;
mod models;
mod places;
mod plans;
mod saves;
mod scenes;
mod textures;
mod town;

use proptest::{prelude::ProptestConfig, test_runner::RngSeed};

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
