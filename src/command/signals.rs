use burgage::io::remove_temporary_files;
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    iterator::Signals,
    low_level::emulate_default_handler,
};

/// Has Ctrl-C and SIGTERM remove drafts and lock files before they end the process as usual.
///
/// SIGHUP is left alone, since a handler would undo `nohup`.
pub fn tidy_on_signals() -> std::io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM])?;
    let wait = move || {
        for signal in &mut signals {
            remove_temporary_files();
            _ = emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().name("burgage-signals".into()).spawn(wait).map(drop)
}
