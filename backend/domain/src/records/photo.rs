//! From an uploaded image to what is stored: an upright JPEG and its thumbnail, with no metadata.

use std::io::Cursor;

use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage,
    codecs::jpeg::JpegEncoder,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{ids::PhotoId, invalid::Invalid, limits};

/// Enough to trace a site plan from.
const LONGEST_SIDE_PX: u32 = 3_072;
const THUMBNAIL_PX: u32 = 480;
const QUALITY: u8 = 85;
/// The most pixels, at eight bits a channel with transparency.
const DECODED_BYTES: u64 = 4 * limits::PHOTO_PIXELS;

#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Photo {
    pub id: PhotoId,
    pub width_px: u32,
    pub height_px: u32,
}

pub struct Developed {
    pub size: (u32, u32),
    pub image: Vec<u8>,
    pub thumbnail: Vec<u8>,
}

pub fn develop(file: &[u8]) -> Result<Developed, Invalid> {
    let refusal = |why: &str| Invalid::field("body", why);
    let too_large = || refusal("must be an image of at most 100 megapixels, or 50 at 16 bits a channel");
    let damaged = |error: ImageError| match error {
        ImageError::Limits(_) => too_large(),
        _ => refusal("is a damaged image, or of a kind that can't be read"),
    };
    let format = match image::guess_format(file) {
        Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) => format,
        _ if file.get(4..8) == Some(b"ftyp") => {
            return Err(refusal("is a HEIC or AVIF image, or a video: save it as a JPEG first"));
        }
        _ => return Err(refusal("must be a JPEG, PNG or WebP image")),
    };
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    let mut bounds = Limits::no_limits();
    bounds.max_alloc = Some(DECODED_BYTES);
    reader.limits(bounds);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PHOTO_PIXELS || decoder.total_bytes() > DECODED_BYTES {
        return Err(too_large());
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if format == ImageFormat::Jpeg && is_cut_short(file, &picture) {
        return Err(refusal("is a damaged image: its end is missing"));
    }
    let mut picture = within(picture, LONGEST_SIDE_PX);
    picture.apply_orientation(orientation);
    let picture = DynamicImage::from(on_white(picture));

    let size = (picture.width(), picture.height());
    let image = if size == (width, height) && is_bare_jpeg(file) { Ok(file.to_vec()) } else { encode(&picture) };
    let thumbnail = encode(&within(picture, THUMBNAIL_PX));
    Ok(Developed { size, image: image.map_err(damaged)?, thumbnail: thumbnail.map_err(damaged)? })
}

/// The decoder paints what a JPEG lacks grey. A missing end marker alone proves nothing: phones add more after it, or
/// leave it out.
fn is_cut_short(jpeg: &[u8], picture: &DynamicImage) -> bool {
    let (width, bottom) = (picture.width(), picture.height().saturating_sub(1));
    let is_grey = |x| picture.get_pixel(x, bottom).0[..3] == [128; 3];
    !jpeg.ends_with(b"\xFF\xD9") && (width.saturating_sub(8)..width).all(is_grey)
}

fn within(picture: DynamicImage, side: u32) -> DynamicImage {
    if picture.width().max(picture.height()) > side { picture.thumbnail(side, side) } else { picture }
}

fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x, y).0.map(u32::from);
        [red, green, blue].map(|channel| ((channel * alpha + 255 * (255 - alpha)) / 255) as u8).into()
    })
}

fn encode(picture: &DynamicImage) -> Result<Vec<u8>, ImageError> {
    let mut file = Vec::new();
    picture.write_with_encoder(JpegEncoder::new_with_quality(&mut file, QUALITY))?;
    Ok(file)
}

/// Whether a file is laid out as `encode` writes it, with no room for metadata. Such a file is kept
/// as it is, so that a garden's photos lose nothing on their way to another server.
fn is_bare_jpeg(file: &[u8]) -> bool {
    let Some(mut rest) = file.strip_prefix(b"\xFF\xD8\xFF\xE0\x00\x10JFIF\0").and_then(|rest| rest.get(9..)) else {
        return false;
    };
    while let [0xFF, marker @ (0xC0 | 0xC4 | 0xDA | 0xDB), high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
        if marker == 0xDA {
            let scan = rest.strip_suffix(b"\xFF\xD9");
            return scan.is_some_and(|scan| scan.windows(2).all(|pair| pair[0] != 0xFF || pair[1] == 0));
        }
    }
    false
}
