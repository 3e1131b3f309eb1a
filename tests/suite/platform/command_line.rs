//! The command line's reference, its completions, and the set-up that it carries.

use lectern_testkit::Lectern;

use super::require_current;
use crate::LECTERN;

const OPENING: &str = "# The command line\n\nThis page is generated from `lectern --help`. Every command takes the settings that are listed first.\n";

async fn help(words: &[String]) -> String {
    let words = Vec::from_iter(words.iter().map(String::as_str).chain(["--help"]));
    // Help shows the values of variables that are set.
    let output = Lectern::new(LECTERN).command(&words).env_clear().output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_iter(
        String::from_utf8(output.stdout).unwrap().lines().map(|line| format!("{}\n", line.trim_end())),
    )
}

fn commands(help: &str) -> Vec<String> {
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .map(Into::into)
        .collect()
}

/// Each command with its help, which only for the first has the settings of all.
pub async fn every_help() -> Vec<(String, String)> {
    let (mut found, mut pending) = (Vec::new(), vec![Vec::new()]);
    while let Some(words) = pending.pop() {
        let help = help(&words).await;
        pending.extend(commands(&help).into_iter().rev().map(|name| [words.clone(), vec![name]].concat()));
        let is_common = |part: &&str| ["Settings:", "TLS:"].iter().any(|heading| part.starts_with(heading));
        let mut is_shown = true;
        let own = help.split_inclusive('\n').filter(|line| {
            if line.starts_with(char::is_uppercase) {
                is_shown = words.is_empty() || !is_common(line);
            }
            is_shown
        });
        found.push((format!("lectern {}", words.join(" ")).trim_end().into(), own.collect()));
    }
    found
}

#[tokio::test]
async fn the_reference_is_what_the_help_says() {
    let mut page = OPENING.to_owned();
    for (command, help) in every_help().await {
        page += &format!("\n## {command}\n\n```text\n{}\n```\n", help.trim_end());
    }
    require_current("docs/cli.md", &page);
}

#[tokio::test]
async fn bash_completes_a_command() {
    let lectern = Lectern::new(LECTERN);
    lectern.write("completions", lectern.run(&["completions", "bash"]).await.ok());
    let script = "source completions; COMP_WORDS=(lectern rev); COMP_CWORD=1; _lectern lectern rev lectern; echo ${COMPREPLY[@]}";
    let output = std::process::Command::new("bash")
        .args(["-c", script])
        .current_dir(lectern.folder())
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "review\n", "{output:?}");
}
