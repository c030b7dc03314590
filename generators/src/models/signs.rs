//! Words for shopfronts, in block letters that glow after dark.

use std::sync::LazyLock;

use burgage_core::Model;

use super::{kit::Kit, palette::LAMP};

/// What a sign advertises.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sign {
    Shop,
    Eating,
    Hotel,
    School,
}

const WORDS: [&[&str]; 4] = [
    &["BOOKS", "BAKERY", "DELI", "SHOES", "FRUIT", "TOYS", "TAILOR", "CYCLES"],
    &["CAFE", "BISTRO", "TEA", "BAR"],
    &["HOTEL"],
    &["SCHOOL"],
];

impl Sign {
    /// One of its words, 1 m high and centred along x on the plane z = 0.
    pub(crate) fn model(self, choice: usize) -> &'static Model {
        static MODELS: LazyLock<[Vec<Model>; 4]> = LazyLock::new(|| {
            let make = |word: &&str| Kit::make("sign", 0, |kit| write(kit, word));
            WORDS.map(|words| words.iter().map(make).collect())
        });
        let models = &MODELS[self as usize];
        &models[choice % models.len()]
    }
}

/// Five rows of three dots, from the top, each row an octal digit.
fn dots(letter: char) -> u16 {
    match letter {
        'A' => 0o75755,
        'B' => 0o65656,
        'C' => 0o74447,
        'D' => 0o65556,
        'E' => 0o74647,
        'F' => 0o74644,
        'H' => 0o55755,
        'I' => 0o72227,
        'K' => 0o55655,
        'L' => 0o44447,
        'O' => 0o75557,
        'R' => 0o75655,
        'S' => 0o74717,
        'T' => 0o72222,
        'U' => 0o55557,
        'Y' => 0o55722,
        _ => 0,
    }
}

fn write(kit: &mut Kit, word: &str) {
    const DOT: f64 = 0.2;
    let left = -(4.0 * word.len() as f64 - 1.0) * DOT / 2.0;
    for (place, letter) in word.chars().enumerate() {
        for column in 0..3 {
            let x = left + (4 * place + column) as f64 * DOT;
            let lit = [0, 1, 2, 3, 4].map(|row| dots(letter) >> (3 * row + 2 - column) & 1 == 1);
            let mut y = 0.0;
            for run in lit.chunk_by(|a, b| a == b) {
                let top = y + run.len() as f64 * DOT;
                if run[0] {
                    kit.panel([x, x + DOT], [y, top], 0.0, LAMP);
                }
                y = top;
            }
        }
    }
}
