//! Bare `lectern review`, on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

use lectern_testkit::Running;
use nix::pty::{Winsize, openpty};
use nix::sys::termios::{LocalFlags, tcgetattr};

use super::*;

#[tokio::test]
async fn a_proposal_is_reviewed_with_the_pages_keys_and_its_text_stays_text() {
    let review = Review::of(&[
        "(worksAt Ada Acme) | Ada \x1B[2Jworks \u{202E}here.",
        "(livesIn Oslo Ada) | Ada lives in Oslo.",
        "(person Bo) | Bo?",
    ])
    .await;
    let pty = openpty(&Winsize { ws_row: 30, ws_col: 200, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
    let mut command = review.0.lectern.command(&["review"]);
    command
        .env("TERM", "xterm")
        .env("NO_COLOR", "1")
        .stdin(pty.slave.try_clone().unwrap())
        .stdout(pty.slave.try_clone().unwrap());
    let running = Running(command.spawn().unwrap());
    let (mut keyboard, shown) = (File::from(pty.master), Arc::new(Mutex::new(Vec::new())));
    let (mut display, kept) = (keyboard.try_clone().unwrap(), shown.clone());
    std::thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = display.read(&mut bytes) {
            kept.lock().unwrap().extend(&bytes[..count]);
        }
    });
    for (wanted, keys) in [
        ("“Ada \\u001B[2Jworks \\u202Ehere.”", "?"),
        ("swap its arguments", " "),
        ("[m] Use worksFor for worksAt", "m"),
        ("Ada works for Acme", "a"),
        ("Oslo lives in Ada", "s"),
        ("Ada lives in Oslo", "a"),
        ("“Bo?”", "e"),
        ("Line: (person Bo)", "junk\x03"),
        ("“Bo?”", "R"),
        ("Reason", "a question\r"),
        ("Every row is decided", "u"),
        ("1 open, 2 accepted", "e"),
        ("Line: (person Bo)", "\x7Fb)\r"),
        ("Bob is a person", "r"),
        ("2 accepted, 1 rejected", "w"),
        ("Applied 2 rows at revision 3.", "q"),
    ] {
        eventually(wanted, async || String::from_utf8_lossy(&shown.lock().unwrap()).contains(wanted)).await;
        shown.lock().unwrap().clear();
        keyboard.write_all(keys.as_bytes()).unwrap();
    }
    running.finish().await.ok();
    assert_eq!(review.0.find("(livesIn ?who ?where)", "").await, ["Ada Oslo"]);
    assert!(tcgetattr(&pty.slave).unwrap().local_flags.contains(LocalFlags::ECHO | LocalFlags::ICANON));
}
