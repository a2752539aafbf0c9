//! The bugs that can be planted, each with the rule and the clause that it breaks.
//!
//! To add one, give it a line here and a branch in the model. The tests then ask for its vector.

use crate::numbers::Number;

/// The worst that a checker with the bug is known to do. A vector must show it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Harm {
    /// It verifies a claim that is false.
    FalseClaim,
    /// It verifies a claim that it has misread, and that is too large to play out.
    OtherClaim,
    /// It verifies a file that breaks a rule. Some of these bugs change the game, and so may
    /// verify a false claim about a larger position than the search has reached.
    BadFile,
    /// It does not verify a valid file.
    Refusal,
}

/// Where the vector for a bug comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// It is written out in `tests/internal/checker/vectors/`.
    Written,
    /// The search looks for a land on whose whole table the bug and the rules disagree.
    Nimbers,
    /// The search looks for a false row that the bug lets hold, in a table that is otherwise true.
    Lies,
    /// The search looks for two lands with different nimbers that the bug lets cancel.
    Pairs,
    /// The search looks for a sum of small lands that the bug misjudges in misère play.
    Forms,
}

pub struct Entry {
    pub bug: Bug,
    pub rule: &'static str,
    pub harm: Harm,
    pub source: Source,
    /// What the checker believes in place of the clause.
    pub belief: &'static str,
}

/// The rules that no bug breaks, and why.
pub const WITHOUT_BUG: [(&str, &str); 5] = [
    (
        "N7",
        "sharing out a check is optional, and no file shows whether it was done",
    ),
    ("M1a", "a theorem, which the proofs of M3 and M4 use"),
    ("M1b", "a theorem, which the proof of M3 uses"),
    ("L1", "the limits of our checker, which bind no other"),
    ("L2", "the budget of our checker, which binds no other"),
];

pub fn all() -> Vec<Entry> {
    single_bugs().into_iter().chain(misread_numbers()).collect()
}

/// The same mistakes, for each kind of number that they can be made with.
fn misread_numbers() -> Vec<Entry> {
    use Number::*;
    let mut entries = Vec::new();
    let mut add = |bug, number, harm, belief| {
        let rule = match number {
            Version => "F2",
            ClaimedNimber | Small => "F3",
            OnLine => "F5",
            Spots | LetterIndex => "P1",
            Genus | Crosscaps => "S3",
            Arms | Boundaries => "B5",
        };
        let source = Source::Written;
        entries.push(Entry {
            bug,
            rule,
            harm,
            source,
            belief,
        });
    };
    for number in [
        OnLine,
        Spots,
        LetterIndex,
        Genus,
        Crosscaps,
        Arms,
        Boundaries,
    ] {
        add(
            Bug::LeadingZero(number),
            number,
            Harm::BadFile,
            "a number may begin with 0",
        );
    }
    for number in [Spots, Genus, Crosscaps, Arms, Boundaries] {
        add(
            Bug::CountOfZero(number),
            number,
            Harm::BadFile,
            "a count may be 0",
        );
    }
    for number in [
        Version,
        ClaimedNimber,
        Small,
        OnLine,
        Spots,
        LetterIndex,
        Genus,
        Crosscaps,
        Arms,
        Boundaries,
    ] {
        for bits in [8, 16, 32, 64] {
            let harm = match (number, bits) {
                // CBOR has no larger integer, and an index has nine digits.
                (Version | ClaimedNimber | Small, 64) | (LetterIndex, 32..) => continue,
                (ClaimedNimber, ..32) | (Genus | Crosscaps, 8) => Harm::FalseClaim,
                (Spots | Genus | Crosscaps, _) => Harm::OtherClaim,
                (LetterIndex, _) => Harm::Refusal,
                // The rest cannot change a result. For crosses, only parity counts (B3).
                _ => Harm::BadFile,
            };
            add(Bug::Wraps(number, bits), number, harm, "a number wraps");
        }
    }
    entries
}

