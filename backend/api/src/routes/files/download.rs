//! A reply that a browser saves as a file.

use actix_web::{
    HttpResponse, HttpResponseBuilder,
    http::header::{CACHE_CONTROL, Charset, ContentDisposition, DispositionParam, DispositionType, ExtendedValue},
};

/// Starts a reply that is saved as `name.extension`. The name is the user's own text, such as a garden's name.
pub fn download(name: &str, extension: &str) -> HttpResponseBuilder {
    let safe_name = name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let file_name = format!("{safe_name}.{extension}");
    // The header carries the name twice: in UTF-8, and in ASCII for clients that can't read that form.
    let ascii_name = file_name.replace(|c: char| !c.is_ascii_alphanumeric() && !" .-()".contains(c), "_");
    let utf8_name =
        ExtendedValue { charset: Charset::Ext("UTF-8".to_owned()), language_tag: None, value: file_name.into_bytes() };
    let parameters = vec![DispositionParam::Filename(ascii_name), DispositionParam::FilenameExt(utf8_name)];

    let mut response = HttpResponse::Ok();
    response.insert_header(ContentDisposition { disposition: DispositionType::Attachment, parameters });
    response.insert_header((CACHE_CONTROL, "no-store"));
    response
}
