//! Given the keys of two classes, works out the mixes that have them, and so the keys of the other
//! two classes.

use super::class::Class;
use super::linear;
use crate::bits;

/// What one key contributes. The two keys' contributions are XORed.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub(super) mix: u64,
    /// The keys of the other two classes.
    pub(super) others: [u64; 2],
    /// Two keys belong to some mix only if their checks are equal.
    pub(super) check: u64,
}

impl std::ops::BitXor for Share {
    type Output = Self;
    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        let others = [
            self.others[0] ^ other.others[0],
            self.others[1] ^ other.others[1],
        ];
        Self {
            mix: self.mix ^ other.mix,
            others,
            check: self.check ^ other.check,
        }
    }
}

pub(super) struct Pairing {
    /// The numbers of the other two classes.
    pub(super) others: [usize; 2],
    /// For the first class and the second, the share of each bit of a key.
    bit_shares: [Vec<Share>; 2],
    /// Every mix that leaves both keys at zero, and so can be added freely. There are one or two on
    /// all boards seen.
    pub(super) free: Vec<Share>,
}

impl Pairing {
    const MOST_FREE_BITS: usize = 8;

    /// Returns `None` if the two keys leave too many bits of the mix open.
    pub(super) fn new(classes: &[Class; 4], pair: [usize; 2], nullity: usize) -> Option<Self> {
        let mut rest = (0..4).filter(|class| !pair.contains(class));
        let others = [rest.next()?, rest.next()?];
        let tag = |side: usize, bit: usize| 1u128 << (64 * side + bit);
        let mut both = linear::Basis::default();
        let mut checks = Vec::new();
        for (side, class) in pair.into_iter().enumerate() {
            for (bit, vector) in classes[class].basis.vectors().enumerate() {
                checks.extend(both.insert(vector, tag(side, bit)));
            }
        }
        let share = |mix, check| Share {
            mix,
            check,
            others: others.map(|class| classes[class].basis.parities(mix)),
        };
        let bit_shares = [0, 1].map(|side| {
            let tags = (0..classes[pair[side]].key_bits()).map(|bit| tag(side, bit));
            tags.map(|tag| {
                share(
                    both.solve(tag),
                    linear::gather(checks.iter().map(|check| check & tag != 0)),
                )
            })
            .collect()
        });
        let free_bits: Vec<Share> = both
            .null_space(nullity)
            .into_iter()
            .map(|mix| share(mix, 0))
            .collect();
        (free_bits.len() <= Self::MOST_FREE_BITS).then(|| {
            let free = (0..1 << free_bits.len())
                .map(|chosen| sum(&free_bits, chosen))
                .collect();
            Self {
                others,
                bit_shares,
                free,
            }
        })
    }

    /// The share of a key of the first class (`side` 0) or the second.
    #[inline(always)]
    pub(super) fn share(&self, side: usize, key: u64) -> Share {
        sum(&self.bit_shares[side], key)
    }
}

#[inline(always)]
fn sum(shares: &[Share], chosen: u64) -> Share {
    bits::ones(chosen).fold(Share::default(), |sum, bit| sum ^ shares[bit])
}
