//! Turns an uploaded image into what is stored: an upright JPEG and its thumbnail.
//! Both have no metadata, since a phone's photo says where it was taken. They keep only the colour profile, without
//! which a phone's wide colours look dull.

use std::{io::Cursor, ops::Range};

use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageEncoder, ImageError, ImageFormat, ImageReader, Limits, Rgb,
    RgbImage, Rgba, codecs::jpeg::JpegEncoder, metadata::Orientation,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{ids::PhotoId, invalid::Invalid, limits};

/// Larger images are shrunk to this, which is still enough to trace a site plan from.
const LONGEST_SIDE_PX: u32 = 3_072;
const THUMBNAIL_PX: u32 = 480;
const JPEG_QUALITY: u8 = 85;
/// The memory that the largest allowed image takes, at one byte each for red, green, blue and transparency.
const MOST_DECODED_BYTES: u64 = 4 * limits::PHOTO_PIXELS;
/// A larger colour profile is dropped, since each thumbnail would carry it. A camera's is under 10 kB.
const MOST_PROFILE_BYTES: usize = 65_000;
/// Where a profile names the kind of colours that it is for.
const PROFILE_COLOUR_SPACE: Range<usize> = 16..20;

// A JPEG is a row of segments. Each begins with the byte 0xFF, and then a marker that says what it holds.
const FRAME_HEADER: u8 = 0xC0;
const HUFFMAN_TABLES: u8 = 0xC4;
const QUANTISATION_TABLES: u8 = 0xDB;
/// The compressed pixels follow this segment.
const START_OF_SCAN: u8 = 0xDA;
const END_OF_IMAGE: &[u8] = b"\xFF\xD9";
/// The start of the image, and of a JFIF header that is too short to hold a thumbnail.
const JFIF_START: &[u8] = b"\xFF\xD8\xFF\xE0\x00\x10JFIF\0";
const REST_OF_JFIF_HEADER_BYTES: usize = 9;
const COLOUR_PROFILE: u8 = 0xE2;
/// How that segment's data begins when it holds the whole profile.
const WHOLE_PROFILE_START: &[u8] = b"ICC_PROFILE\0\x01\x01";

#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Photo {
    pub id: PhotoId,
    pub width_px: u32,
    pub height_px: u32,
}

/// A photo that is ready to be stored. `image` and `thumbnail` are JPEG files.
pub struct Developed {
    pub width_px: u32,
    pub height_px: u32,
    pub image: Vec<u8>,
    pub thumbnail: Vec<u8>,
}

/// Checks an uploaded file, and makes the two JPEGs from it.
pub fn develop(file: &[u8]) -> Result<Developed, Invalid> {
    let Decoded { original, orientation, colour_profile } = decode(file)?;
    let original_size = original.dimensions();
    let mut picture = shrink_to_fit(original, LONGEST_SIDE_PX);
    picture.apply_orientation(orientation);
    let picture = DynamicImage::from(on_white(picture));

    let (width_px, height_px) = picture.dimensions();
    // Each encoding loses some detail. So a photo that another server has developed already stays as it is.
    let needs_no_change = picture.dimensions() == original_size && is_bare_jpeg(file, &colour_profile);
    let image = if needs_no_change { file.to_vec() } else { encode(&picture, &colour_profile)? };
    let thumbnail = encode(&shrink_to_fit(picture, THUMBNAIL_PX), &colour_profile)?;
    Ok(Developed { width_px, height_px, image, thumbnail })
}

struct Decoded {
    /// The pixels as the file has them.
    original: DynamicImage,
    /// The turn that makes them upright.
    orientation: Orientation,
    /// It is empty if there is none to keep.
    colour_profile: Vec<u8>,
}

fn decode(file: &[u8]) -> Result<Decoded, Invalid> {
    let format = accepted_format(file)?;
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    let mut memory_limit = Limits::no_limits();
    memory_limit.max_alloc = Some(MOST_DECODED_BYTES);
    reader.limits(memory_limit);

    // The size is checked before any pixels are read, since a small file can claim to be a huge image.
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PHOTO_PIXELS || decoder.total_bytes() > MOST_DECODED_BYTES {
        return Err(too_large());
    }
    let orientation = decoder.orientation().map_err(unreadable)?;
    let mut colour_profile = decoder.icc_profile().unwrap_or_default().unwrap_or_default();
    // The stored pixels are red, green and blue, so a profile for greys or for inks would not describe them.
    if colour_profile.len() > MOST_PROFILE_BYTES || colour_profile.get(PROFILE_COLOUR_SPACE) != Some(b"RGB ") {
        colour_profile.clear();
    }
    let picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    if format == ImageFormat::Jpeg && is_cut_short(file, &picture) {
        return Err(refusal("is a damaged image: its end is missing"));
    }
    Ok(Decoded { original: picture, orientation, colour_profile })
}

