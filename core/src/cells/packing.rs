use super::{CellError, CellPos};

/// A way to write a cell as one 64-bit id, for use as a key or a file name.
///
/// Ids sort as their cells do. A cell that does not fit is refused, never wrapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellPacking([u32; 3]);

impl CellPacking {
    /// 21 bits an axis: about a million cells each way.
    pub const EVEN: Self = Self([21; 3]);

    /// Gives x, y and z this many bits each, sign included.
    pub fn new(bits: [u32; 3]) -> Result<Self, CellError> {
        match bits.iter().all(|width| (1..64).contains(width)) && bits.iter().sum::<u32>() <= 64 {
            true => Ok(Self(bits)),
            false => Err(CellError::Bits(bits)),
        }
    }

    /// A cell's id.
    pub fn pack(self, cell: CellPos) -> Result<u64, CellError> {
        let mut id = 0;
        for ((axis, index), bits) in ['x', 'y', 'z'].into_iter().zip(cell.to_array()).zip(self.0) {
            let half = 1 << (bits - 1);
            if !(-half..half).contains(&index) {
                return Err(CellError::DoesNotFit { axis, index, bits });
            }
            id = id << bits | (index + half).cast_unsigned();
        }
        Ok(id)
    }

    /// The cell with this id, unless no cell has it.
    pub fn unpack(self, mut id: u64) -> Option<CellPos> {
        let [z, y, x] = [self.0[2], self.0[1], self.0[0]].map(|bits| {
            let field = id & ((1 << bits) - 1);
            id >>= bits;
            field.cast_signed() - (1 << (bits - 1))
        });
        (id == 0).then_some(CellPos { x, y, z })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_round_trip_in_order_and_refuse_what_does_not_fit() {
        let packing = CellPacking::new([30, 4, 30]).unwrap();
        let edge = 1 << 29;
        let cells =
            [(-edge, -8, -edge), (-1, 7, 0), (0, -1, 5), (0, 0, -5), (edge - 1, 7, edge - 1)]
                .map(|(x, y, z)| CellPos::new(x, y, z));
        let ids = cells.map(|cell| packing.pack(cell).unwrap());
        assert!(ids.is_sorted());
        assert_eq!(ids.map(|id| packing.unpack(id).unwrap()), cells);

        let error = packing.pack(CellPos::new(0, 8, 0)).unwrap_err();
        assert_eq!(error.to_string(), "y (8) does not fit in 4 bits");
        assert!(packing.pack(CellPos::new(i64::MIN, 0, 0)).is_err());
        assert_eq!(CellPacking::EVEN.unpack(u64::MAX), None);
        assert!(CellPacking::new([32, 1, 32]).is_err() && CellPacking::new([0, 1, 1]).is_err());
    }
}
