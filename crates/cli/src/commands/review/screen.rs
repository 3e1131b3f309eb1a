//! The terminal, for as long as an interactive review has it.

use std::cell::Cell;
use std::io::{self, Write};
use std::os::fd::AsFd;

use anyhow::Result;
use console::{Key, Term, style};
use lectern_api::kb::PreviewResponse;
use lectern_api::reviewer::{Proposal, Row};
use lectern_review_client::acts::{self, KEYS};
use lectern_review_client::notes;
use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::termios::{self, FlushArg, LocalFlags, SetArg, Termios};
use rustyline::error::ReadlineError;

use super::print;
use crate::show::{bold, gutter, safe};

const ALTERNATE_SCREEN: &str = "\x1B[?1049h";
const USUAL_SCREEN: &str = "\x1B[?1049l";
/// A key that is held down comes again sooner than this, and one that is pressed twice later.
const REPEAT_MS: u16 = 100;

/// The terminal's alternate screen, with keys read one by one. Dropping it puts the terminal back, however
/// the command ends.
pub struct Screen {
    saved: Termios,
    last_key: Cell<char>,
}

impl Screen {
    /// Switches to the alternate screen, and turns the echo off.
    pub fn take() -> Result<Self> {
        let saved = termios::tcgetattr(io::stdin())?;
        let mut quiet = saved.clone();
        quiet.local_flags.remove(LocalFlags::ECHO | LocalFlags::ICANON);
        termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &quiet)?;
        write!(io::stdout(), "{ALTERNATE_SCREEN}")?;
        Ok(Self { saved, last_key: Cell::new(' ') })
    }

    /// Draws the lines. Keys that were typed before this are dropped, since a decision is about what the
    /// person saw.
    pub fn show(&self, lines: &[String]) -> Result<()> {
        termios::tcflush(io::stdin(), FlushArg::TCIFLUSH)?;
        Term::stdout().clear_screen()?;
        write!(io::stdout(), "{}", lines.join("\n"))?;
        Ok(io::stdout().flush()?)
    }

    /// Waits for a key. One that is held down counts once, unless it only moves, since it would decide rows
    /// that nobody has read.
    pub async fn key(&self) -> Result<char> {
        let last = self.last_key.get();
        let key = tokio::task::spawn_blocking(move || {
            loop {
                let key = read_key()?;
                if key != last || matches!(key, 'j' | 'k') || !drop_repeats()? {
                    return io::Result::Ok(key);
                }
            }
        });
        self.last_key.set(key.await??);
        Ok(self.last_key.get())
    }

    /// Asks for a line of text. Gives `None` if the person cancels, or the answer is empty or as it was
    /// offered.
    pub async fn ask(&self, question: &'static str, offered: &str) -> Result<Option<String>> {
        writeln!(io::stdout(), "\n{}", style("Enter saves, and Ctrl-C cancels.").dim())?;
        let offered = safe(offered);
        let answer = tokio::task::block_in_place(|| {
            rustyline::DefaultEditor::new()?.readline_with_initial(&format!("{question}: "), (&offered, ""))
        });
        match answer {
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
            Ok(answer) if answer.trim().is_empty() || answer == offered => Ok(None),
            answer => Ok(Some(answer?)),
        }
    }
}

/// Arrows are `j` and `k`, and Ctrl-C and Ctrl-D are `q`.
fn read_key() -> io::Result<char> {
    Ok(match Term::stdout().read_key_raw()? {
        Key::ArrowDown => 'j',
        Key::ArrowUp => 'k',
        Key::CtrlC | Key::Char('\x04') => 'q',
        Key::Char(key) => key,
        _ => ' ',
    })
}

/// Waits until the keyboard is quiet, and says whether it was not.
fn drop_repeats() -> io::Result<bool> {
    let keyboard = io::stdin();
    let mut dropped = false;
    while poll(&mut [PollFd::new(keyboard.as_fd(), PollFlags::POLLIN)], REPEAT_MS)? > 0 {
        termios::tcflush(&keyboard, FlushArg::TCIFLUSH)?;
        dropped = true;
    }
    Ok(dropped)
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &self.saved);
        let _ = write!(io::stdout(), "{USUAL_SCREEN}").and_then(|()| io::stdout().flush());
    }
}

/// Gives the lines of the screen that lists the keys.
pub fn help() -> Vec<String> {
    let keys = KEYS.iter().chain(&[("q", "quit; every decision is already saved")]);
    keys.map(|(key, does)| format!("  {}  {does}", style(format!("{key:>3}")).bold()))
        .chain([String::new(), "Any key goes back.".into()])
        .collect()
}

/// Gives the lines of the screen that shows what a row would change.
pub fn effects(preview: &PreviewResponse) -> Vec<String> {
    let (height, width) = Term::stdout().size();
    let lines = super::effects::lines(preview, usize::from(height).saturating_sub(8) / 3);
    let lines = lines.iter().flat_map(|line| wrapped(line, width.into()));
    lines.chain([String::new(), "Any key goes back.".into()]).collect()
}

/// Gives the lines of the main screen: the current row in full, and then as many later rows as there is room
/// for.
pub fn review(proposal: &Proposal, rows: &[Row], message: &str) -> Vec<String> {
    let (height, width) = Term::stdout().size();
    let mut lines = vec![print::title(proposal), print::counts(proposal), String::new()];
    let Some((row, later)) = rows.split_first() else { return lines };
    if let Some(cited) = row.cited()
        && !cited.quote.is_empty()
    {
        lines.extend(gutter::quoted(cited));
        lines.push(String::new());
    }
    lines.extend(notes::gloss(row).map(|gloss| format!("         {}", bold(gloss))));
    lines.extend(gutter::row(row));
    let offers = acts::offers(row).into_iter().filter(|offer| !matches!(offer.act, acts::Act::Choose(_)));
    let mut keys = Vec::from_iter(offers.filter_map(|offer| Some((offer.key?, safe(&offer.label)))));
    if acts::is_editable(row) {
        keys.push(('e', "Edit".into()));
    }
    if acts::has_effects(row) {
        keys.push(('f', "What follows".into()));
    }
    keys.extend([('?', "Help".to_owned()), ('q', "Quit".to_owned())]);
    let offers =
        Vec::from_iter(keys.iter().map(|(key, label)| format!("{} {label}", bold(&format!("[{key}]")))));
    lines.extend([String::new(), offers.join("  "), style(safe(message)).yellow().to_string()]);

    let mut lines = Vec::from_iter(lines.iter().flat_map(|line| wrapped(line, width.into())));
    let used = lines.len();
    let summary = |row: &Row| console::truncate_str(&gutter::row(row)[0], width.into(), "…").into_owned();
    lines.extend(later.iter().take(usize::from(height).saturating_sub(used + 2)).map(summary));
    lines
}

/// Breaks a line between words, and indents each part as the first is.
fn wrapped(line: &str, width: usize) -> Vec<String> {
    let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
    let options = textwrap::Options::new(width).subsequent_indent(indent);
    textwrap::wrap(line, options).into_iter().map(Into::into).collect()
}