macro_rules! bugs {
    ($($rule:ident $harm:ident $source:ident $name:ident $belief:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Bug {
            Sound,
            /// No bug either: the model reads the streams that F4 lets it refuse.
            ReadsEveryStream,
            LeadingZero(Number),
            CountOfZero(Number),
            /// The number is held in so many bits.
            Wraps(Number, u32),
            $($name,)*
        }

        fn single_bugs() -> Vec<Entry> {
            vec![$(Entry {
                bug: Bug::$name,
                rule: stringify!($rule),
                harm: Harm::$harm,
                source: Source::$source,
                belief: $belief,
            },)*]
        }
    };
}

bugs! {
    // `spec/file.md`
    F1  BadFile    Written MagicUnchecked "any 14 bytes pass for the magic"
    F2  BadFile    Written LaterVersionRead "a later version is read as version 1"
    F2  BadFile    Written LaterVersionReadAsTwo "a later version is read as version 2"
    F2  BadFile    Written ListInVersionOne "version 1 may have the header of version 2"
    F2  BadFile    Written NoListInVersionTwo "version 2 may have the header of version 1"
    F2  Refusal    Written OneClaimNeedsVersionOne "version 2 needs two claims"
    F2  BadFile    Written CrosscapsInClaimOfVersionOne "a claim of version 1 may have a negative genus"
    F2  BadFile    Written CrosscapsInRowOfVersionOne "a row of version 1 may have a negative genus"
    F2  BadFile    Written CrosscapsSoughtInFirstRegion "version 1 forbids a negative genus only in the first region"
    F2  BadFile    Written CrosscapsSoughtInLastRegion "version 1 forbids a negative genus only in the last region"
    F2  Refusal    Written NoCrosscapsInVersionTwo "version 2 has no negative genus"
    F3  BadFile    Written VersionZero "version 0 is read"
    F3  BadFile    Written TrueForOne "true passes for the version"
    F3  BadFile    Written LongIntegers "an integer need not be shortest"
    F3  BadFile    Written LongStringLengths "the length of a string need not be shortest"
    F3  BadFile    Written LongListLengths "the length of an array or a map need not be shortest"
    F3  BadFile    Written IndefiniteStrings "a string may have no definite length"
    F3  BadFile    Written IndefiniteLists "an array or a map may have no definite length"
    F3  BadFile    Written TagsSkipped "tags are skipped"
    F3  BadFile    Written UndefinedForNull "undefined passes for null"
    F3  BadFile    Written BytesForText "bytes pass for a text"
    F3  BadFile    Written ArrayForBytes "an array of integers passes for bytes"
    F3  BadFile    Written SurplusKeys "unknown keys are skipped"
    F3  BadFile    Written KeyTwice "a key may come twice"
    F3  BadFile    Written KeysInAnyOrder "keys may come in any order"
    F3  BadFile    Written MissingKeyIsNull "a missing key counts as null"
    F3  BadFile    Written UnknownGameIsSprouts "an unknown game is Sprouts"
    F3  BadFile    Written UnknownPlayIsNormal "an unknown play is normal"
    F3  BadFile    Written UnknownResultIsSecond "an unknown result is a win for the second player"
    F3  BadFile    Written ClaimForList "a claim passes for a list of one"
    F3  Refusal    Written ListHeadOfOneByte "the head of the list of claims is one byte"
    F3  Refusal    Written ListHeadOfTwoBytes "the head of the list of claims is at most two bytes"
    F3  BadFile    Written MalformedClaimSkipped "an entry of the list that is no claim is skipped"
    F3  BadFile    Written ShortDigest "the digest may be short"
    F3  BadFile    Written BytesAfterDigest "bytes may follow the digest"
    F4  Refusal    Written OnlyStoredParts "only stored parts are read"
    F4  Refusal    Written NoFixedParts "the fixed code is unknown"
    F4  Refusal    Written NoDynamicParts "dynamic codes are unknown"
    F4  Refusal    Written OnlyOnePart "a stream has one part"
    F4  Refusal    Written CopiesCannotOverlap "a copy cannot reach its own output"
    F4  Refusal    Written RunsStopAtDistances "a run of code lengths cannot go on from literals to distances"
    F4  Refusal    Written OneDistanceRefused "a code of one distance is refused"
    F4  Refusal    Written NoDistanceRefused "a code of no distance is refused"
    F4  BadFile    Written ZlibWrapper "a zlib wrapper is taken off"
    F4  BadFile    Written BytesAfterStream "a block may go on after its stream"
    F4  BadFile    Written StreamNeedNotEnd "a stream needs no last part"
    F4  BadFile    Written StoredLengthUnchecked "the complement of a stored length is not checked"
    F4  BadFile    Written ReservedPartIsStored "a part of the reserved type is read as stored"
    F4  BadFile    Written TooManyCodeWords "a code may have more words than fit"
    F4  BadFile    Written WindowOutlastsBlock "a copy can reach the block before"
    F5  Refusal    Written NoBlocksRefused "a file needs a block"
    F5  Refusal    Written EmptyBlockRefused "a block needs an entry"
    F5  Refusal    Written OnlyFirstBlockRead "only the first block is read"
    F5  Refusal    Written SplitAtEveryLineFeed "the byte k cannot be a line feed"
    F5  Refusal    Written KeepIsSigned "the byte k has a sign"
    F5  BadFile    Written KeepsTooMuch "k may be more than the line before has"
    F5  BadFile    Written KeepsAcrossBlocks "the first line of a block may keep something"
    F5  BadFile    Written EntrySpansBlocks "an entry may go on in the next block"
    F5  BadFile    Written LastEntryNeedNotEnd "the last line feed may be missing"
    F5  BadFile    Written UnendedEntryIgnored "what follows the last line feed is ignored"
    F5  BadFile    Written EmptyLinesSkipped "empty lines are skipped"
    F5  BadFile    Written TwoSpaces "two spaces pass for one"
    F5  BadFile    Written TabForSpace "a tab passes for a space"
    F5  BadFile    Written SpaceAtLineEnd "a line may end in a space"
    F5  BadFile    Written CarriageReturn "a line may end in a carriage return"
    F5  BadFile    Written PlusSign "a number may have a sign"
    F5  BadFile    Written FormByFirstByte "anything may be joined to the = of a form"
    F5  BadFile    Written FormAfterRow "a form may follow a row"
    F6  BadFile    Written DigestUnchecked "the digest is not checked"
    F6  BadFile    Written DigestComparedInPart "half of the digest is compared"
    F6  BadFile    Written DigestOfFirstClaim "only the first claim is hashed"
    F6  BadFile    Written DigestOfSortedClaims "the claims are sorted before they are hashed"
    F6  BadFile    Written DigestWithoutRepeats "a claim that comes twice in a row is hashed once"
    F6  Refusal    Written DigestWithoutHeader "the header is not hashed"
    F6  Refusal    Written DigestOfStreams "the streams are hashed, not their contents"
    F6  Refusal    Written DigestOfFirstBlock "only the first block is hashed"
    F6  Refusal    Written RowsMustBeSorted "the rows must be sorted"
    F6  Refusal    Written KeepMustBeLongest "k must be as large as it can"
    F7  BadFile    Written SmallInNormalPlay "normal play may have a number for small"
    F7  BadFile    Written FormsInNormalPlay "normal play may have forms"
    F7  BadFile    Written MissingSmallIsZero "in misère play null passes for 0"
    F7  FalseClaim Written NullPicksNormalPlay "a table without small is judged as normal play"
    F7  FalseClaim Written SmallPicksMiserePlay "a table with small is judged as misère play"
    F8  BadFile    Written EmptyListPasses "a file needs no claim"
    F8  FalseClaim Written OnlyFirstClaimChecked "only the first claim is checked"
    F8  FalseClaim Written MisereOnlyFirstClaimChecked "in misère play only the first claim is checked"
    F8  FalseClaim Written OnlyLastClaimChecked "only the last claim is checked"
    F8  FalseClaim Written FirstClaimUnchecked "the first of several claims is not checked"
    F8  FalseClaim Written LastClaimUnchecked "the last of several claims is not checked"
    F8  FalseClaim Written InnerClaimsUnchecked "only the first and the last claim are checked"
    F8  FalseClaim Written ClaimsCountedInOneByte "the count of claims to check is held in 8 bits"
    F8  FalseClaim Written OneClaimSuffices "it is enough that one claim is proved"
    F8  FalseClaim Written EarlierClaimHidesLater "only the first claim of a position is checked"
    F8  FalseClaim Written LaterClaimHidesEarlier "only the last claim of a position is checked"
    F8  FalseClaim Written RepeatEndsList "the check ends at a position that has come before"
    F8  FalseClaim Written PositionOfFirstClaim "every claim is checked with the position of the first"
    F8  FalseClaim Written ResultOfFirstClaim "every claim is checked with the result of the first"
    F8  FalseClaim Written MiserePassesForNormal "a later claim of misère play is judged as normal play"
    F8  FalseClaim Written NormalPassesForMisere "a later claim of normal play is judged as misère play"
    F8  FalseClaim Written PlayOfLastClaim "plays are not compared, and the last claim picks the rule"
    F8  FalseClaim Written BrusselsPassesForSprouts "a later claim of Brussels Sprouts is read as Sprouts"
    F8  FalseClaim Written SproutsPassesForBrussels "a later claim of Sprouts is read as Brussels Sprouts"
    F8  BadFile    Written GamesMayMix "games are not compared, and each claim is read by its own"
    F8  FalseClaim Written OnlySecondClaimCompared "only the second claim is compared with the first"
    F8  FalseClaim Written OnlyLastClaimCompared "only the last claim is compared with the first"
    F8  BadFile    Written SurfacesNotCompared "surfaces are not compared"
    F8  BadFile    Written SurfaceOfFirstRegion "the surface is that of the first region"
    F8  BadFile    Written SurfaceOfLastRegion "the surface is that of the last region"
    F8  BadFile    Written SurfaceOfFirstPart "the surface is that of the first part"
    F8  BadFile    Written SurfaceOfLargestGenus "the surface has the largest genus of a region"
    F8  BadFile    Written SurfaceOfSimplified "the genera are added after the position is simplified"
    F8  BadFile    Written SurfaceIsPlaneOrNot "all surfaces with a handle are one"
    F8  BadFile    Written SurfaceByFirstDigits "only the first digit of a genus is added"
    F8  BadFile    Written SurfaceInOneByte "the sum of the genera is held in 8 bits"
    F8  BadFile    Written SurfaceByEulerGenus "the torus and the Klein bottle are one surface"
    F8  BadFile    Written SurfaceWithoutSign "the torus and the projective plane are one surface"
    F8  BadFile    Written SurfaceIsOneSidedOrNot "all surfaces with a crosscap are one"
    F8  BadFile    Written EmptyPositionOnAnySurface "the empty position is on every surface"
    F8  Refusal    Written GeneraMustMatch "the claims must write the same genera, not just the same sum"
    F8  Refusal    Written RepeatedClaimRefused "a claim may come only once"
    F8  Refusal    Written RepeatedPositionRefused "a position may have only one result"
    F8  Refusal    Written ClaimsMustBeSorted "the claims must be sorted"
    F8  Refusal    Written WinnerBesideNimberRefused "the claims are all winners or all nimbers"

    // `spec/notation.md`
    P1  BadFile    Written TextTrimmed "spaces around a position are skipped"
    P1  BadFile    Written UnknownCharacterSkipped "an unknown character is skipped"
    P1  BadFile    Written EmptyTextIsEmptyPosition "an empty text is the empty position"
    P1  BadFile    Written EmptyPositionInSum "! may be a part of a sum"
    P1  BadFile    Written EmptyPart "a part may be empty"
    P1  BadFile    Written EmptyRegion "a region may be empty"
    P1  BadFile    Written EmptyBoundary "a boundary may be empty"
    P1  BadFile    Written ZeroSharesBoundary "0 may share its boundary"
    P1  BadFile    Written CountAfterAnyBoundary "any boundary may have a count"
    P1  BadFile    Written DeadSpotRead "3 is read as a dead spot"
    P1  BadFile    Written SmallLettersPastL "n to z are small letters"
    P1  BadFile    Written LettersOfOtherPrograms "n(k) is a letter"
    P1  BadFile    Written LetterWithoutIndex "m and Z need no index"
    P1  BadFile    Written IndexNotClosed "an index needs no closing bracket"
    P1  BadFile    Written IndexTooLong "an index may have ten digits"
    P1  Refusal    Written LongLettersRefused "letters with an index are unknown"
    P1  Refusal    Written CountOfOneRefused "0*1 is refused"
    P1  Refusal    Written CountOfOneDigit "a count has one digit"
    P1  FalseClaim Nimbers DigitIsLives "the digit of a spot is taken for its lives"
    P2  BadFile    Written LetterOnce "a letter may be met once"
    P2  BadFile    Written LetterThrice "a letter may be met three times"
    P2  BadFile    Written LetterUsedAgain "a letter is free again once it has been met twice"
    P2  BadFile    Written SmallLetterOfPart "the scope of a small letter is its part"
    P2  BadFile    Written CapitalOfWholeText "the scope of a capital is the whole text"
    P2  Refusal    Written IndexNamesLetter "Z(0) is A"
    P2  FalseClaim Written EqualLandsCountOnce "a position is a set of lands"

    // `spec/game.md`
    G1  FalseClaim Nimbers UntouchedHasTwoLives "an untouched spot has 2 lives"
    G1  Refusal    Written DrawingDemanded "a position must have a drawing"
    G2  FalseClaim Nimbers MovesInOneRegion "only one region of a land has moves"
    G2  FalseClaim Nimbers OneCornerOfEachSpot "only one corner of a spot on a boundary is used"
    G2  FalseClaim Nimbers EndsDie "a move takes all the lives of its ends"
    G2  FalseClaim Nimbers NewSpotIsDead "the new spot has no life"
    G2  FalseClaim Nimbers SpotJoinsItselfAcrossBoundaries "a spot on two boundaries can be joined to itself"
    G2  FalseClaim Nimbers SpotJoinsItselfOnOneBoundary "two corners of a spot on one boundary can be joined"
    G2  FalseClaim Nimbers LoopAtSpotMetTwice "a spot that is met twice has the 2 lives for a loop"
    G2a FalseClaim Nimbers NoJoin "no line joins two boundaries"
    G2a FalseClaim Nimbers NoJoinOfEqualBoundaries "no line joins two equal boundaries"
    G2a FalseClaim Nimbers JoinAtOneCorner "a join reaches only one corner of the second boundary"
    G2a FalseClaim Nimbers JoinReversesBoundary "a join reverses one boundary"
    G2a FalseClaim Nimbers JoinMeetsNewSpotOnce "after a join the new spot is met once"
    G2a FalseClaim Nimbers JoinMeetsEndsOnce "after a join its ends are met once"
    G2b FalseClaim Nimbers NoCut "no line joins two spots of one boundary"
    G2b FalseClaim Nimbers NoCutBetweenNeighbours "no line joins two neighbours"
    G2b FalseClaim Nimbers NoCutAtLastCorner "no cut ends at the last corner of a boundary"
    G2b FalseClaim Nimbers CutReversesBoundary "a cut reverses one of the new boundaries"
    G2b BadFile    Nimbers SplitReversesBoundary "a line that splits a region reverses one of the new boundaries"
    G2b BadFile    Nimbers CutMisplacesNewSpot "a cut makes y Q z x"
    G2b FalseClaim Nimbers CutMeetsNewSpotOnce "a cut puts the new spot on one side only"
    G2b FalseClaim Nimbers CutMeetsEndsOnce "a cut puts its ends on one side only"
    G2b FalseClaim Nimbers OthersStayTogether "the other boundaries are never parted"
    G2b FalseClaim Nimbers OthersGoToOneSide "the other boundaries always go to the same side of a cut"
    G2b FalseClaim Nimbers EqualBoundariesStayTogether "equal boundaries are never parted"
    G2c FalseClaim Nimbers NoLoopAtUntouchedSpot "an untouched spot has no loop"
    G2c FalseClaim Nimbers NoLoopAtTouchedSpot "a spot with 2 lives has no loop"
    G2c FalseClaim Nimbers LoopMeetsEndOutside "the end of a loop is not met inside it"
    G2c FalseClaim Nimbers LoopEnclosesNothing "a loop encloses no other boundary"
    G3  Refusal    Written SizeCountsCorners "a spot that is met twice counts twice in the size"
    G3  Refusal    Written SizeCountsSpots "the size is the number of spots"
    G4a Refusal    Nimbers DeadCornersKept "the corners of dead spots are kept"
    G4a Refusal    Nimbers NeighboursKept "two neighbouring corners of one spot are kept"
    G4a Refusal    Nimbers BoundaryNotCyclic "the first and the last corner are no neighbours"
    G4a Refusal    Nimbers NeighboursBeforeDeadCorners "neighbours are merged before dead corners are removed"
    G4a Refusal    Nimbers EmptyBoundariesKept "empty boundaries are kept"
    G4a FalseClaim Nimbers NeighboursBothRemoved "of two neighbouring corners of one spot, both are removed"
    G4a FalseClaim Nimbers DistantCornersMerged "any two corners of a spot on one boundary are merged"
    G4b Refusal    Nimbers DeadRegionsKept "a region with 1 life is kept"
    G4b Refusal    Nimbers RegionLivesByCorners "a spot that is met twice in a region gives it 2 lives"
    G4b FalseClaim Nimbers RegionOfTwoLivesRemoved "a region with 2 lives is removed"
    G4b FalseClaim Nimbers RegionOfOneSpotRemoved "a region with one spot is removed"
    G4b FalseClaim Nimbers SpotDiesWithRegion "a spot is dropped with one of its two regions"
    G4c Refusal    Nimbers ThreeLivesNotFlattened "a region with 3 lives keeps its boundaries"
    G4c Refusal    Nimbers FlatteningKeepsBothCorners "a spot may be met twice in a region with 3 lives"
    G4c FalseClaim Nimbers FourLivesFlattened "a region with 4 lives gets a single boundary"
    G4c FalseClaim Nimbers ThreeSpotsFlattened "a region with 3 spots gets a single boundary"
    G4d Refusal    Nimbers LandsNotSplit "a position is one land"
    G4d FalseClaim Nimbers EachRegionIsLand "each region is a land"
    G4d FalseClaim Nimbers OnlyDirectLinks "a land is one region and those linked to it directly"
    G5  Refusal    Nimbers NoRenaming "spots are not renamed"
    G5  Refusal    Nimbers NoRotation "boundaries are not rotated"
    G5  Refusal    Nimbers BoundariesKeepOrder "boundaries are not reordered"
    G5  Refusal    Nimbers RegionsKeepOrder "regions are not reordered"
    G5  Refusal    Nimbers NoMirror "regions are not mirrored"
    G5  Refusal    Written OnlyWholeLandMirrored "regions are mirrored only all at once"
    G5  FalseClaim Pairs   BoundariesReversedSingly "one boundary may be reversed alone"
    G5  FalseClaim Pairs   LettersAllAlike "sameness ignores where letters lead"
    G5  FalseClaim Pairs   LivesNotCompared "sameness ignores lives"
    G5  FalseClaim Pairs   CornersInAnyOrder "sameness ignores the order of corners"
    G5  FalseClaim Pairs   BoundariesRunTogether "sameness ignores where boundaries end"
    G5  FalseClaim Pairs   RegionsRunTogether "sameness ignores where regions end"
    G5  FalseClaim Pairs   EqualBoundariesCountOnce "sameness ignores how often a boundary comes"
    G6  FalseClaim Written PlayersSwapped "the first player is the one who has just moved"
    G6  FalseClaim Written NimberMeansFirst "a nimber above 0 only says that the first player wins"

    // `spec/surfaces.md`
    S1  FalseClaim Pairs   GenusNotCompared "sameness ignores the genus"
    S1  FalseClaim Pairs   GenusComparedInTotal "sameness compares only the total genus"
    S1  BadFile    Written GenusComparedWithZero "sameness takes every genus above 0 for 1"
    S2  FalseClaim Nimbers JoinDropsGenus "a join drops the genus"
    S2  FalseClaim Nimbers FourLivesLoseGenus "a region with 4 lives loses its genus"
    S2  Refusal    Written SmallRegionKeepsGenus "a region with 3 lives keeps its genus"
    S2  Refusal    Written UntouchedSpotKeepsGenus "a region with one untouched spot keeps its genus"
    S2a FalseClaim Nimbers SplitDropsGenus "a split drops the genus"
    S2a FalseClaim Nimbers GenusOnBothSides "a split gives the whole genus to both sides"
    S2a FalseClaim Nimbers GenusGoesToOneSide "the genus always goes to the same side"
    S2a BadFile    Nimbers GenusStaysTogether "the handles are never parted"
    S2b FalseClaim Nimbers NoHandleCut "no line cuts a handle"
    S2b FalseClaim Nimbers NoHandleCutByLoop "no loop cuts a handle"
    S2b FalseClaim Nimbers HandleCutWithoutHandle "a handle can be cut where there is none"
    S2b BadFile    Nimbers HandleCutKeepsGenus "cutting a handle keeps the genus"
    S2b FalseClaim Forms   HandleCutTakesAllHandles "cutting a handle leaves genus 0"
    S2b FalseClaim Nimbers HandleCutDropsOthers "cutting a handle drops the other boundaries"
    S2b FalseClaim Nimbers HandleCutReversesBoundary "cutting a handle reverses one of the new boundaries"
    S3  FalseClaim Nimbers GenusDropped "the genus of a text is dropped"
    S3  FalseClaim Nimbers GenusOfWholePart "a genus belongs to every region of its part"
    S3  BadFile    Written GenusInsideRegion "a boundary may follow the genus"
    S3  BadFile    Written GenusTwice "a region may have two genera"
    S3  FalseClaim Written SignSkipped "the sign of a genus is skipped"
    S3  BadFile    Written SignTwice "a genus may have two signs"
    S3  BadFile    Written SignWithoutDigits "@- alone is one crosscap"
    S3  FalseClaim Written GenusInSignedByte "a genus is held in 8 bits, with its sign"
    S3  BadFile    Written GenusWithoutDigits "@ alone is genus 1"
    S3  BadFile    Written AnythingAfterEmptyPosition "what follows ! is not read"
    S3  Refusal    Written EmptyPositionHasNoGenus "the empty position has no genus"
    S4  BadFile    Written GeneraAddedWithSigns "a handle and a crosscap cancel"
    S4  BadFile    Written HandleIsOneCrosscap "beside a crosscap, a handle is one more"
    S4  BadFile    Written HandleIsNoCrosscap "beside a crosscap, a handle does not count"
    S5  FalseClaim Nimbers OthersNeverReversed "the other boundaries are never reversed"
    S5a FalseClaim Nimbers NoReversedJoin "a join never reverses a boundary"
    S5b FalseClaim Nimbers NoOneSidedSplit "no split leaves two regions with one side"
    S5b FalseClaim Nimbers NoMixedSplit "no split leaves a region with two sides"
    S5b FalseClaim Nimbers TwoSidesAlwaysGoToA "the region with two sides always has A"
    S5b FalseClaim Nimbers TwoSidesAlwaysGoToB "the region with two sides always has B"
    S5b BadFile    Nimbers SplitMakesNoHandle "no split turns crosscaps into handles"
    S5c FalseClaim Nimbers NoOneSidedCut "no cut leaves a region with one side"
    S5c FalseClaim Nimbers NoTwoSidedCut "no cut leaves a region with two sides"
    S5c FalseClaim Nimbers CutKeepsDirection "a cut makes B in place of B'"
    S5d FalseClaim Nimbers NoOneSidedTwist "no twisted line leaves a region with one side"
    S5d FalseClaim Nimbers NoTwoSidedTwist "no twisted line leaves a region with two sides"
    S5d FalseClaim Nimbers TwistKeepsDirection "a twisted line makes A B in place of A B'"
    S6  FalseClaim Pairs   ReversedSinglyInWholeLand "in a land with a crosscap, any boundary may be reversed alone"
    S6  FalseClaim Written ReversedSinglyAmongHandles "in a region with a handle, a boundary may be reversed alone"
    S6  Refusal    Written NeverReversedSingly "no boundary may be reversed alone"
    S6  FalseClaim Pairs   EulerGenusCompared "sameness compares only the Euler genus"
    S6  FalseClaim Pairs   SignNotCompared "sameness ignores the sign of the genus"
    S6  FalseClaim Pairs   CrosscapsNotCounted "sameness takes any number of crosscaps for 1"
    S6  FalseClaim Nimbers FourLivesLoseCrosscaps "a region with 4 lives loses its crosscaps"
    S6  Refusal    Written SmallRegionKeepsCrosscaps "a region with 3 lives keeps its crosscaps"

    // `spec/brussels.md`
    B1  FalseClaim Nimbers BrusselsTakenForSprouts "a position of crosses is read as spots"
    B2a FalseClaim Written BrusselsNoJoin "no line joins two boundaries"
    B2a FalseClaim Written BrusselsNoJoinOfEqualBoundaries "no line joins two equal boundaries"
    B2a FalseClaim Nimbers BrusselsJoinLosesArm "a join makes a + b − 1"
    B2a FalseClaim Written BrusselsJoinDropsGenus "a join drops the genus"
    B2b FalseClaim Nimbers BrusselsNoEvenSplit "p and q are never equal"
    B2b FalseClaim Nimbers BrusselsNoSplitOfOneArm "p and q are at least 2"
    B2b BadFile    Nimbers BrusselsOnlySplitOfOneArm "p or q is 1"
    B2b BadFile    Nimbers BrusselsOthersStayTogether "the other boundaries are never parted"
    B2b BadFile    Nimbers BrusselsGenusStaysTogether "the handles are never parted"
    B2b FalseClaim Forms   BrusselsNoOneSidedSplit "no split leaves two regions with one side"
    B2b FalseClaim Nimbers BrusselsNoMixedSplit "no split among crosscaps leaves a region with two sides"
    B2c BadFile    Nimbers BrusselsNoHandleCut "no line cuts a handle"
    B2c BadFile    Nimbers BrusselsHandleCutTakesAllHandles "cutting a handle leaves genus 0"
    B2c FalseClaim Nimbers BrusselsHandleCutDropsOthers "cutting a handle drops the other boundaries"
    B2c BadFile    Nimbers BrusselsNoOneSidedCut "no cut leaves a region with one side"
    B2c BadFile    Written BrusselsNoTwoSidedCut "no cut among crosscaps leaves a region with two sides"
    B2d FalseClaim Nimbers BrusselsNoTwist "no line is twisted"
    B2d FalseClaim Forms   BrusselsNoOneSidedTwist "no twisted line leaves a region with one side"
    B2d FalseClaim Nimbers BrusselsNoTwoSidedTwist "no twisted line leaves a region with two sides"
    B3  Refusal    Written BrusselsSizeIsArms "the size is the number of arms"
    B3  Refusal    Written BrusselsSizeWithoutGenus "the genus adds nothing to the size"
    B3  Refusal    Written BrusselsSizeWithoutCrosscaps "a crosscap adds nothing to the size"
    B3  Refusal    Written BrusselsCrosscapCountsTwice "a crosscap adds 2 to the size"
    B4  Refusal    Written BrusselsOneArmKept "a region with one arm is a land"
    B4  FalseClaim Nimbers BrusselsTwoArmsDropped "a region with two arms is dropped"
    B4  Refusal    Written BrusselsOrderMatters "boundaries are not reordered"
    B4  FalseClaim Written BrusselsGenusNotCompared "sameness ignores the genus"
    B4  BadFile    Pairs   BrusselsEulerGenusCompared "sameness compares only the Euler genus"
    B4  FalseClaim Pairs   BrusselsSignNotCompared "sameness ignores the sign of the genus"
    B4  FalseClaim Pairs   BrusselsArmsComparedInTotal "sameness compares only the total of arms"
    B4  FalseClaim Pairs   BrusselsEqualBoundariesCountOnce "sameness ignores how often a boundary comes"
    B5  FalseClaim Written BrusselsCopiesIgnored "the count after * is ignored"
    B5  FalseClaim Written BrusselsCopiesComeFirst "the arms come after *"
    B5  BadFile    Written BrusselsBarForPlus "| passes for +"
    B5  BadFile    Written BrusselsEmptyBoundary "a boundary may be empty"

    // `spec/normal.md`
    N1  BadFile    Written RowOfNoLand "a row of no land is skipped"
    N1  BadFile    Written RowOfTwoLands "a row is about its first land"
    N1  BadFile    Written RowOfNoNumber "a row without a number has 0"
    N1  BadFile    Written RowOfTwoNumbers "a row has its first number"
    N1  Refusal    Written RepeatedRowRefused "a land may have only one row"
    N1  Refusal    Written OnlyEarlierRowsRead "a row can rest only on earlier ones"
    N1  BadFile    Written LaterRowHidesEarlier "only the last row of a land is read and checked"
    N1  BadFile    Written EarlierRowHidesLater "only the first row of a land is read and checked"
    N1  FalseClaim Written FirstRowReadLastChecked "the first row of a land is read, and the last checked"
    N1  FalseClaim Written LastRowReadFirstChecked "the last row of a land is read, and the first checked"
    N2  FalseClaim Written NimbersAdded "nimbers are added as integers"
    N2  FalseClaim Written OrForXor "nimbers are added by or"
    N2  Refusal    Written PairsKept "unlisted lands do not cancel"
    N2  FalseClaim Written ThreeCancel "all copies of a repeated land cancel"
    N3a FalseClaim Written OpenLandsCountZero "an open land counts as 0"
    N3b FalseClaim Written EveryValueMisses "a position with a value misses every number"
    N3b Refusal    Written OnlyLowerValuesMiss "a value misses only higher numbers"
    N3b Refusal    Written OpenLandNeverMisses "only a position with a value misses"
    N3b FalseClaim Written OpenLandAlwaysMisses "a position with one open land misses every number"
    N3b FalseClaim Written SeveralLandsOpen "several lands may be open"
    N3b FalseClaim Written OpenLandIgnoresXor "the option of the open land needs the value t"
    N3b FalseClaim Lies    OpenLandIgnoresTarget "the option of the open land needs the value of the xor"
    N3b FalseClaim Written AnswerMayBeOpen "the option of the open land may have open lands"
    N4a FalseClaim Lies    OnlyNextLowerValue "only n − 1 must be a value"
    N4a FalseClaim Lies    OnlyValueZero "only 0 must be a value"
    N4a FalseClaim Lies    LowerValuesFromOne "0 need not be a value"
    N4a FalseClaim Lies    LowerValuesStopShort "n − 1 need not be a value"
    N4a FalseClaim Lies    LowerValueMayBeOpen "the option with the value k may have open lands"
    N4b FalseClaim Lies    OneOptionMisses "it is enough that one option misses n"
    N4b FalseClaim Lies    OpenOptionsUnchecked "an option with an open land is not checked"
    N4b FalseClaim Lies    EmptyOptionUnchecked "an option without lands is not checked"
    N4b FalseClaim Lies    OptionsOfSeveralLandsUnchecked "an option of several lands is not checked"
    N4b FalseClaim Lies    OptionsCheckedOnlyForZero "options are checked only for n = 0"
    N5  FalseClaim Written FirstRowUnchecked "the first row is not checked"
    N5  FalseClaim Written LastRowUnchecked "the last row is not checked"
    N5  FalseClaim Written LaterBlocksUnchecked "only the rows of the first block are checked"
    N5  FalseClaim Written OnlyRowsOfClaimChecked "only the rows of the claim's lands are checked"
    N6  FalseClaim Written ClaimUnchecked "the claim is not checked"
    N6  FalseClaim Written ClaimOfOneLand "only one land of the claim counts"
    N6  FalseClaim Written FirstUnlessValueZero "the first player wins unless the value is 0"
    N6  Refusal    Written FirstNeedsValue "the first player wins only by a value"
    N6  FalseClaim Written SecondUnlessZeroMissed "the second player wins unless 0 is missed"
    N6  FalseClaim Written NimberUnlessMissed "the nimber is n unless n is missed"

    // `spec/misere.md`
    M1  FalseClaim Forms   HeapHasOneOption "the only option of *n is *(n − 1)"
    M1  Refusal    Written DepthIsShortestPlay "the depth is the shortest play"
    M2  FalseClaim Forms   OptionsNeedNotBeHeld "G need not hold every option of H"
    M2  FalseClaim Forms   OneOtherMemberLeadsBack "it is enough that one other member has H as an option"
    M2  FalseClaim Forms   NoProviso "there is no proviso"
    M2  Refusal    Written ProvisoForEveryForm "the proviso is asked for every H"
    M2  Refusal    Written NeverSimplifiedToZero "no set simplifies to 0"
    M2  Refusal    Written OnlySimplifiedToZero "a set simplifies only to 0"
    M3  FalseClaim Written HeapsAddByXor "the sum of two heaps is the heap of their xor"
    M3  FalseClaim Forms   SumMovesInOneForm "a sum has moves in one form until that is 0"
    M3  Refusal    Written SumNotSimplified "a sum is not simplified"
    M3  FalseClaim Forms   FormOfLandIsHeap "the form of a land is the heap of its nimber"
    M3  FalseClaim Forms   FormOfOneLandOfOption "the form of an option is that of one of its lands"
    M3  FalseClaim Forms   FormWithoutEmptyOption "an option without lands has no form"
    M3  Refusal    Written FormOfLandNotSimplified "the form of a land is not simplified"
    M4  Refusal    Written SmallMeansFewer "a land of size k is large"
    M4  Refusal    Written NoStarSplitOff "step 2 is left out"
    M4  Refusal    Written NoStarSplitOffLand "step 2 leaves out the forms of step 1"
    M4  Refusal    Written StarSplitOffOnlyHeaps "step 2 is only for heaps"
    M4  FalseClaim Forms   SplitStarIsLost "step 2 writes g without *1"
    M4  Refusal    Written ZeroKept "0 is not removed"
    M4  Refusal    Written StarsKept "*1 is not removed in pairs"
    M4  FalseClaim Forms   EveryStarRemoved "every *1 is removed"
    M4  FalseClaim Forms   EqualFormsCancel "any two equal forms cancel"
    M4  FalseClaim Forms   EqualFormsCountOnce "equal forms count once"
    M4  FalseClaim Written EqualLargeLandsCancel "two equal large lands cancel"
    M4  FalseClaim Written EqualLargeLandsCountOnce "equal large lands count once"
    M4  FalseClaim Written FormsNotCompared "states with the same lands are the same"
    M4  FalseClaim Written OneLandCompared "only one large land of a state is compared"
    M4  FalseClaim Forms   MovesInOneForm "only one form of a state has moves"
    M4  FalseClaim Written MovesInOneLargeLand "only one large land of a state has moves"
    M4  FalseClaim Written NoMoveInFormBesideLand "a form has no move beside a large land"
    M4  FalseClaim Written NoMoveInLandBesideForm "a large land has no move beside a form"
    M5  BadFile    Written LaterOptionSkipped "an option that is no earlier form is skipped"
    M5  BadFile    Written UnknownFormSkipped "a number of a row that names no form is skipped"
    M5  BadFile    Written SmallLandInRow "a row may have a small land"
    M5  Refusal    Written ListNotSimplified "the list is not simplified"
    M5  Refusal    Written OptionsMustAscend "the options of a form must be different and in order"
    M5  Refusal    Written RepeatedFormHasNoNumber "a line that repeats a form gets no number"
    M5  Refusal    Written RowNeedsLand "a row needs a land"
    M5  Refusal    Written RowHasOneLand "a row has at most one land"
    M5  Refusal    Written RepeatedNumberCountsOnce "a repeated number of a row counts once"
    M5  Refusal    Written RowNotRewritten "a row is not rewritten"
    M6  FalseClaim Forms   NoMoveIsLost "a state without a move is lost"
    M6a Refusal    Written FormsNeedRow "a state of forms is shown lost only by a row"
    M6b FalseClaim Written UnlistedIsWon "a state that is not listed is shown won"
    M6b FalseClaim Written LastMoveIsAnswer "a move that ends the game wins"
    M7a BadFile    Written RowWithoutMove "a row needs no move"
    M7a FalseClaim Written RowWithoutMoveBelieved "a row needs no move, and is read before a state is evaluated"
    M7b FalseClaim Written OneOptionShownWon "it is enough that one option is shown won"
    M7b FalseClaim Written OptionsOfFormsUnchecked "an option without a large land is not checked"
    M7b FalseClaim Written OptionsWithLandsUnchecked "an option with a large land is not checked"
    M8  FalseClaim Written MisereFirstRowUnchecked "the first row is not checked"
    M8  FalseClaim Written MisereLastRowUnchecked "the last row is not checked"
    M8  FalseClaim Written OneRowCheckedForSameLands "of the rows with the same lands, one is checked"
    M8  BadFile    Written RowsOfFormsUnchecked "a row without a land is not checked"
    M9  FalseClaim Written MisereClaimUnchecked "the claim is not checked"
    M9  FalseClaim Written FirstUnlessShownLost "the first player wins unless the state is shown lost"
    M9  FalseClaim Written SecondUnlessShownWon "the second player wins unless the state is shown won"
    M9  FalseClaim Written HeapLeftOut "the heap of a nimber is left out"
}
