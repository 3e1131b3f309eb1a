//! The two calls that take files.

use lectern_api::documents::BLOCKS_AT_ONCE;
use lectern_api::files::{FILE_BYTES, FILES_AT_ONCE, Upload};
use lectern_api::reader::*;
use lectern_api::{PUT_DOCUMENTS, Reason};
use lectern_runtime::access::{Caller, Role};
use lectern_runtime::requests::RequestId;
use lectern_runtime::stream::Sender;
use lectern_runtime::{Error, Result, validate};
use tonic::Streaming;

use super::call::Call;
use super::documents::stamp;
use crate::Reader;
use crate::corpus::put;

const FILE_NAME_BYTES: usize = 4096;

fn admit(file: &File, id: &str) -> Result<()> {
    validate::known::<FileFormat>("file format", file.format)?;
    validate::text("a file's name", &file.name, FILE_NAME_BYTES)?;
    validate::text("a file's id", id, FILE_NAME_BYTES)
}

fn check_size(bytes: usize) -> Result<()> {
    if bytes > FILE_BYTES {
        return Err(Error::too_large(format!(
            "the files of one call may have {FILE_BYTES} bytes in all; send fewer, or split the file"
        )));
    }
    Ok(())
}

/// Queues all the files of a `ParseFiles`.
pub async fn receive_files(
    reader: &Reader,
    caller: &Caller,
    mut stream: Streaming<ParseFilesRequest>,
) -> Result<Call> {
    let mut next = stream.message().await.map_err(Error::of_stream)?;
    let kb = next.as_ref().map(|first| first.kb.clone()).unwrap_or_default();
    caller.require(&kb, &[Role::Read])?;
    let (base, mut uploads, mut bytes) = (reader.base(&kb).await?, Vec::<Upload>::new(), 0);
    while let Some(ParseFilesRequest { file, id, content, .. }) = next {
        if let Some(file) = file {
            admit(&file, &id)?;
            uploads.push(Upload { file, id, content: Vec::new() });
            validate::count("files", uploads.len(), FILES_AT_ONCE)?;
        }
        bytes += content.len();
        check_size(bytes)?;
        let upload = uploads
            .last_mut()
            .ok_or_else(|| Error::invalid("the first message has no `file`; give it one"))?;
        upload.content.extend(content);
        next = stream.message().await.map_err(Error::of_stream)?;
    }
    Call::queue(&reader.database, &base, uploads).await
}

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
                let (text, blocks) = (
                    pieces.next().unwrap_or_default().to_owned(),
                    groups.next().unwrap_or_default().to_vec(),
                );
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

/// An `UploadDocument` whose first message names a file.
pub async fn upload_file(
    reader: &Reader,
    caller: &Caller,
    first: UploadDocumentRequest,
    mut stream: Streaming<UploadDocumentRequest>,
) -> Result<UploadDocumentResponse> {
    let mut described = UploadDocumentRequest { content: Vec::new(), ..first.clone() };
    let UploadDocumentRequest { kb, request_id, document, gone, file, mut content, text, .. } = first;
    let (given, mut file, mut has_text) =
        (document.unwrap_or_default(), file.unwrap_or_default(), !text.is_empty());
    let id = if given.id.is_empty() { file.name.clone() } else { given.id.clone() };
    if file.name.is_empty() {
        file.name.clone_from(&id);
    }
    admit(&file, &id)?;
    validate::document_id(&id)?;
    while let Some(next) = stream.message().await.map_err(Error::of_stream)? {
        has_text |= !next.text.is_empty();
        content.extend(next.content);
        check_size(content.len())?;
    }
    if has_text || !given.text.is_empty() {
        return Err(Error::invalid("there is both a file and a text; send one of them"));
    }
    let (name, base) = (file.name.clone(), reader.base(&kb).await?);
    // A repeat is told by its bytes, since another worker might parse them differently.
    described.content = tokio::task::block_in_place(|| stamp(&[&content])).into_bytes();
    let repeat = RequestId::new(&request_id, caller, &described)?;
    if let Some(first) = repeat.answered(&reader.database.connection().await?, base.id).await? {
        return Ok(first);
    }
    let mut call =
        Call::queue(&reader.database, &base, vec![Upload { file, id: id.clone(), content }]).await?;
    let mut parsed = call.next().await?.unwrap_or_default().refusing_blanks(&name);
    if let Some(refusal) = parsed.refusals.into_iter().next() {
        return Err(Error::new(Reason::FileUnreadable, refusal));
    }
    if parsed.documents.len() > PUT_DOCUMENTS {
        return Err(Error::too_large(format!(
            "{name} holds over {PUT_DOCUMENTS} documents; split it, or use `ParseFiles` and `PutDocuments`"
        )));
    }
    for document in &mut parsed.documents {
        document.source.clone_from(&given.source);
        for (own, wanted) in [(&mut document.title, &given.title), (&mut document.meta, &given.meta)] {
            if document.id == id && !wanted.is_empty() {
                own.clone_from(wanted);
            }
        }
    }
    let request_id = stamp(&[b"put", request_id.as_bytes()]);
    let whole = PutDocumentsRequest { kb, request_id, documents: parsed.documents, dry_run: false, gone };
    let mut others = put::put(reader, caller, whole).await?.results;
    let has_written = others.iter().any(|result| result.written);
    let response = UploadDocumentResponse { result: others.pop(), others, remarks: parsed.remarks };
    if !has_written {
        return Ok(response);
    }
    repeat.once(&reader.database, base.id, async |_| Ok(response)).await
}
