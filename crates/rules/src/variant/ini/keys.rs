//! The keys that a variants file may have.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use geometry::Side;

use super::types::{TYPES, split_custom_number};

/// The keys of the board and the army. A fault in one stops its variant.
pub(super) static MOVE_KEYS: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let plain = "maxFile maxRank cells cellNames wrap holes startFen kingMovesAs pieceAliases pieceNames \
        promotedPieceType soldierPromotionRank diagonalLines doubleStep doubleStepRank \
        doubleStepRankMin pieceGlyphs pictureStyle";
    let mut keys: BTreeSet<_> = plain.split(' ').map(str::to_owned).collect();
    for side in Side::BOTH {
        keys.extend(["double", "triple"].map(|steps| format!("{steps}StepRegion{side:?}")));
    }
    for kind in TYPES.iter() {
        keys.insert(kind.key.clone());
        keys.extend(kind.region_keys.clone());
    }
    keys
});

/// Fairy-Stockfish's other keys, those of its forks for the board's form, and our own for rules.
const OTHER_KEYS: &str = "adjudicateFullBoard bikjangRule blackDropRegion blackFlag blastImmuneTypes blastOnCapture \
    cambodianMoves capturesToHand castling castlingDroppedPiece castlingKingFile \
    castlingKingPiece castlingKingPieceBlack castlingKingPieceWhite castlingKingsideFile \
    castlingQueensideFile castlingRank castlingRookKingsideFile castlingRookPiece \
    castlingRookPieces castlingRookPiecesBlack castlingRookPiecesWhite castlingRookQueensideFile \
    castlingWins chasingRule checkCounting checking checkmateValue chess960 collinearN \
    connectDiagonal connectHorizontal connectN connectNxN connectPieceTypes connectRegion1Black \
    connectRegion1White connectRegion2Black connectRegion2White connectValue connectVertical \
    countingRule cylindrical dropChecks dropLoop dropNoDoubled dropNoDoubledCount dropOnTop \
    dropOppositeColoredBishop dropPromoted dropRegionBlack dropRegionWhite dupleCheck \
    enPassantRegion enPassantRegionBlack enPassantRegionWhite enPassantTypes enPassantTypesBlack \
    enPassantTypesWhite enclosingDrop enclosingDropStart extinctionClaim \
    extinctionOpponentPieceCount extinctionPieceCount extinctionPieceTypes extinctionPseudoRoyal \
    extinctionValue firstRankPawnDrops flagMove flagPiece flagPieceBlack flagPieceBlockedWin \
    flagPieceCount flagPieceSafe flagPieceWhite flagRegion flagRegionBlack flagRegionWhite \
    flipEnclosedPieces freeDrops flyingGeneral gating hexBoard immobilityIllegal makpongRule \
    mandatoryPawnPromotion mandatoryPiecePromotion materialCounting mobilityRegion \
    moveRepetitionIllegal mustCapture mustDrop mustDropType mutuallyImmuneTypes nFoldRule \
    nFoldValue nFoldValueAbsolute nMoveRule nMoveRuleTypes nMoveRuleTypesBlack \
    nMoveRuleTypesWhite oppositeCastling pass passBlack passOnStalemate passOnStalemateBlack \
    passOnStalemateWhite passWhite pawnTypes perpetualCheckIllegal petrifyBlastPieces \
    petrifyOnCaptureTypes pieceDemotion pieceDrops piecePromotionOnCapture pieceToCharTable \
    pieceValueEg pieceValueMg pocketSize promotionLimit promotionPawnTypes \
    promotionPawnTypesBlack promotionPawnTypesWhite promotionPieceTypes promotionPieceTypesBlack \
    promotionPieceTypesWhite promotionRank promotionRegionBlack promotionRegionWhite \
    promotionZonePawnDrops seirawanGating shatarMateRule shogiPawnDropMateIllegal \
    sittuyinPromotion sittuyinRookDrop stalematePieceCount stalemateValue toroidal twoBoards \
    variantTemplate wallOrMove wallingRegion wallingRegionBlack wallingRegionWhite wallingRule \
    whiteDropRegion whiteFlag \
    castlingKingsideFileBlack castlingKingsideFileWhite castlingQueensideFileBlack \
    castlingQueensideFileWhite firstMoveTypes counterStrikeRule lastRankPromotionTypes lionPawnTypes \
    lionTypes playOnAfterPasses promotionOnEntry protectedLionRule singlePromotion";

pub(super) static KNOWN_KEYS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let promotion_keys = TYPES.iter().flat_map(|kind| &kind.promotion_keys);
    MOVE_KEYS
        .iter()
        .chain(promotion_keys)
        .map(String::as_str)
        .chain(OTHER_KEYS.split(' '))
        .collect()
});

/// A key as those lists have it: there the first custom type stands for all with great numbers.
pub(super) fn as_listed(key: &str) -> Cow<'_, str> {
    split_custom_number(key).map_or(key.into(), |(start, _)| format!("{start}1").into())
}
