//! The terminal, for as long as an interactive review has it.

use std::io::{self, Write};

use anyhow::Result;
use console::{Key, Term, style};
use lectern_api::reviewer::{Proposal, Row};
use lectern_desk::acts::{self, KEYS};
use lectern_desk::notes;
use nix::sys::termios::{self, FlushArg, LocalFlags, SetArg, Termios};

use crate::show::{self, flowed, gutter, safe};

const ALTERNATE_SCREEN: &str = "\x1B[?1049h";
const USUAL_SCREEN: &str = "\x1B[?1049l";

/// Dropping it puts the terminal back, however the command ends.
pub struct Screen {
    saved: Termios,
}

impl Screen {
    pub fn take() -> Result<Self> {
        let saved = termios::tcgetattr(io::stdin())?;
        let mut quiet = saved.clone();
        quiet.local_flags.remove(LocalFlags::ECHO | LocalFlags::ICANON);
        termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &quiet)?;
        write!(io::stdout(), "{ALTERNATE_SCREEN}")?;
        Ok(Self { saved })
    }

    /// Keys that were typed before this was shown are dropped, since a decision is about what the person saw.
    pub fn show(&self, lines: &[String]) -> Result<()> {
        termios::tcflush(io::stdin(), FlushArg::TCIFLUSH)?;
        Term::stdout().clear_screen()?;
        write!(io::stdout(), "{}", lines.join("\n"))?;
        Ok(io::stdout().flush()?)
    }

    /// Arrows are `j` and `k`, and Ctrl-C and Ctrl-D are `q`.
    pub async fn key(&self) -> Result<char> {
        Ok(match tokio::task::spawn_blocking(|| Term::stdout().read_key_raw()).await?? {
            Key::ArrowDown => 'j',
            Key::ArrowUp => 'k',
            Key::CtrlC | Key::Char('\x04') => 'q',
            Key::Char(key) => key,
            _ => ' ',
        })
    }

    /// `None` if the answer is empty or as it was offered.
    pub async fn ask(&self, question: &'static str, offered: &str) -> Result<Option<String>> {
        writeln!(io::stdout())?;
        let offered = safe(offered);
        let input = dialoguer::Input::<String>::new()
            .with_prompt(question)
            .with_initial_text(&offered)
            .allow_empty(true);
        let answer = tokio::task::block_in_place(|| input.interact_text_on(&Term::stdout()))?;
        Ok(Some(answer).filter(|answer| !answer.trim().is_empty() && *answer != offered))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &self.saved);
        let _ = write!(io::stdout(), "{USUAL_SCREEN}").and_then(|()| io::stdout().flush());
    }
}

pub fn help() -> Vec<String> {
    let keys = KEYS.iter().chain(&[("q", "quit; every decision is already saved")]);
    keys.map(|(key, does)| format!("  {}  {does}", style(format!("{key:>3}")).bold()))
        .chain([String::new(), "Any key goes back.".into()])
        .collect()
}

/// The current row in full, and then as many of the rows after it as there is room for.
pub fn review(proposal: &Proposal, rows: &[Row], message: &str) -> Vec<String> {
    let (height, width) = Term::stdout().size();
    let counts = proposal.rows.unwrap_or_default();
    let mut lines = vec![
        style(format!("Proposal {}: {}", proposal.id, show::document(&proposal.title))).bold().to_string(),
        format!("{}   ({})", gutter::tally(proposal.verdicts.unwrap_or_default()), notes::states(counts)),
        String::new(),
    ];
    let Some((row, later)) = rows.split_first() else { return lines };
    let quote = row.citation.iter().filter(|cited| !cited.quote.is_empty());
    lines.extend(quote.flat_map(|cited| [format!("“{}”", flowed(&cited.quote)), String::new()]));
    lines.extend(notes::gloss(row).map(|gloss| format!("         {}", style(safe(gloss)).bold())));
    lines.extend(gutter::row(row));
    let offers = acts::offers(row).into_iter().filter(|offer| !matches!(offer.act, acts::Act::Choose(_)));
    let offers = offers
        .filter_map(|offer| Some((offer.key?, safe(&offer.label))))
        .chain([('?', "Help".into()), ('q', "Quit".into())]);
    let offers =
        Vec::from_iter(offers.map(|(key, label)| format!("{} {label}", style(format!("[{key}]")).bold())));
    lines.extend([String::new(), offers.join("  "), style(safe(message)).yellow().to_string()]);

    let used: usize =
        lines.iter().map(|line| console::measure_text_width(line).div_ceil(width.into()).max(1)).sum();
    let summary = |row: &Row| console::truncate_str(&gutter::row(row)[0], width.into(), "…").into_owned();
    lines.extend(later.iter().take(usize::from(height).saturating_sub(used + 2)).map(summary));
    lines
}
