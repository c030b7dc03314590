use burgage_core::{
    BatchError, Edit, EditLog, LoadError, LogError, Model, Transaction, TransactionId,
    internal::Action,
};

use super::{Codec, Damage, Decoder, Encoder, Models, codec};

/// What the bytes of a log begin with. The last is the format's version.
const SIGNATURE: &[u8] = b"burgage log\x01";

/// Why bytes cannot be replayed. The log is left as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LogReadError {
    /// They are not a log, or are of a newer format.
    #[error("these bytes are not an edit log of format 1")]
    Foreign,
    /// They were cut short or changed.
    #[error("the edit log is damaged: {0}")]
    Damaged(&'static str),
    /// They hold a shape that is no solid.
    #[error(transparent)]
    Batch(#[from] BatchError),
    /// They hold a transaction that comes before the log's last.
    #[error(transparent)]
    Log(#[from] LogError),
}

/// A whole log as bytes, with its undone transactions and the models of its props.
pub fn encode_log(log: &EditLog) -> Result<Vec<u8>, LoadError> {
    encode(log.entries(), log.position())
}

/// The log that [`encode_log`] was given. Under the same generator it gives the same world.
pub fn decode_log(bytes: &[u8]) -> Result<EditLog, LogReadError> {
    replayed(EditLog::new(), bytes)
}

/// One transaction as bytes, to keep another world in step through [`replay_transaction`].
pub fn encode_transaction(
    id: TransactionId,
    transaction: &Transaction,
) -> Result<Vec<u8>, LoadError> {
    encode(&[(id, transaction.clone())], 1)
}

/// Commits to a log, under its own id, the transaction that [`encode_transaction`] was given.
pub fn replay_transaction(log: &mut EditLog, bytes: &[u8]) -> Result<(), LogReadError> {
    *log = replayed(log.clone(), bytes)?;
    Ok(())
}

/// An id and a label, then edits and actions with the numbers of their steps.
type Entry = ((u64, String), (Vec<(u32, Edit)>, Vec<(u32, Action)>));

fn encode(entries: &[(TransactionId, Transaction)], position: usize) -> Result<Vec<u8>, LoadError> {
    let edits = entries
        .iter()
        .map(|(_, transaction)| transaction.edits())
        .collect::<Result<Vec<_>, _>>()?;
    let mut models = Models::new();
    let body = Encoder::record(&mut models, |out| {
        out.put(&(position as u64)).list(
            entries.iter().zip(edits),
            |out, ((id, transaction), edits)| {
                out.put(&id.0).slice(transaction.label().as_bytes());
                out.list(edits.into_iter(), |out, (step, edit)| _ = out.put(&step).put(edit));
                out.slice(transaction.actions());
            },
        );
    });
    let models: Vec<(u64, Model)> = models.into_iter().collect();
    let whole = Encoder::record(&mut Models::new(), |out| _ = out.put(&models).put(&body));
    Ok([SIGNATURE, &whole].concat())
}

fn replayed(mut log: EditLog, bytes: &[u8]) -> Result<EditLog, LogReadError> {
    let damaged = |Damage(what)| LogReadError::Damaged(what);
    let whole = bytes.strip_prefix(SIGNATURE).ok_or(LogReadError::Foreign)?;
    let (models, body): (Vec<(u64, Model)>, Vec<u8>) = Decoder::plain(whole).map_err(damaged)?;
    let models = Models::from_iter(models);
    let (position, entries): (u64, Vec<Entry>) =
        Decoder::record(&body, &|id| models.get(&id).cloned()).map_err(damaged)?;
    let undone = position..entries.len() as u64;
    for ((id, label), (edits, actions)) in entries {
        log.replay(TransactionId(id), Transaction::from_edits(label, edits, actions)?)?;
    }
    undone.for_each(|_| _ = log.undo());
    Ok(log)
}

codec!(TransactionId { 0 });

codec!(Action {
    0 => PutProp(prop),
    1 => RemoveProp(id, home),
    2 => RemoveNode(address, bounds),
    3 => Revert(id),
});
