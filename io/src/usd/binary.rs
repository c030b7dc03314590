//! From USD's text to its binary form.

use std::io::{self, Cursor};

use openusd::{
    usda,
    usdc::{CrateFile, CrateWriter},
};

/// A value's type is in bits 48 to 55 of the word that stands for it, and its place below them.
const TOKEN_VECTOR: u64 = 41 << 48;
const TABLE_ROW: usize = 32;

pub(super) fn from_text(text: &[u8]) -> io::Result<Vec<u8>> {
    let layer = usda::parse(&String::from_utf8_lossy(text)).map_err(io::Error::other)?;
    let mut file = Cursor::new(Vec::new());
    CrateWriter::write(&layer, &mut file).map_err(io::Error::other)?;
    drop(layer);
    retype_children(file.into_inner())
}

/// openusd 0.6 marks a prim's lists of children as arrays of tokens, where OpenUSD takes only
/// vectors of them. The two are laid out alike, so this appends the table of fields with those
/// marks changed, and points the table of contents at it.
fn retype_children(mut file: Vec<u8>) -> io::Result<Vec<u8>> {
    let read = CrateFile::open(Cursor::new(&file[..])).map_err(io::Error::other)?;
    let values = read.fields.iter().map(|field| match &read.tokens[field.token_index][..] {
        "primChildren" | "properties" => TOKEN_VECTOR | field.value_rep.payload(),
        _ => field.value_rep.0,
    });
    let packed = lz4_flex::block::compress(&Vec::from_iter(values.flat_map(u64::to_le_bytes)));
    let row = read.sections.iter().position(|section| section.name() == "FIELDS");
    let row = row.ok_or_else(|| io::Error::other("the binary layer has no fields"))?;
    let (start, contents) = (read.sections[row].start as usize, read.bootstrap.toc_offset as usize);

    // The table is a count, then the names and the values, each packed and led by its length.
    let names = file[start + 8..].first_chunk().map_or(0, |&word| u64::from_le_bytes(word));
    let moved_to = file.len();
    file.extend_from_within(start..start + 16 + names as usize);
    file.extend((packed.len() as u64 + 1).to_le_bytes());
    file.push(0);
    file.extend(packed);
    let place = [moved_to, file.len() - moved_to].map(|bytes| (bytes as u64).to_le_bytes());
    file[contents + 8 + row * TABLE_ROW + 16..][..16].copy_from_slice(place.as_flattened());
    Ok(file)
}
