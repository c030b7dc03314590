//! State as 64-bit words, for fingerprints and saves.

use burgage_core::{
    Address, CellPoint, PropId, check_position,
    glam::{DQuat, DVec3},
};
use rapier3d::prelude::Pose;

use crate::{SimulationError, error::check_range};

pub(crate) fn point_words(point: CellPoint) -> impl Iterator<Item = u64> {
    let cell = point.cell().to_array().map(i64::cast_unsigned);
    cell.into_iter().chain(point.local().to_array().map(f64::to_bits))
}

#[derive(Default)]
pub(crate) struct Writer(pub Vec<u64>);

impl Writer {
    pub fn word(&mut self, word: impl Into<u64>) {
        self.0.push(word.into());
    }

    pub fn numbers(&mut self, numbers: &[f64]) {
        self.0.extend(numbers.iter().map(|number| number.to_bits()));
    }

    pub fn pose(&mut self, pose: Pose) {
        self.numbers(&pose.translation.to_array());
        self.numbers(&pose.rotation.to_array());
    }

    /// The number of steps in the address plus one, or 0 for a placed prop; the steps; the index.
    /// Debris begins with all bits set.
    pub fn prop_id(&mut self, id: &PropId) {
        match id {
            PropId::Generated(address, index) => {
                self.word(address.depth() as u64 + 1);
                address.steps().iter().chain([index]).for_each(|&step| self.word(step));
            }
            PropId::Placed(number) => self.0.extend([0, *number]),
            PropId::Debris(number) => self.0.extend([u64::MAX, *number]),
            _ => unreachable!("the crates are released together, and {id} is of no known kind"),
        }
    }
}

/// Reads what a [`Writer`] wrote, and trusts none of it.
pub(crate) struct Reader<'a>(pub &'a [[u8; 8]]);

pub(crate) fn unreadable(reason: impl ToString) -> SimulationError {
    SimulationError::Bytes(reason.to_string())
}

impl Reader<'_> {
    pub fn word(&mut self) -> Result<u64, SimulationError> {
        let word = self.0.split_off_first().ok_or_else(|| unreadable("they are cut short"))?;
        Ok(u64::from_le_bytes(*word))
    }

    pub fn flag(&mut self) -> Result<bool, SimulationError> {
        Ok(self.word()? != 0)
    }

    pub fn number(&mut self) -> Result<f64, SimulationError> {
        let number = f64::from_bits(self.word()?);
        if number.is_finite() { Ok(number) } else { Err(unreadable("a number is not finite")) }
    }

    pub fn vector(&mut self) -> Result<DVec3, SimulationError> {
        Ok(DVec3::new(self.number()?, self.number()?, self.number()?))
    }

    pub fn pose(&mut self) -> Result<Pose, SimulationError> {
        let position = check_position(self.vector()?)?;
        let rotation = DQuat::from_vec4(self.vector()?.extend(self.number()?));
        check_range("length of a rotation", rotation.length(), 0.999, 1.001)?;
        Ok(Pose::from_parts(position, rotation))
    }

    pub fn prop_id(&mut self) -> Result<PropId, SimulationError> {
        let depth = match self.word()? {
            0 => return Ok(PropId::Placed(self.word()?)),
            u64::MAX => return Ok(PropId::Debris(self.word()?)),
            steps => steps - 1,
        };
        check_range("depth of an address", depth as f64, 0.0, 1024.0)?;
        let mut step = || u32::try_from(self.word()?).map_err(unreadable);
        let address =
            (0..depth).try_fold(Address::root(), |above, _| step().map(|s| above.child(s)))?;
        Ok(PropId::Generated(address, step()?))
    }
}
