//! Uses x86 instructions that the compiler does not find by itself. Other processors get portable
//! code.

use super::Vector;
use fearless_simd::prelude::*;

/// Whether these are AVX-512 vectors, which can count bits, test for zero, and combine three
/// vectors in one instruction each.
pub(super) const fn is_avx512<S: Simd>() -> bool {
    Vector::<S>::LEN == 32
}

/// Interleaves within each 128-bit block. Only x86 has vectors of several blocks.
#[inline(always)]
pub(super) fn interleave_blocks<S: Simd>(a: Vector<S>, b: Vector<S>) -> [Vector<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = a.token().level().as_avx512() {
        let [low, high] = x86::unpack_512(avx512, a.as_slice(), b.as_slice());
        return [x86::like(a, low.as_slice()), x86::like(a, high.as_slice())];
    } else if let Some(avx2) = a.token().level().as_avx2() {
        let [low, high] = x86::unpack_256(avx2, a.as_slice(), b.as_slice());
        return [x86::like(a, low.as_slice()), x86::like(a, high.as_slice())];
    }
    [a.zip_low(b), a.zip_high(b)]
}

/// The bits of `kept` that are in neither of the others.
#[inline(always)]
pub(super) fn and_not_either<S: Simd>(kept: Vector<S>, a: Vector<S>, b: Vector<S>) -> Vector<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = kept.token().level().as_avx512() {
        let rest = x86::only_first(avx512, kept.as_slice(), a.as_slice(), b.as_slice());
        return x86::like(kept, rest.as_slice());
    }
    kept & !a & !b
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use fearless_simd::prelude::*;
    use fearless_simd::{Avx2, Avx512, kernel, u16x16, u16x32};
    use std::arch::x86_64::*;

    /// Wraps `lanes` in the vector type of `model`. It compiles to nothing.
    #[inline(always)]
    pub(super) fn like<S: Simd, V: SimdInt<S, Element = u16>>(model: V, lanes: &[u16]) -> V {
        V::from_slice(model.token(), lanes)
    }

    kernel!(
        #[inline(always)]
        pub(super) fn unpack_256(avx2: Avx2, a: &[u16], b: &[u16]) -> [u16x16<Avx2>; 2] {
            let a = u16x16::from_slice(avx2, a).into();
            let b = u16x16::from_slice(avx2, b).into();
            let (low, high) = (_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b));
            [low.simd_into(avx2), high.simd_into(avx2)]
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn unpack_512(avx512: Avx512, a: &[u16], b: &[u16]) -> [u16x32<Avx512>; 2] {
            let a = u16x32::from_slice(avx512, a).into();
            let b = u16x32::from_slice(avx512, b).into();
            let (low, high) = (_mm512_unpacklo_epi16(a, b), _mm512_unpackhi_epi16(a, b));
            [low.simd_into(avx512), high.simd_into(avx512)]
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn only_first(
            avx512: Avx512,
            a: &[u16],
            b: &[u16],
            c: &[u16],
        ) -> u16x32<Avx512> {
            let a = u16x32::from_slice(avx512, a).into();
            let b = u16x32::from_slice(avx512, b).into();
            let c = u16x32::from_slice(avx512, c).into();
            _mm512_ternarylogic_epi32::<{ 1 << 0b100 }>(a, b, c).simd_into(avx512)
        }
    );
}
