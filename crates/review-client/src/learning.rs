//! What to tell a person about the learned reader. None of it has been made safe to show.

use lectern_api::reader::{
    LearnedVersion, ListLearnedVersionsResponse, ReadWith, RelationScore, Score, Skill, Source, VersionState,
};

use crate::text::count;

/// The words that [`read_with`] reads, in the order of their numbers in the API.
pub const READERS: [&str; 4] = ["model", "learned", "both", "tables"];
const COLUMNS: [&str; 9] =
    ["relation", "facts", "precision", "recall", "F1", "reads it", "model: precision", "recall", "F1"];
/// A remark names at most this many relations.
const NAMED: usize = 8;

/// Reads the name of what is to read. `Err` lists the names.
pub fn read_with(word: &str) -> Result<ReadWith, String> {
    let number = READERS.iter().position(|own| *own == word);
    number
        .and_then(|own| ReadWith::try_from(own as i32).ok())
        .ok_or_else(|| format!("give one of {}", READERS.join(", ")))
}

/// Names what reads, as it follows "is read with".
pub fn readers(read_with: ReadWith) -> &'static str {
    match read_with {
        ReadWith::Unspecified => "the model",
        ReadWith::Learned => "the learned reader",
        ReadWith::Tables => "the mappings of its tables alone",
        ReadWith::Both => "the learned reader and the model",
    }
}

/// Gives a source's settings with another reader. One that was not read until now is read in `context`.
pub fn switched(mut source: Source, read_with: ReadWith, context: &str) -> Source {
    let options = source.reading.get_or_insert_default();
    options.set_read_with(read_with);
    if !context.is_empty() {
        options.context = context.into();
    }
    source
}

/// Names a version's state.
pub fn state(version: &LearnedVersion) -> &'static str {
    match version.state() {
        VersionState::InUse => "in use",
        VersionState::Replaced => "replaced",
        VersionState::Worse => "not used",
        VersionState::Retired | VersionState::Unspecified => "retired",
    }
}

/// Says what came of a training, in a sentence or two.
pub fn outcome(version: &LearnedVersion) -> String {
    let LearnedVersion { number, earlier_number, .. } = version;
    let own = version.score.unwrap_or_default();
    let learned = format!("{} in {}", count(own.expected, "fact"), count(version.documents, "document"));
    let fate = match (version.state(), version.earlier_score) {
        (VersionState::Retired, _) => "It is retired, since one of those documents has been erased.".into(),
        (VersionState::Worse, _) if own.correct == 0 => {
            "It is not used, since it read nothing rightly.".into()
        }
        (VersionState::Worse, Some(earlier)) => {
            format!(
                "It is not used, since version {earlier_number} scores {:.3} there and it scores {:.3}.",
                earlier.f1, own.f1
            )
        }
        (_, Some(earlier)) => {
            format!("It took the place of version {earlier_number}, which scores {:.2} there.", earlier.f1)
        }
        (_, None) => format!("It is {}.", state(version)),
    };
    format!(
        "Version {number} learned from {learned}. On documents that it did not see, its F1 is {:.2}. {fate}",
        own.f1
    )
}

/// Names the columns of a version's [`table`].
pub fn columns(version: &LearnedVersion) -> &'static [&'static str] {
    if version.model_score.is_some() { &COLUMNS } else { &COLUMNS[..COLUMNS.len() - 3] }
}

/// Gives a row for all relations together, and then one for each. Without a model's scores, the rows are shorter.
pub fn table(version: &LearnedVersion) -> Vec<Vec<String>> {
    let figures = |score: Option<Score>| match score {
        Some(own) if own.read > 0 => [own.precision, own.recall, own.f1].map(|figure| format!("{figure:.2}")),
        Some(_) => ["-", "0.00", "0.00"].map(String::from),
        None => ["-"; 3].map(String::from),
    };
    let row = |own: &RelationScore| {
        let skill = match own.skill() {
            Skill::Good => "well",
            Skill::Weak => "weakly",
            Skill::None => "not yet",
            Skill::Unspecified => "",
        };
        let mut cells = vec![own.relation.clone(), own.learned.unwrap_or_default().expected.to_string()];
        cells.extend(figures(own.learned).into_iter().chain([skill.into()]));
        cells.extend(version.model_score.map(|_| figures(own.model)).into_iter().flatten());
        cells
    };
    let all = RelationScore {
        relation: "all".into(),
        learned: version.score,
        model: version.model_score,
        skill: 0,
    };
    [&all].into_iter().chain(&version.relations).map(row).collect()
}

/// Says how to read a version's table, and what its training left out.
pub fn remarks(version: &LearnedVersion) -> Vec<String> {
    let mut remarks = vec![
        "A line that nobody has confirmed counts as wrong, so the true precision is at least this."
            .to_owned(),
    ];
    if version.model_score.is_some() {
        remarks.push(format!(
            "The model's figures are from the decisions on the rows of {}, so they leave out a gold set. They favour it, since few facts are confirmed that it did not propose.",
            version.models.join(" and ")
        ));
    }
    if version.state() == VersionState::Worse && version.earlier_score.is_some() {
        remarks.push(
            "The comparison favours the version in use where that proposed the rows which were reviewed."
                .into(),
        );
    }
    remarks.extend(version.remarks.iter().cloned());
    remarks
}

/// Says where the version in use and the vocabulary differ.
pub fn against_vocabulary(listed: &ListLearnedVersionsResponse) -> Vec<String> {
    let named = |names: &[String]| {
        let first = names[..names.len().min(NAMED)].join(", ");
        if names.len() > NAMED { format!("{first} and {} more", names.len() - NAMED) } else { first }
    };
    let mut remarks = Vec::new();
    if listed.in_use.is_some() && !listed.unlearned.is_empty() {
        remarks.push(format!(
            "The version in use has not learned {}. Reading with both has the model look for those.",
            named(&listed.unlearned)
        ));
    }
    if !listed.gone.is_empty() {
        remarks.push(format!(
            "The vocabulary no longer has {}, so the lines for those become gaps. Train again to leave them out.",
            named(&listed.gone)
        ));
    }
    remarks
}
