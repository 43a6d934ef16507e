//! Chooses the vector instructions, once, at run time.
//!
//! There are two paths only. The kernels need a shift count for each lane, which x86 has from AVX2
//! on, and each further path would be another copy of them to compile and to test.

#[derive(Clone, Copy, Debug)]
pub(crate) enum VectorPath {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2(fearless_simd::Avx2),
    /// Plain Rust, which the compiler vectorises as it can.
    Portable,
}

impl VectorPath {
    pub(crate) fn best() -> Self {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
            return Self::Avx2(avx2);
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
            $crate::engine::VectorPath::Portable => $crate::engine::vector::apart(|| {
                let $simd = fearless_simd::Fallback::new();
                $work
            }),
        }
    };
}

pub(super) use with_vectors;

/// Keeps the portable copy of a kernel from being inlined, where it would enlarge the stack frame
/// of the AVX2 path too.
#[inline(never)]
pub(super) fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}
