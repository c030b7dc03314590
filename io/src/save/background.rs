use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use burgage_core::EditLog;
use parking_lot::{Condvar, Mutex, MutexGuard};

use super::{Save, SaveError, SaveFault, SaveKey};

/// How long a write that failed waits before it is tried again.
const RETRY_AFTER: Duration = Duration::from_millis(500);

/// Whether a [`BackgroundSave`] has written all that it was given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveStatus {
    /// It has, and that survives a crash.
    Saved,
    /// It has not yet.
    Pending,
    /// The last try failed. Nothing is lost, and it keeps trying.
    Failed(SaveError),
}

/// Writes a [`Save`] on a thread of its own, so that a slow disk or a held lock costs no frame.
///
/// Dropping it writes what is left, but only [`finish`](Self::finish) says whether that worked.
#[derive(Debug)]
pub struct BackgroundSave {
    shared: Arc<(Mutex<Inbox>, Condvar)>,
    thread: Option<JoinHandle<Result<(), SaveError>>>,
}

#[derive(Debug)]
struct Inbox {
    log: EditLog,
    bytes: Vec<(SaveKey, Option<Vec<u8>>)>,
    /// Counts requests, so that a write knows whether it covered the last.
    asked: u64,
    status: SaveStatus,
    closing: bool,
}

impl BackgroundSave {
    /// Takes a save over.
    pub fn new(save: Save) -> Result<Self, SaveError> {
        let status = if save.staged.is_empty() { SaveStatus::Saved } else { SaveStatus::Pending };
        let inbox =
            Inbox { log: save.log().clone(), bytes: Vec::new(), asked: 0, status, closing: false };
        let shared = Arc::new((Mutex::new(inbox), Condvar::new()));
        let (theirs, path) = (shared.clone(), save.path.clone());
        let thread = thread::Builder::new()
            .name("burgage-save".into())
            .spawn(move || serve(save, &theirs.0, &theirs.1));
        let thread = thread.map_err(|error| SaveFault::Other(error.to_string()).at(&path))?;
        Ok(Self { shared, thread: Some(thread) })
    }

    /// Asks for the file to hold this log. It returns at once.
    pub fn write(&self, log: &EditLog) {
        self.ask(|inbox| inbox.log = log.clone());
    }

    /// Asks for bytes of one's own to be kept under a key, or with `None` removed.
    pub fn put(&self, key: impl Into<SaveKey>, bytes: impl Into<Option<Vec<u8>>>) {
        self.ask(|inbox| inbox.bytes.push((key.into(), bytes.into())));
    }

    /// Whether all that was asked for is in the file.
    pub fn status(&self) -> SaveStatus {
        self.shared.0.lock().status.clone()
    }

    /// Waits for one last try at what is not yet written, and closes the file.
    pub fn finish(mut self) -> Result<(), SaveError> {
        self.close().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn ask(&self, change: impl FnOnce(&mut Inbox)) {
        let mut inbox = self.shared.0.lock();
        change(&mut inbox);
        inbox.asked += 1;
        if inbox.status == SaveStatus::Saved {
            inbox.status = SaveStatus::Pending;
        }
        self.shared.1.notify_one();
    }

    fn close(&mut self) -> thread::Result<Result<(), SaveError>> {
        self.shared.0.lock().closing = true;
        self.shared.1.notify_one();
        self.thread.take().map_or(Ok(Ok(())), JoinHandle::join)
    }
}

impl Drop for BackgroundSave {
    fn drop(&mut self) {
        _ = self.close();
    }
}

fn serve(mut save: Save, inbox: &Mutex<Inbox>, news: &Condvar) -> Result<(), SaveError> {
    let mut inbox = inbox.lock();
    loop {
        news.wait_while(&mut inbox, |inbox| inbox.status == SaveStatus::Saved && !inbox.closing);
        if inbox.status == SaveStatus::Saved {
            return Ok(());
        }
        inbox.bytes.drain(..).for_each(|(key, bytes)| save.put(key, bytes));
        let (log, asked, is_last_try) = (inbox.log.clone(), inbox.asked, inbox.closing);
        match MutexGuard::unlocked(&mut inbox, || save.write(&log)) {
            Ok(()) if inbox.asked == asked => inbox.status = SaveStatus::Saved,
            Ok(()) => inbox.status = SaveStatus::Pending,
            Err(error) if is_last_try => return Err(error),
            Err(error) => {
                inbox.status = SaveStatus::Failed(error);
                news.wait_while_for(&mut inbox, |inbox| !inbox.closing, RETRY_AFTER);
            }
        }
    }
}