fn accepted_format(file: &[u8]) -> Result<ImageFormat, Invalid> {
    if let Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) = image::guess_format(file) {
        return Ok(format);
    }
    // The files that phones make when they don't make a JPEG all begin with this box.
    if file.get(4..8) == Some(b"ftyp") {
        return Err(refusal("is a HEIC or AVIF image, or a video: save it as a JPEG first"));
    }
    Err(refusal("must be a JPEG, PNG or WebP image"))
}

fn refusal(why: &str) -> Invalid {
    Invalid::field("body", why)
}

fn too_large() -> Invalid {
    refusal("must be an image of at most 100 megapixels, or 50 at 16 bits a channel")
}

fn unreadable(error: ImageError) -> Invalid {
    match error {
        ImageError::Limits(_) => too_large(),
        _ => refusal("is a damaged image, or of a kind that can't be read"),
    }
}

/// Whether a JPEG's end is missing. The lack of an end marker alone proves nothing, since phones add more after it, or
/// leave it out. But the decoder paints what is missing grey, so the last pixels tell.
fn is_cut_short(jpeg: &[u8], picture: &DynamicImage) -> bool {
    let bottom_row = picture.height().saturating_sub(1);
    let mut last_columns = picture.width().saturating_sub(8)..picture.width();
    let is_grey = |x| matches!(picture.get_pixel(x, bottom_row), Rgba([128, 128, 128, _]));
    !jpeg.ends_with(END_OF_IMAGE) && last_columns.all(is_grey)
}

fn shrink_to_fit(picture: DynamicImage, side_px: u32) -> DynamicImage {
    if picture.width().max(picture.height()) > side_px { picture.thumbnail(side_px, side_px) } else { picture }
}

/// A JPEG has no transparency, so the picture is laid on white paper.
fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let Rgba([red, green, blue, alpha]) = *picture.get_pixel(x, y);
        let alpha = u32::from(alpha);
        let blend = |channel: u8| ((u32::from(channel) * alpha + 255 * (255 - alpha)) / 255) as u8;
        Rgb([blend(red), blend(green), blend(blue)])
    })
}

fn encode(picture: &DynamicImage, colour_profile: &[u8]) -> Result<Vec<u8>, Invalid> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY);
    encoder.set_icc_profile(colour_profile.to_vec()).map_err(ImageError::Unsupported).map_err(unreadable)?;
    picture.write_with_encoder(encoder).map_err(unreadable)?;
    Ok(file)
}

/// Whether a file has only the segments that `encode` writes, and so no room for metadata.
fn is_bare_jpeg(file: &[u8], colour_profile: &[u8]) -> bool {
    let Some(mut rest) = file.strip_prefix(JFIF_START).and_then(|rest| rest.get(REST_OF_JFIF_HEADER_BYTES..)) else {
        return false;
    };
    while let [0xFF, marker, length_high, length_low, ..] = *rest {
        // A segment's length counts its own two bytes, and leaves out the two of its marker.
        let length = usize::from(u16::from_be_bytes([length_high, length_low]));
        let data = rest.get(4..2 + length).unwrap_or_default();
        let is_profile = marker == COLOUR_PROFILE && data.strip_prefix(WHOLE_PROFILE_START) == Some(colour_profile);
        if !is_profile && ![FRAME_HEADER, HUFFMAN_TABLES, QUANTISATION_TABLES, START_OF_SCAN].contains(&marker) {
            return false;
        }
        rest = rest.get(2 + length..).unwrap_or_default();
        if marker == START_OF_SCAN {
            return rest.strip_suffix(END_OF_IMAGE).is_some_and(has_no_marker);
        }
    }
    false
}

/// Among the compressed pixels, a 0xFF that is data is followed by a zero. Any other begins a segment.
fn has_no_marker(pixels: &[u8]) -> bool {
    pixels.windows(2).all(|pair| pair[0] != 0xFF || pair[1] == 0)
}
