//! Why something was not done, in two wordings. The library's names no flag, since its user has
//! none. The programs' adds the flag that would help.

use crate::checker::{Lives, Play};
use std::fmt::{self, Display};

/// What the user could change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    LargerBudget,
    FewerThreads,
    MoreMemory,
    /// Allow a file to be replaced.
    Replace,
    /// Search with this size of small land.
    SmallLands(Lives),
    /// Have the solver fill the gaps of a database.
    Complete,
    /// Say which play claims are of, as the file cannot.
    NamePlay,
    /// The same, for a file that could also say so itself.
    OrNamePlay,
    /// Do not say that claims are of this play.
    NotThisPlay(Play),
    /// Unpack a zip file.
    Unzip,
    /// Export in the format that holds any certificate.
    ExportJson,
    /// Give each letter of a template its values.
    Ranges,
}

impl Advice {
    /// For a user of the programs. It goes on from the sentence before it.
    fn with_flags(self) -> String {
        match self {
            Advice::LargerBudget => "; allow more with --budget".into(),
            Advice::FewerThreads => "; try fewer --threads".into(),
            Advice::MoreMemory => "; allow more with --memory".into(),
            Advice::Replace => "; --force replaces it".into(),
            Advice::SmallLands(Lives(lives)) => format!(", so try --small {lives}"),
            Advice::Complete => "; --complete has the solver fill gaps".into(),
            Advice::NamePlay => ": add --normal or --misere".into(),
            Advice::OrNamePlay => ", or --normal or --misere".into(),
            Advice::NotThisPlay(play) => format!(", but --{play} was given"),
            Advice::Unzip => ", or pipe it in: unzip -p FILE | sprouts import -".into(),
            Advice::ExportJson => "; try --format json".into(),
            Advice::Ranges => "; n takes one from --n, and m from --m".into(),
        }
    }

    /// For a user of the library. Mostly the sentence before it says enough.
    fn without_flags(self) -> String {
        match self {
            Advice::NotThisPlay(play) => format!(", but {play} play was given"),
            _ => String::new(),
        }
    }
}

/// Words with a place for advice. They display without any flag.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reason {
    before: String,
    advice: Option<Advice>,
    after: String,
}

impl Reason {
    /// Words, and then any advice.
    pub fn advised(words: impl Display, advice: impl Into<Option<Advice>>) -> Reason {
        Reason {
            before: words.to_string(),
            advice: advice.into(),
            after: String::new(),
        }
    }

    /// The same, behind these words.
    pub fn behind(mut self, words: impl Display) -> Reason {
        self.before.insert_str(0, &words.to_string());
        self
    }

    /// The same, followed by these words.
    pub fn then(mut self, words: impl Display) -> Reason {
        self.after += &words.to_string();
        self
    }

    /// The same, with all but the advice escaped.
    pub fn escaped(&self, escape: impl Fn(&str) -> String) -> Reason {
        Reason {
            before: escape(&self.before),
            advice: self.advice,
            after: escape(&self.after),
        }
    }

    /// The wording of the programs.
    pub fn with_flags(&self) -> String {
        let advice = self.advice.map(Advice::with_flags).unwrap_or_default();
        format!("{}{advice}{}", self.before, self.after)
    }
}

impl Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let advice = self.advice.map(Advice::without_flags).unwrap_or_default();
        write!(out, "{}{advice}{}", self.before, self.after)
    }
}

impl From<String> for Reason {
    fn from(words: String) -> Reason {
        Reason::advised(words, None)
    }
}

impl From<&str> for Reason {
    fn from(words: &str) -> Reason {
        Reason::advised(words, None)
    }
}

impl From<std::io::Error> for Reason {
    fn from(error: std::io::Error) -> Reason {
        Reason::advised(error, None)
    }
}
