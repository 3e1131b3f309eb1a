//! Answering `UploadDocument`, which stores a text or a file that comes as a stream.

use lectern_api::files::Upload;
use lectern_api::reader::{PutDocumentsRequest, UploadDocumentRequest, UploadDocumentResponse};
use lectern_api::{DOCUMENT_BYTES, PUT_DOCUMENTS, Reason};
use lectern_runtime::access::{Caller, Role};
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};
use lectern_text::outline::MOST_BLOCKS;
use tonic::Streaming;

use crate::Reader;
use crate::corpus::put::put;
use crate::parsing::{Call, admit_file, check_size, stamp};

/// Joins the stream's pieces into one document, and stores it.
pub async fn upload(
    reader: &Reader,
    caller: &Caller,
    mut stream: Streaming<UploadDocumentRequest>,
) -> Result<UploadDocumentResponse> {
    let first = stream.message().await.map_err(Error::of_stream)?.unwrap_or_default();
    caller.require(&first.kb, &[Role::Read, Role::Propose])?;
    if first.file.is_some() {
        return upload_file(reader, caller, first, stream).await;
    }
    let UploadDocumentRequest { kb, request_id, document, text, blocks, gone, content, .. } = first;
    let mut has_content = !content.is_empty();
    let mut document = document.unwrap_or_default();
    document.text += &text;
    document.blocks.extend(blocks);
    while let Some(next) = stream.message().await.map_err(Error::of_stream)? {
        has_content |= !next.content.is_empty();
        document.text += &next.text;
        document.blocks.extend(next.blocks);
        if document.text.len() > DOCUMENT_BYTES || document.blocks.len() > MOST_BLOCKS {
            return Err(Error::too_large(format!(
                "`{}` is over the limit of {DOCUMENT_BYTES} bytes or {MOST_BLOCKS} blocks; split it",
                document.id
            )));
        }
    }
    if has_content {
        return Err(Error::invalid("there is `content`, and the first message has no `file`; give it one"));
    }
    let whole = PutDocumentsRequest { kb, request_id, documents: vec![document], dry_run: false, gone };
    let result = put(reader, caller, whole).await?.results.pop();
    Ok(UploadDocumentResponse { result, ..Default::default() })
}

/// Has the file that the first message names parsed, and stores all the documents that it holds.
async fn upload_file(
    reader: &Reader,
    caller: &Caller,
    first: UploadDocumentRequest,
    mut stream: Streaming<UploadDocumentRequest>,
) -> Result<UploadDocumentResponse> {
    let mut described = UploadDocumentRequest { content: Vec::new(), ..first.clone() };
    let UploadDocumentRequest { kb, request_id, document, gone, file, mut content, text, .. } = first;
    let given = document.unwrap_or_default();
    let mut file = file.unwrap_or_default();
    let mut has_text = !text.is_empty() || !given.text.is_empty();
    let id = if given.id.is_empty() { file.name.clone() } else { given.id.clone() };
    if file.name.is_empty() {
        file.name.clone_from(&id);
    }
    admit_file(&file, &id)?;
    validate::document_id(&id)?;
    while let Some(next) = stream.message().await.map_err(Error::of_stream)? {
        has_text |= !next.text.is_empty();
        content.extend(next.content);
        check_size(content.len())?;
    }
    if has_text {
        return Err(Error::invalid("there is both a file and a text; send one of them"));
    }
    let name = file.name.clone();
    let base = reader.base(&kb).await?;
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
    let mut others = put(reader, caller, whole).await?.results;
    let has_written = others.iter().any(|result| result.written);
    let response = UploadDocumentResponse { result: others.pop(), others, remarks: parsed.remarks };
    if !has_written {
        return Ok(response);
    }
    repeat.once(&reader.database, base.id, async |_| Ok(response)).await
}
