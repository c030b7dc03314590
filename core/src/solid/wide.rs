//! The one piece of arithmetic that does not fit `i128`.

/// An exact sum of products, as a 256-bit two's complement number.
#[derive(Clone, Copy, Default)]
pub(super) struct WideSum {
    high: i128,
    low: u128,
}

impl WideSum {
    /// The sum of the products of pairs. Each factor must be under 2¹²⁶.
    pub fn of_products<const N: usize>(pairs: [(i128, i128); N]) -> Self {
        let mut sum = Self::default();
        for (a, b) in pairs {
            let (a_high, a_low) = (i128::from((a >> 64) as i64), i128::from(a as u64));
            let (b_high, b_low) = (i128::from((b >> 64) as i64), i128::from(b as u64));
            let middle = a_high * b_low + a_low * b_high;
            sum.add(a_high * b_high, a_low as u128 * b_low as u128);
            sum.add(middle >> 64, (middle as u128) << 64);
        }
        sum
    }

    fn add(&mut self, high: i128, low: u128) {
        let (low, carry) = self.low.overflowing_add(low);
        *self = Self { high: self.high + high + i128::from(carry), low };
    }

    pub fn signum(self) -> i8 {
        if self.high == 0 { i8::from(self.low != 0) } else { self.high.signum() as i8 }
    }

    /// Its value, to within two roundings.
    pub fn to_f64(self) -> f64 {
        // Reading the low half as signed keeps small negative sums from cancelling.
        let low = self.low as i128;
        (self.high + i128::from(low < 0)) as f64 * (u128::MAX as f64) + low as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn huge_products_cancel_to_the_last_bit() {
        for a in [(1 << 125) - 12_345, -(1 << 100) - 7, u64::MAX.into(), 3] {
            // (a + 1)(a − 1) − a² = −1
            let sum = WideSum::of_products([(a + 1, a - 1), (-a, a)]);
            assert_eq!((sum.signum(), sum.to_f64()), (-1, -1.0));
            assert_eq!(WideSum::of_products([(a, -a), (a, a)]).signum(), 0);
            let square = WideSum::of_products([(a, a)]).to_f64();
            assert!((square / (a as f64 * a as f64) - 1.0).abs() < 1e-15);
        }
    }
}
