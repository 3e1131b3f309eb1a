//! Answering `ParseFiles`, which turns files into documents and stores nothing.

use lectern_api::documents::BLOCKS_AT_ONCE;
use lectern_api::files::{FILE_BYTES, FILES_AT_ONCE, Upload};
use lectern_api::reader::*;
use lectern_runtime::access::{Caller, Role};
use lectern_runtime::stream::Sender;
use lectern_runtime::{Error, Result, validate};
use tonic::Streaming;

use super::call::Call;
use crate::Reader;

const FILE_NAME_BYTES: usize = 4096;

/// Queues all the files of a `ParseFiles`.
pub async fn receive_files(
    reader: &Reader,
    caller: &Caller,
    mut stream: Streaming<ParseFilesRequest>,
) -> Result<Call> {
    let mut next = stream.message().await.map_err(Error::of_stream)?;
    let kb = next.as_ref().map(|first| first.kb.clone()).unwrap_or_default();
    caller.require(&kb, &[Role::Read])?;
    let base = reader.base(&kb).await?;
    let mut uploads = Vec::<Upload>::new();
    let mut bytes = 0;
    while let Some(ParseFilesRequest { file, id, content, .. }) = next {
        if let Some(file) = file {
            admit_file(&file, &id)?;
            uploads.push(Upload { file, id, content: Vec::new() });
            validate::count("files", uploads.len(), FILES_AT_ONCE)?;
        }
        bytes += content.len();
        check_size(bytes)?;
        let Some(upload) = uploads.last_mut() else {
            return Err(Error::invalid("the first message has no `file`; give it one"));
        };
        upload.content.extend(content);
        next = stream.message().await.map_err(Error::of_stream)?;
    }
    Call::queue(&reader.database, &base, uploads).await
}

/// Sends what each file gave, in pieces. A file's first message also has its remarks and refusals.
pub async fn parse_files(mut call: Call, receiver: Sender<ParseFilesResponse>) -> Result<()> {
    for file in 0.. {
        let Some(parsed) = call.next().await? else { break };
        let empty = ParseFilesResponse { file, ..Default::default() };
        let mut first =
            Some(ParseFilesResponse { remarks: parsed.remarks, refusals: parsed.refusals, ..empty.clone() });
        for mut document in parsed.documents {
            let (text, blocks) = (std::mem::take(&mut document.text), std::mem::take(&mut document.blocks));
            let (mut pieces, mut groups) = (lectern_api::pieces(&text), blocks.chunks(BLOCKS_AT_ONCE));
            let mut document = Some(document);
            loop {
                let text = pieces.next().unwrap_or_default().to_owned();
                let blocks = groups.next().unwrap_or_default().to_vec();
                if document.is_none() && text.is_empty() && blocks.is_empty() {
                    break;
                }
                let rest = first.take().unwrap_or_else(|| empty.clone());
                receiver.send(ParseFilesResponse { document: document.take(), text, blocks, ..rest }).await?;
            }
        }
        if let Some(only) = first {
            receiver.send(only).await?;
        }
    }
    Ok(())
}

/// Checks a file's format, name and id.
pub fn admit_file(file: &File, id: &str) -> Result<()> {
    validate::known::<FileFormat>("file format", file.format)?;
    validate::text("a file's name", &file.name, FILE_NAME_BYTES)?;
    validate::text("a file's id", id, FILE_NAME_BYTES)
}

/// Refuses more bytes than the files of one call may have.
pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > FILE_BYTES {
        return Err(Error::too_large(format!(
            "the files of one call may have {FILE_BYTES} bytes in all; send fewer, or split the file"
        )));
    }
    Ok(())
}
