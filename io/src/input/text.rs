use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

/// The most bytes that an input file may have, packed or unpacked.
pub const MAX_TEXT_BYTES: usize = 512 << 20;

/// Why some bytes are not text that can be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// The file cannot be opened or read.
    #[error("cannot read {}: {source}", path.display())]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// It is past the limit, packed or unpacked.
    #[error("the file holds more than {} MiB; split it", MAX_TEXT_BYTES >> 20)]
    TooLarge,
    /// It begins as gzip, but is damaged or cut short.
    #[error("the file is gzip, but cannot be unpacked: {0}")]
    Gzip(io::Error),
    /// It begins as UTF-16 or UTF-32, but is damaged or cut short.
    #[error("the file is {0}, but is damaged or cut short; save it as UTF-8")]
    Encoding(&'static str),
    /// It is a binary file.
    #[error("the file is {0}")]
    NotText(&'static str),
}

/// Reads a file as [`decode_text`] does.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, TextError> {
    let path = path.as_ref();
    let unreadable = |source| TextError::Unreadable { path: path.into(), source };
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().is_ok_and(|about| about.len() > MAX_TEXT_BYTES as u64) {
        return Err(TextError::TooLarge);
    }
    decode_text(read_up_to(file, MAX_TEXT_BYTES).map_err(unreadable)?.ok_or(TextError::TooLarge)?)
}

/// Turns a file's bytes into text, telling its form from its content.
///
/// It unpacks gzip, and reads UTF-8, UTF-16 and UTF-32 with or without a byte-order mark. Bytes
/// that are not UTF-8 are taken as Latin-1. Every line ends in `\n`.
pub fn decode_text(bytes: Vec<u8>) -> Result<String, TextError> {
    let text = decode(unpack(bytes, MAX_TEXT_BYTES)?)?;
    let text =
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
    // Files that were joined end to end have a mark at the start of each.
    Ok(if text.contains('\u{feff}') { text.replace('\u{feff}', "") } else { text })
}

fn read_up_to(source: impl Read, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then_some(bytes))
}

fn unpack(bytes: Vec<u8>, limit: usize) -> Result<Vec<u8>, TextError> {
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(bytes);
    }
    let unpacked = read_up_to(flate2::bufread::MultiGzDecoder::new(&bytes[..]), limit);
    unpacked.map_err(TextError::Gzip)?.ok_or(TextError::TooLarge)
}

fn decode(bytes: Vec<u8>) -> Result<String, TextError> {
    // Without a mark, the zero bytes round an ASCII first letter give the encoding away.
    let text = match bytes[..] {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => utf32(&bytes, u32::from_le_bytes)?,
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => utf32(&bytes, u32::from_be_bytes)?,
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).unwrap_or_else(|error| latin1_among_utf8(error.as_bytes())),
    };
    if text.trim_end_matches('\0').contains('\0') {
        return Err(TextError::NotText(
            "binary, not text; unpack a zip archive, and convert a Shapefile, a GeoPackage or Parquet with ogr2ogr",
        ));
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, TextError> {
    let (units, rest) = bytes.as_chunks();
    let text = char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok);
    text.collect::<Option<_>>().filter(|_| rest.is_empty()).ok_or(TextError::Encoding("UTF-16"))
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Result<String, TextError> {
    let (units, rest) = bytes.as_chunks();
    let text = units.iter().copied().map(unit).map(char::from_u32);
    text.collect::<Option<_>>().filter(|_| rest.is_empty()).ok_or(TextError::Encoding("UTF-32"))
}

fn latin1_among_utf8(bytes: &[u8]) -> String {
    let letters = bytes
        .utf8_chunks()
        .flat_map(|run| run.valid().chars().chain(run.invalid().iter().copied().map(char::from)));
    letters.collect()
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn gzip(bytes: &[u8]) -> Vec<u8> {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packer.write_all(bytes).unwrap();
        packer.finish().unwrap()
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let plain = "{\"name\":\n\"Café\"}\n";
        let windows = plain.replace('\n', "\r\n");
        let marked = format!("\u{feff}{windows}");
        let mut forms = vec![windows.chars().map(|letter| letter as u8).collect::<Vec<u8>>()];
        for text in [&windows, &marked] {
            forms.push(text.clone().into_bytes());
            forms.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            forms.push(text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect());
            forms.push(text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect());
        }
        for form in forms {
            assert_eq!(decode_text(gzip(&form)).unwrap(), plain);
            assert_eq!(decode_text(form).unwrap(), plain);
        }
    }

    #[test]
    fn damage_is_named() {
        let error = |bytes: &[u8]| decode_text(bytes.to_vec()).unwrap_err().to_string();
        assert!(error(&gzip(b"some text")[..15]).contains("gzip"));
        assert!(error(b"\xff\xfe{\0}").contains("UTF-16"));
        assert!(error(b"PK\x03\x04\x14\0\0\0\x08").contains("zip"));
        assert!(error(b"\x89PNG\0\x01").contains("binary"));
    }

    #[test]
    fn unpacking_stops_at_the_limit() {
        let packed = gzip(&[b' '; 1001]);
        assert!(matches!(unpack(packed.clone(), 1000), Err(TextError::TooLarge)));
        assert_eq!(unpack(packed, 1001).unwrap().len(), 1001);
    }
}
