use std::fmt::{self, Display};

use glam::{DVec2, DVec3};

use crate::input::{Json, Members, excerpt, unknown};

/// A value together with the way to it, so that any fault can name its field.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub value: &'a Json<'a>,
    parent: Option<&'a Field<'a>>,
    step: Step<'a>,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Top,
    Key(&'a str),
    Index(usize),
}

impl Display for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named_parent = self.parent.filter(|parent| !matches!(parent.step, Step::Top));
        named_parent.map_or(Ok(()), |parent| parent.fmt(f))?;
        match self.step {
            Step::Top => Ok(()),
            Step::Key(key) if named_parent.is_some() => write!(f, ".{}", excerpt(key)),
            Step::Key(key) => f.write_str(&excerpt(key)),
            Step::Index(index) => write!(f, "[{index}]"),
        }
    }
}

/// Refuses a key that is not among `known`, or is given twice.
pub(super) fn check_keys<V>(members: &Members<'_, V>, known: &[&[&str]]) -> Result<(), String> {
    let known = || known.iter().flat_map(|keys| keys.iter().copied());
    for (place, (key, _)) in members.0.iter().enumerate() {
        if !known().any(|name| name.eq_ignore_ascii_case(key)) {
            return Err(unknown("key", key, known()));
        }
        if members.0[..place].iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(key)) {
            return Err(format!("`{key}` is given twice"));
        }
    }
    Ok(())
}

impl<'a> Field<'a> {
    /// A whole edit.
    pub fn top(value: &'a Json<'a>) -> Self {
        Self { value, parent: None, step: Step::Top }
    }

    /// A member of the file itself.
    pub fn named(key: &'a str, value: &'a Json<'a>) -> Self {
        Self { value, parent: None, step: Step::Key(key) }
    }

    pub fn fault(&self, what: impl Display) -> String {
        match self.step {
            Step::Top => what.to_string(),
            _ => format!("{self}: {what}"),
        }
    }

    pub fn expected(&self, what: impl Display) -> String {
        self.fault(format_args!("expected {what}, found {}", self.value))
    }

    /// Holds that it is an object with none but these keys.
    pub fn only_keys(&self, known: &[&[&str]]) -> Result<(), String> {
        let members = self.value.members().ok_or_else(|| self.expected("an object"))?;
        check_keys(members, known).map_err(|fault| self.fault(fault))
    }

    pub fn members(&'a self) -> Result<impl Iterator<Item = (&'a str, Self)>, String> {
        let members = self.value.members().ok_or_else(|| self.expected("an object"))?;
        Ok(members.0.iter().map(|(key, value)| (&key[..], self.below(Step::Key(key), value))))
    }

    pub fn get(&'a self, key: &'a str) -> Option<Self> {
        Some(self.below(Step::Key(key), self.value.get(key)?))
    }

    pub fn need(&'a self, key: &'a str) -> Result<Self, String> {
        self.get(key).ok_or_else(|| self.fault(format_args!("`{key}` is missing")))
    }

    /// Reads a member with `read`, if it is there.
    pub fn optional<T>(
        &'a self,
        key: &'a str,
        read: impl FnOnce(&Self) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        self.get(key).as_ref().map(read).transpose()
    }

    /// Reads each item of a list.
    pub fn each<T>(
        &self,
        read: impl Fn(&Field<'_>) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        let items = self.value.list().ok_or_else(|| self.expected("a list"))?;
        items
            .iter()
            .enumerate()
            .map(|(at, item)| read(&self.below(Step::Index(at), item)))
            .collect()
    }

    pub fn text(&self) -> Result<&'a str, String> {
        self.value.text().map(str::trim).ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn flag(&self) -> Result<bool, String> {
        if let Json::Bool(flag) = self.value {
            Ok(*flag)
        } else {
            Err(self.expected("true or false"))
        }
    }

    pub fn number(&self) -> Result<f64, String> {
        self.value.number().ok_or_else(|| {
            match self.value.text().map(|text| (text, text.parse())) {
                Some((_, Ok(number))) if f64::is_finite(number) => {
                    self.expected("a number without quotes")
                }
                Some((text, Ok(_))) => {
                    self.fault(format_args!("{} is not a finite number", excerpt(text)))
                }
                _ => self.expected("a number"),
            }
        })
    }

    /// A list of just these numbers, such as `["x", "z"]`.
    pub fn numbers<const N: usize>(&self, names: [&str; N]) -> Result<[f64; N], String> {
        let items = self.value.list().filter(|items| items.len() == N);
        let items = items.ok_or_else(|| self.expected(format_args!("[{}]", names.join(", "))))?;
        let mut numbers = [0.0; N];
        for ((number, name), item) in numbers.iter_mut().zip(names).zip(items) {
            *number = self.below(Step::Key(name), item).number()?;
        }
        Ok(numbers)
    }

    pub fn point(&self) -> Result<DVec3, String> {
        self.numbers(["x", "y", "z"]).map(DVec3::from)
    }

    pub fn ring(&self) -> Result<Vec<DVec2>, String> {
        self.each(|corner| corner.numbers(["x", "z"]).map(DVec2::from))
    }

    fn below(&'a self, step: Step<'a>, value: &'a Json<'a>) -> Self {
        Self { value, parent: Some(self), step }
    }
}
