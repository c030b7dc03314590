//! Counts the items that a script handles. Rhai measures or copies a whole list on most uses of it,
//! and calls that one operation. A clock would make worlds differ between machines.

use std::sync::Arc;

use parking_lot::Mutex;
use rhai::{Dynamic, EvalAltResult, EvalContext, Position};

use super::values::Outcome;

/// How many items may be handled for each operation that the engine allows.
const ITEMS_AN_OPERATION: u64 = 500;
/// Measuring is as slow as what it limits, so one use in so many stands for the rest. It is a
/// prime, so as not to keep step with a loop.
const STRIDE: u64 = 61;

/// The uses of variables in one call of a script, and the items in them.
pub(super) type Work = Arc<Mutex<(u64, u64)>>;

/// Notes one use of a variable.
pub(super) fn count(name: &str, context: &EvalContext) -> Outcome<()> {
    let Some(work) = context.tag().read_lock::<Work>() else { return Ok(()) };
    let (uses, items) = &mut *work.lock();
    *uses += 1;
    if *uses % STRIDE == 0 {
        *items += context.scope().get(name).map_or(0, items_in) * STRIDE;
    }
    let limit = context.engine().max_operations() * ITEMS_AN_OPERATION;
    if *items > limit {
        return Err(EvalAltResult::ErrorTerminated((limit as i64).into(), Position::NONE).into());
    }
    Ok(())
}

fn items_in(value: &Dynamic) -> u64 {
    let with_own = |item: &Dynamic| 1 + items_in(item);
    let list = value.as_array_ref().map(|list| list.iter().map(with_own).sum());
    list.or_else(|_| value.as_map_ref().map(|map| map.values().map(with_own).sum())).unwrap_or(0)
}
