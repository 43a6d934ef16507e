//! Chooses the vector instructions, once, at run time.
//!
//! The kernels need a shift count for each lane, which NEON has, and x86 from AVX2 on. A processor
//! gets one such path and the portable one, since each is another copy of them to compile and to test.

#[derive(Clone, Copy, Debug)]
pub(crate) enum VectorPath {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    /// Plain Rust, which the compiler vectorises as it can.
    Portable,
}

impl VectorPath {
    pub(crate) fn best() -> Self {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
            return Self::Avx2(avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(neon) = fearless_simd::Level::new().as_neon() {
            return Self::Neon(neon);
        }
        Self::Portable
    }
}

/// Evaluates an expression with a path's token, compiled for that path. All that it calls with
/// the token must be `#[inline(always)]`.
macro_rules! with_vectors {
    ($vectors:expr, $simd:pat => $work:expr) => {
        match $vectors {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            $crate::engine::VectorPath::Avx2(avx2) => fearless_simd::Simd::vectorize(
                avx2,
                #[inline(always)]
                || {
                    let $simd = avx2;
                    $work
                },
            ),
            #[cfg(target_arch = "aarch64")]
            $crate::engine::VectorPath::Neon(neon) => fearless_simd::Simd::vectorize(
                neon,
                #[inline(always)]
                || {
                    let $simd = neon;
                    $work
                },
            ),
            $crate::engine::VectorPath::Portable => $crate::engine::vector::apart(|| {
                let $simd = fearless_simd::Fallback::new();
                $work
            }),
        }
    };
}

pub(crate) use with_vectors;

/// Keeps the portable copy of a kernel from being inlined, where it would enlarge the stack frame
/// of the other path too.
#[inline(never)]
pub(crate) fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}
