//! The largest inputs that Rayboard accepts. Past one, an error names it before anything large
//! is allocated.

/// The longest side of a board, in squares.
pub const MAX_SIDE: u32 = 1 << 20;
/// The most squares on a board.
pub const MAX_SQUARES: usize = 1 << 28;
/// The longest step along either axis, in squares.
pub const MAX_STEP: u32 = 4096;
/// The most rays in a piece. Each way that a move of several legs can turn is a ray.
pub const MAX_RAYS: usize = 1024;
/// The most legs in a ray.
pub const MAX_LEGS: usize = 8;
/// The largest grid, in bytes.
pub const MAX_GRID_BYTES: usize = 300 << 20;
/// The largest diagram of a position, in bytes.
pub const MAX_DIAGRAM_BYTES: usize = 1 << 20;
/// The most squares on a board under analysis, which searches from each of them.
pub const MAX_ANALYSIS_SQUARES: usize = 1 << 18;
/// The most cases that an expected mobility tracks for the rays that meet on one square.
pub const MAX_OVERLAP_CASES: usize = 1 << 14;
/// The most paths, from all squares together, that a quick mobility follows. A path of n legs
/// counts as n³, or as n/2 on a board with no crowd.
pub const MAX_QUICK_PATHS: u64 = 1 << 24;
/// The most steps that it may take to follow a piece's captures on the way from one square, judged by the
/// ranges of their legs.
pub const MAX_CAPTURING_STEPS: u64 = 1 << 28;
