//! The wording of a citation, as plain text and as BibTeX.

use super::Entry;
use crate::checker::{Claim, GameName};
use crate::notation::variant::count_in_words;
use crate::table::output::bundle_name;
use crate::verdict::claims::result_in_words;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// As in `CITATION.cff`.
const AUTHOR: &str = "The sprouts-proof project";
/// More claims than this are given in brief.
const MOST_IN_FULL: usize = 4;
/// How much of the digest stands in a key.
const KEY_DIGITS: usize = 8;

/// A reference to an entry of an archive, for some or all of its claims.
#[derive(Clone, Debug)]
pub struct Citation<'a> {
    entry: &'a Entry,
    /// Never none.
    claims: Vec<Claim>,
    key: String,
}

/// Sets a position, a file name or a digest among words.
type Literal = fn(&str) -> String;

impl<'a> Citation<'a> {
    /// The key tells the claims too, since one bibliography may cite a bundle for several.
    pub(super) fn new(entry: &'a Entry, claims: Vec<Claim>) -> Citation<'a> {
        let name = bundle_name(&claims);
        let subject = name.trim_end_matches(".sproof");
        let digest = entry.digest.to_string();
        let key = format!("sprouts-{subject}-{}", &digest[..KEY_DIGITS]);
        Citation { entry, claims, key }
    }

    /// Numbers the keys that would else be equal.
    pub(super) fn tell_apart(citations: &mut [Citation]) {
        let mut uses = HashMap::new();
        for citation in citations {
            let count = uses.entry(citation.key.clone()).or_insert(0);
            *count += 1;
            if *count > 1 {
                citation.key += &format!("-{count}");
            }
        }
    }

    /// The entry that is cited.
    pub fn entry(&self) -> &'a Entry {
        self.entry
    }

    /// What it is cited for, in order of spots. There is at least one claim.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// Its key in BibTeX.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// One line of plain text.
    pub fn text(&self) -> String {
        let title = self.title(str::to_string);
        let source = self.source(str::to_string);
        format!("{AUTHOR}. {title}. {source}. Digest {}.", self.entry.digest)
    }

    /// An entry for BibTeX. It needs no package of LaTeX.
    pub fn bibtex(&self) -> String {
        let digest = typewriter(&self.entry.digest.to_string());
        // Inner braces keep the author from being read as a person, and the title's capitals.
        let fields = [
            ("author", format!("{{{AUTHOR}}}")),
            ("title", format!("{{{}}}", self.title(typewriter))),
            ("howpublished", self.source(typewriter)),
            ("note", format!("Digest {digest}")),
        ];
        let lines = fields.map(|(name, value)| format!("  {name} = {{{value}}}"));
        format!("@misc{{{},\n{}\n}}", self.key, lines.join(",\n"))
    }

    fn source(&self, literal: Literal) -> String {
        let file = literal(&self.entry.file);
        match self.entry.claims().len() {
            1 => format!("Certificate {file}"),
            count => format!("Certificate {file}, a bundle of {count} claims"),
        }
    }

    fn title(&self, literal: Literal) -> String {
        let first = &self.claims[0];
        let setting = format!("{}, {} play", first.variant(), first.play);
        let in_full = |claim| in_full(claim, literal);
        let statements = match &self.claims[..] {
            [only] => return format!("{setting}, {}", in_full(only)),
            few if few.len() <= MOST_IN_FULL => few.iter().map(in_full).collect(),
            many => in_brief(many),
        };
        format!("{setting}: {}", statements.join("; "))
    }
}

/// "12 spots, second player wins"
fn in_full(claim: &Claim, literal: Literal) -> String {
    let as_position = || format!("position {}", literal(&claim.position));
    let subject = count_in_words(claim.game, &claim.position).unwrap_or_else(as_position);
    format!("{subject}, {}", result_in_words(claim.play, claim.result))
}

/// The starts of games by their results, and a count of the other positions.
fn in_brief(claims: &[Claim]) -> Vec<String> {
    let mut starts_by_result = BTreeMap::<String, BTreeSet<u32>>::new();
    let mut positions = BTreeSet::new();
    for claim in claims {
        let result = result_in_words(claim.play, claim.result);
        match claim.spots() {
            Some(spots) => starts_by_result.entry(result).or_default().insert(spots),
            None => positions.insert(&claim.position),
        };
    }

    let mut statements = Vec::new();
    for (result, counts) in &starts_by_result {
        let starts = starts_in_words(claims[0].game, counts);
        statements.push(format!("{result} with {starts}"));
    }
    let other = if statements.is_empty() { "" } else { "other " };
    match positions.len() {
        0 => {}
        1 => statements.push(format!("the result of 1 {other}position")),
        count => statements.push(format!("the results of {count} {other}positions")),
    }
    statements
}

/// "1, 2, 6 to 8 spots"
fn starts_in_words(game: GameName, counts: &BTreeSet<u32>) -> String {
    let counts = Vec::from_iter(counts.iter().copied());
    let mut items = Vec::new();
    for run in counts.chunk_by(|count, next| count + 1 == *next) {
        match run {
            [first, _, .., last] => items.push(format!("{first} to {last}")),
            short => items.extend(short.iter().map(u32::to_string)),
        }
    }
    let noun = match (game, &counts[..]) {
        (GameName::Sprouts, [1]) => "spot",
        (GameName::Sprouts, _) => "spots",
        (GameName::Brussels, [1]) => "cross",
        (GameName::Brussels, _) => "crosses",
    };
    format!("{} {noun}", items.join(", "))
}

/// A position, a plain file name or a digest, for LaTeX. They hold no other special signs.
fn typewriter(text: &str) -> String {
    let mut escaped = String::new();
    for sign in text.chars() {
        match sign {
            '|' => escaped += "\\textbar{}",
            '_' => escaped += "\\_",
            // Two hyphens would join into a dash.
            '-' if escaped.ends_with('-') => escaped += "{}-",
            // Some readers of BibTeX take any bare `@` for the start of an entry.
            '@' => escaped += "{@}",
            _ => escaped.push(sign),
        }
    }
    format!("\\texttt{{{escaped}}}")
}
