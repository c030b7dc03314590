//! Text in any script, as rectangles of dots from GNU Unifont.

use std::sync::LazyLock;

use parking_lot::Mutex;
use unicode_bidi::ParagraphBidiInfo;
use unifont_bitmap::Unifont;

/// A longer text is cut off.
const MOST_LETTERS: usize = 48;

/// One line of text, in dots from its top left corner.
pub struct Lettering {
    /// Of the whole line.
    pub width: u32,
    /// The left, top, right and bottom of each inked rectangle.
    pub strokes: Vec<[u32; 4]>,
}

impl Lettering {
    /// Of every line.
    pub const HEIGHT: u32 = 16;

    /// Arabic letters are joined, and each script runs its own way.
    pub fn of(text: &str) -> Self {
        static FONT: LazyLock<Mutex<Unifont>> = LazyLock::new(|| Mutex::new(Unifont::open()));
        let plain = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        let joined = ar_reshaper::reshape_line(String::from_iter(plain.take(MOST_LETTERS)));
        let mut line = Self { width: 0, strokes: Vec::new() };
        if !joined.is_empty() {
            let mut font = FONT.lock();
            for letter in
                ParagraphBidiInfo::new(&joined, None).reorder_line(0..joined.len()).chars()
            {
                line.add(font.load_bitmap(letter.into()).get_bytes());
            }
        }
        line
    }

    /// Each run of dots in a row lengthens the same run in the row above, if there is one.
    fn add(&mut self, glyph: &[u8]) {
        let (first, stride) = (self.strokes.len(), glyph.len() / Self::HEIGHT as usize);
        for (row, y) in glyph.chunks(stride).zip(0..) {
            let dots = Vec::from_iter((0..8 * stride).map(|x| row[x / 8] << (x % 8) & 0x80 != 0));
            let mut left = self.width;
            for run in dots.chunk_by(|a, b| a == b) {
                let right = left + run.len() as u32;
                let is_above = |it: &&mut [u32; 4]| [it[0], it[2], it[3]] == [left, right, y];
                match self.strokes[first..].iter_mut().find(is_above) {
                    _ if !run[0] => {}
                    Some(stroke) => stroke[3] += 1,
                    None => self.strokes.push([left, y, right, y + 1]),
                }
                left = right;
            }
        }
        self.width += 8 * stride as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn right_to_left_scripts_are_written_from_the_right() {
        let [word, last] = ["אב", "ב"].map(Lettering::of);
        assert_eq!(word.strokes[..last.strokes.len()], last.strokes);
    }

    #[test]
    fn each_script_has_letters_of_its_own() {
        let lines = ["井", "田", "Ж", "ß", "ก"].map(Lettering::of);
        assert_eq!(lines.each_ref().map(|line| line.width), [16, 16, 8, 8, 8]);
        assert!(lines.windows(2).all(|pair| pair[0].strokes != pair[1].strokes));
    }
}
