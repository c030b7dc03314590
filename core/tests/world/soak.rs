use burgage_core::Material;

use crate::{soaking::soak, toy::*};

fn soak_toy(seed: u64, steps: usize) {
    let toy = |version| Toy { walls: Material::STONE.with_colour(version), ..Toy::default() };
    soak(seed, steps, INDOORS, (toy, "house"));
}

#[test]
fn short_soak() {
    (0..8).for_each(|seed| soak_toy(seed, 200));
}

#[test]
#[ignore = "takes minutes; run it with --ignored"]
fn long_soak() {
    (100..400).for_each(|seed| soak_toy(seed, 600));
}
