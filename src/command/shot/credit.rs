//! The notice that a picture of a map must carry.

use burgage::models::Lettering;

const MARGIN: u32 = 4;

/// Writes dark letters on a pale strip, in the bottom right corner of a picture in RGB.
pub fn stamp(pixels: &mut [u8], [width, height]: [u32; 2], text: &str) {
    let line = Lettering::of(text);
    let (left, top) = (
        width.saturating_sub(line.width + 2 * MARGIN),
        height.saturating_sub(Lettering::HEIGHT + 2),
    );
    let mut paint = |[x0, y0, x1, y1]: [u32; 4], shade: fn(u8) -> u8| {
        for y in y0..y1.min(height) {
            let [from, to] = [x0, x1].map(|x| 3 * (y * width + x.min(width)) as usize);
            pixels[from..to].iter_mut().for_each(|channel| *channel = shade(*channel));
        }
    };
    paint([left, top, width, height], |channel| 170 + channel / 3);
    for [x0, y0, x1, y1] in line.strokes {
        paint([left + MARGIN + x0, top + y0, left + MARGIN + x1, top + y1], |_| 32);
    }
}
