//! `like`: a row of a style takes what it does not say from another row of its table.

use toml::{Table, Value};

use crate::{rules::check::Checked, suggestion::suggestion};

const TABLES: [[&str; 2]; 5] = [
    ["buildings", "kinds"],
    ["buildings", "programmes"],
    ["buildings", "rooms"],
    ["facades", "architectures"],
    ["furnishing", "rooms"],
];
/// What makes a row itself, and so is not handed on.
const OWN_KEYS: [&str; 3] = ["tags", "sign", "kinds"];
const LONGEST_CHAIN: usize = 16;

/// Fills in every row. A fault is a dotted key and a message.
pub(super) fn complete(style: &mut Table) -> Checked {
    // A room is furnished like the room that it is like, unless it says otherwise.
    let rooms = rows(style, TABLES[2]).into_iter().flatten();
    let likes =
        Vec::from_iter(rooms.filter_map(|it| Some((it.0.clone(), it.1.get("like")?.clone()))));
    if let Some(furnished) = rows(style, TABLES[4]) {
        for (name, like) in likes {
            if let Value::Table(row) = furnished.entry(name).or_insert_with(|| Table::new().into())
            {
                row.entry("like").or_insert(like);
            }
        }
    }
    TABLES.into_iter().try_for_each(|path| {
        let Some(table) = rows(style, path) else { return Ok(()) };
        let heirs = table.iter().filter(|(_, row)| row.get("like").is_some());
        let filled = heirs.map(|(name, _)| match filled(table, name) {
            Ok(row) => Ok((name.clone(), row.into())),
            Err(fault) => Err((format!("{}.{name}.like", path.join(".")), fault)),
        });
        let filled = filled.collect::<Result<Vec<_>, _>>()?;
        table.extend(filled);
        Ok(())
    })
}

fn rows<'a>(style: &'a mut Table, [outer, inner]: [&str; 2]) -> Option<&'a mut Table> {
    style.get_mut(outer)?.get_mut(inner)?.as_table_mut()
}

fn filled(table: &Table, name: &str) -> Result<Table, String> {
    let (mut row, mut next) = (Table::new(), name);
    for step in 0..LONGEST_CHAIN {
        let Some(Value::Table(giver)) = table.get(next) else {
            let hint = suggestion(next, table.keys().map(String::as_str));
            return Err(format!("`{name}` is like `{next}`, which is unknown; {hint}"));
        };
        for (key, value) in giver.iter().filter(|it| step == 0 || !OWN_KEYS.contains(&&it.0[..])) {
            row.entry(key).or_insert_with(|| value.clone());
        }
        let Some(like) = giver.get("like") else { return Ok(row) };
        next = like.as_str().ok_or("like must be the name of a row, in quotes")?;
    }
    Err(format!("`like` goes over {LONGEST_CHAIN} deep; is `{name}` like itself?"))
}
