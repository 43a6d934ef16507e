//! What Rayboard's own tests and benchmarks need to see of a prepared piece. None of it is part of the API.

use super::PreparedPiece;
use crate::engine::VectorPath;

#[doc(hidden)]
impl PreparedPiece {
    /// The piece once for each vector path that this processor has, with the path's name. The
    /// portable one is first.
    #[must_use]
    pub fn on_each_vector_path(&self) -> Vec<(String, Self)> {
        let on = |path| {
            let mut piece = self.clone();
            piece.plan.vectors = path;
            (format!("{path:?}"), piece)
        };
        let mut paths = vec![on(VectorPath::Portable), on(VectorPath::best())];
        paths.dedup_by(|a, b| a.0 == b.0);
        paths
    }

    /// The fast kernels that serve its quiet moves. Answers cannot show that one has declined.
    #[cfg(feature = "_vector-paths")]
    #[must_use]
    pub fn kernels(&self) -> Vec<&'static str> {
        let kernels = self.plan.kernels().into_iter();
        kernels.filter_map(|(name, serves)| serves.then_some(name)).collect()
    }

    /// The lower bound that aims a search at a target so many files and ranks away.
    #[cfg(feature = "_vector-paths")]
    #[must_use]
    pub fn fewest_moves(&self, gap: (i64, i64)) -> Option<u32> {
        Some(self.plan.bound()?.fewest(gap))
    }
}
