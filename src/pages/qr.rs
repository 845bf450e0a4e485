//! Draws an address as a QR code.

use qrcode::QrCode;
use qrcode::render::svg::Color;

/// The address as an SVG picture. None of its text gets into the markup.
pub(super) fn svg(address: &str) -> String {
    let Ok(code) = QrCode::new(address) else {
        return String::new();
    };
    let file = code.render::<Color<'_>>().module_dimensions(1, 1).build();

    // The renderer starts with an XML declaration and a fixed size. Inside a page the stylesheet
    // gives the size, and screen readers skip the picture.
    let Some((_, drawing)) = file.split_once(" viewBox=") else {
        return String::new();
    };
    format!(r#"<svg class="qr" aria-hidden="true" viewBox={drawing}"#)
}
