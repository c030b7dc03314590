#![no_main]

use burgage::{EmptyWorld, Snapshot, io};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(log) = io::decode_log(bytes) {
        let again = io::encode_log(&log).expect("nothing of it is stored");
        assert_eq!(io::decode_log(&again).expect("it was just written").position(), log.position());
        burgage_fuzz::look_at_edits(&Snapshot::new(EmptyWorld).with_log(log));
    }
});
