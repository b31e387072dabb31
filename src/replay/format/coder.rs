//! Range coding of bits and numbers, with odds that are learnt on the way.
//!
//! A model is written once, against [`Coder`], and serves for both writing and reading. So the two
//! cannot disagree.

use std::borrow::Borrow;
use std::num::NonZeroU32;

use constriction::UnwrapInfallible;
use constriction::stream::model::{DecoderModel, EncoderModel, EntropyModel};
use constriction::stream::queue::{DefaultRangeDecoder, DefaultRangeEncoder};
use constriction::stream::{Decode, Encode};

/// The bits in a probability.
const PRECISION: usize = 16;
/// The counts are halved at this total, so that the odds follow a change of habit.
const MEMORY: u32 = 1024;

pub trait Coder {
    /// A writer writes `bit` and returns it. A reader ignores it, and returns the bit that it reads.
    fn code(&mut self, odds: Odds, bit: bool) -> Option<bool>;
}

/// The bytes of all that `model` codes.
pub fn write(model: impl FnOnce(&mut DefaultRangeEncoder) -> Option<()>) -> Vec<u8> {
    let mut encoder = DefaultRangeEncoder::new();
    model(&mut encoder).expect("no bit has odds of zero");
    Vec::from(encoder).into_iter().flat_map(u32::to_le_bytes).collect()
}

pub fn reader(bytes: &[u8]) -> Option<impl Coder> {
    let (words, []) = bytes.as_chunks() else { return None };
    let words = Vec::from_iter(words.iter().copied().map(u32::from_le_bytes));
    Some(DefaultRangeDecoder::from_compressed(words).unwrap_infallible())
}

impl Coder for DefaultRangeEncoder {
    fn code(&mut self, odds: Odds, bit: bool) -> Option<bool> {
        self.encode_symbol(bit, odds).ok().map(|()| bit)
    }
}

impl Coder for DefaultRangeDecoder {
    fn code(&mut self, odds: Odds, _: bool) -> Option<bool> {
        self.decode_symbol(odds).ok()
    }
}

/// How often a bit has been false and true in one situation.
#[derive(Clone, Copy, Default)]
pub struct Odds([u32; 2]);

impl Odds {
    /// Codes a bit, and learns from it.
    pub fn bit(&mut self, coder: &mut impl Coder, bit: bool) -> Option<bool> {
        let bit = coder.code(*self, bit)?;
        self.0[usize::from(bit)] += 1;
        if self.0[0] + self.0[1] >= MEMORY {
            self.0 = self.0.map(|count| count / 2);
        }
        Some(bit)
    }

    /// The probability of false. Each count starts from a half, so that neither bit is impossible.
    fn split(self) -> u32 {
        let [falses, trues] = self.0.map(|count| 2 * count + 1);
        (falses << PRECISION) / (falses + trues)
    }

    /// Where a bit's share of the range starts, and its width.
    fn share(self, bit: bool) -> (u32, NonZeroU32) {
        let split = self.split();
        let (start, end) = if bit { (split, 1 << PRECISION) } else { (0, split) };
        (start, NonZeroU32::new(end - start).expect("the memory is shorter than the precision"))
    }
}

impl EntropyModel<PRECISION> for Odds {
    type Symbol = bool;
    type Probability = u32;
}

impl EncoderModel<PRECISION> for Odds {
    fn left_cumulative_and_probability(&self, bit: impl Borrow<bool>) -> Option<(u32, NonZeroU32)> {
        Some(self.share(*bit.borrow()))
    }
}

impl DecoderModel<PRECISION> for Odds {
    fn quantile_function(&self, quantile: u32) -> (bool, u32, NonZeroU32) {
        let bit = quantile >= self.split();
        let (start, width) = self.share(bit);
        (bit, start, width)
    }
}

/// The odds of a number's being each size, for numbers that are mostly small.
#[derive(Clone, Copy, Default)]
pub struct Sizes {
    is_longer: [Odds; 32],
    second_digit: [Odds; 32],
}

impl Sizes {
    /// Codes one more than `number` as its count of binary digits, and then those after the first.
    pub fn number(&mut self, coder: &mut impl Coder, number: u32) -> Option<u32> {
        let given = u64::from(number) + 1;
        let mut digits = 0;
        while digits < 32 && self.is_longer[digits].bit(coder, given >> digits > 1)? {
            digits += 1;
        }
        let mut coded = 1_u64;
        for place in (0..digits).rev() {
            // The lower digits are as good as random, so learning their odds would only cost.
            let odds =
                if coded == 1 { &mut self.second_digit[place] } else { &mut Odds::default() };
            coded = 2 * coded + u64::from(odds.bit(coder, (given >> place) & 1 == 1)?);
        }
        u32::try_from(coded - 1).ok()
    }
}
