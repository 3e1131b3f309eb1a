//! Storing a gold set's texts with their facts, for the learned reader to train on.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use lectern_api::PUT_DOCUMENTS;
use lectern_api::reader::{
    Document, DocumentLabels, LabelDocumentsRequest, LabelledArgument, LabelledFact, PutDocumentsRequest,
};
use lectern_eval::Judge;

use super::gold::Text;
use super::judge;
use crate::commands::request_id;
use crate::session::Clients;
use crate::show::{self, count};

/// The source that owns a gold set's texts. It is not read.
const SOURCE: &str = "gold";

/// Stores the texts of a file, in place of any that it gave before under the same ids.
pub async fn store(clients: &Clients, file: &Path, texts: &mut [Text], complete: bool) -> Result<()> {
    ensure!(
        !texts.is_empty(),
        "{} holds no texts; write each as {{\"id\": …, \"text\": …, \"triples\": […]}}",
        file.display()
    );
    let mut judge = judge::for_vocabulary(clients).await?;
    let set = file.file_stem().unwrap_or_default().to_string_lossy();
    let mut labelled = Vec::new();
    for text in texts {
        text.parse_file(clients).await?;
        let id = format!("{SOURCE}/{set}/{}", text.name());
        let facts =
            facts(&mut judge, text).with_context(|| format!("{}, the record {}", file.display(), text.id))?;
        labelled.push((
            Document { id: id.clone(), source: SOURCE.into(), ..text.document.clone() },
            DocumentLabels { document: id, facts, complete },
        ));
    }
    let mut erased = 0;
    for batch in labelled.chunks(PUT_DOCUMENTS / 4) {
        let (kb, documents) =
            (clients.name.clone(), batch.iter().map(|(document, _)| document.clone()).collect());
        let request =
            PutDocumentsRequest { kb: kb.clone(), request_id: request_id(), documents, ..Default::default() };
        let results = clients.reader.clone().put_documents(request).await?.into_inner().results;
        let stored = batch.iter().zip(results).filter(|(_, result)| !result.erased);
        let documents = Vec::from_iter(stored.map(|((_, labels), _)| labels.clone()));
        erased += batch.len() - documents.len();
        clients
            .reader
            .clone()
            .label_documents(LabelDocumentsRequest { kb, request_id: request_id(), documents })
            .await?;
    }
    let bare = labelled.iter().filter(|(_, labels)| labels.facts.is_empty()).count();
    if bare > 0 {
        show::note(&format!("Left out: {} with no fact to learn from.", count(bare, "text")));
    }
    if erased > 0 {
        show::note(&format!("Left out: {} that had been erased.", count(erased, "text")));
    }
    Ok(())
}

fn facts(judge: &mut Judge, text: &Text) -> Result<Vec<LabelledFact>> {
    let fact = |(relation, arguments): (String, Vec<Vec<String>>)| LabelledFact {
        relation,
        arguments: arguments.into_iter().map(|names| LabelledArgument { names }).collect(),
    };
    let stated = text.stated()?;
    let labels = judge.labels(stated.as_ref().unwrap_or(&text.expected), &text.individuals);
    Ok(labels.into_iter().map(fact).collect())
}
