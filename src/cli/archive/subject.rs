//! The flags by which `list` and `cite` choose claims.

use crate::archive::Filter;
use crate::checker::GameName;
use crate::cli::flags;
use crate::notation::variant::game_named;

#[derive(clap::Args)]
pub struct SubjectFlags {
    /// Only claims of normal play
    #[arg(long, conflicts_with = "misere")]
    normal: bool,
    /// Only claims of misère play
    #[arg(long)]
    misere: bool,
    /// Only claims of this game: sprouts or brussels
    #[arg(long, value_parser = game_named)]
    game: Option<GameName>,
    #[command(flatten)]
    surface: flags::SurfaceFlags,
    /// Only claims about this position, in any spelling
    #[arg(long)]
    position: Option<String>,
}

impl SubjectFlags {
    pub fn filter(&self) -> Filter {
        Filter {
            play: (self.normal || self.misere).then(|| flags::play(self.misere)),
            game: self.game,
            surface: self.surface.named(),
            position: self.position.clone(),
            ..Filter::default()
        }
    }
}
