//! Tables and whole gardens, in and out.

use actix_web::{
    HttpResponse, HttpResponseBuilder,
    body::SizedStream,
    get,
    http::header::{CACHE_CONTROL, Charset, ContentDisposition, DispositionParam, DispositionType, ExtendedValue},
    post,
    web::Path,
};
use serde::Deserialize;
use tokio::{io::AsyncWriteExt, sync::Semaphore};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    extract::{Body, Caller, Query},
    reply::{self, Reply},
    upload::{File, Upload},
};
use domain::{
    files::tables::{Choices, ImportReport, TableKind},
    ids::GardenId,
    limits,
    plan::garden::GardenView,
};
use service::{
    Error, Service,
    files::{
        garden_file::{self, restore},
        tables::{self, Table},
    },
};

/// Each import or preview may keep a core busy, and hold a few hundred megabytes.
static IMPORTS_AT_ONCE: Semaphore = Semaphore::const_new(2);

pub fn register(config: &mut ServiceConfig) {
    config
        .service(import_table)
        .service(export_table)
        .service(import_garden)
        .service(export_garden)
        .service(duplicate_garden);
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct Whose {
    /// Needed for plantings and harvests.
    garden_id: Option<GardenId>,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct Preview {
    /// Report what would be imported, and store nothing.
    dry_run: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DuplicateRequest {
    /// The garden's own with "(copy)" after it, by default.
    name: Option<String>,
}

/// Import a CSV, TSV or XLSX table.
///
/// The body is the file itself, of at most 20 MB. Seed lots become the caller's own; plantings and harvests need
/// `gardenId` and an editor, and are one change set. Each row is imported, or is in `problems`. Make a dry run
/// first: its `questions` are answered by the query parameters of the same names, and `matches` corrects what its
/// `names` are taken for.
#[utoipa::path(
    tag = "files",
    params(("kind" = inline(TableKind), Path), Whose, Preview, Choices),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = 200, description = "What was imported, or would be.", body = ImportReport)),
)]
#[post("/imports/{kind}")]
async fn import_table(
    caller: Caller,
    kind: Path<TableKind>,
    Query(whose): Query<Whose>,
    Query(preview): Query<Preview>,
    Query(choices): Query<Choices>,
    upload: Upload,
) -> Reply {
    let (table, dry_run) = (Table::new(*kind, whose.garden_id)?, preview.dry_run == Some(true));
    caller.call(move |service, actor| tables::may_import(service, actor, table)).await?;
    let file = upload.bytes(limits::IMPORT_BYTES, "An imported table is at most 20 MB.").await?;
    // A request that waits here costs nothing, and is dropped if its client leaves.
    let turn = IMPORTS_AT_ONCE.acquire().await.map_err(Error::internal)?;
    let import = move |service: &Service, actor| {
        let _until_the_work_ends = turn;
        tables::import(service, actor, table, &file, &choices, dry_run)
    };
    reply::changed(caller.call(import).await?)
}

/// Export a table as CSV.
///
/// Seed lots are the caller's own; plantings and harvests need `gardenId`, and any member may export them. Rows
/// come oldest first, in a form that can be imported again.
#[utoipa::path(
    tag = "files",
    params(("kind" = inline(TableKind), Path), Whose),
    responses((status = 200, description = "The table.", body = String, content_type = "text/csv")),
)]
#[get("/exports/{kind}")]
async fn export_table(caller: Caller, kind: Path<TableKind>, Query(whose): Query<Whose>) -> Reply {
    let table = Table::new(*kind, whose.garden_id)?;
    let (name, file) = caller.call(move |service, actor| tables::export(service, actor, table)).await?;
    Ok(download(&name, "csv").content_type("text/csv; charset=utf-8").body(file))
}

/// Make a garden of the caller's own from an exported one.
///
/// The body is a `.pansy` file of at most 4 GB. It always makes a new garden, with new ids and the caller as its
/// only member.
#[utoipa::path(
    tag = "files",
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = 201, description = "The garden.", body = GardenView)),
)]
#[post("/gardens/import")]
async fn import_garden(caller: Caller, mut upload: Upload) -> Reply {
    caller.call(restore::may_create_garden).await?;
    let mut spool = tokio::fs::File::from_std(caller.call(|_, _| tempfile::tempfile().map_err(Error::internal)).await?);
    while let Some(chunk) = upload.chunk(limits::GARDEN_FILE_BYTES, "A garden file is at most 4 GB.").await? {
        spool.write_all(&chunk).await.map_err(Error::internal)?;
    }
    spool.flush().await.map_err(Error::internal)?;
    let file = spool.into_std().await;
    reply::created_with(caller.call(move |service, actor| restore::import_garden(service, actor, file, None)).await?)
}

/// Export a whole garden as one file, with its photos and the plants that it uses.
///
/// For any member. It is a zip of `garden.json` and the photos, without history, members or seed lots.
#[utoipa::path(
    tag = "files",
    responses((status = 200, description = "A .pansy file.", body = File, content_type = "application/zip")),
)]
#[get("/gardens/{id}/export")]
async fn export_garden(caller: Caller, id: Path<GardenId>) -> Reply {
    let (name, file) = caller.call(move |service, actor| garden_file::export_garden(service, actor, *id)).await?;
    let file = tokio::fs::File::from_std(file);
    let size = file.metadata().await.map_err(Error::internal)?.len();
    let body = SizedStream::new(size, tokio_util::io::ReaderStream::with_capacity(file, 1 << 16));
    let as_it_is = actix_web::http::header::ContentEncoding::Identity;
    Ok(download(&name, "pansy").content_type("application/zip").insert_header(as_it_is).body(body))
}

/// Copy a garden, as the caller's own.
///
/// For any member. The copy has the plan, the records and the photos, but not the history or the other members.
#[utoipa::path(
    tag = "files",
    request_body = DuplicateRequest,
    responses((status = 201, description = "The copy.", body = GardenView)),
)]
#[post("/gardens/{id}/duplicate")]
async fn duplicate_garden(caller: Caller, id: Path<GardenId>, Body(request): Body<DuplicateRequest>) -> Reply {
    reply::created_with(
        caller.call(move |service, actor| garden_file::duplicate_garden(service, actor, *id, request.name)).await?,
    )
}

fn download(name: &str, extension: &str) -> HttpResponseBuilder {
    let name = format!("{}.{extension}", name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_"));
    let plain = name.replace(|c: char| !c.is_ascii_alphanumeric() && !" .-()".contains(c), "_");
    let full =
        ExtendedValue { charset: Charset::Ext("UTF-8".to_owned()), language_tag: None, value: name.into_bytes() };
    let parameters = vec![DispositionParam::Filename(plain), DispositionParam::FilenameExt(full)];
    let mut response = HttpResponse::Ok();
    response.insert_header(ContentDisposition { disposition: DispositionType::Attachment, parameters });
    response.insert_header((CACHE_CONTROL, "no-store"));
    response
}
