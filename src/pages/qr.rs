//! Draws an address as a QR code.

use qrcode::{Color, QrCode};

/// The quiet zone that scanners need.
const MARGIN: usize = 4;

/// The address as an SVG picture. None of its text gets into the markup.
pub(super) fn svg(address: &str) -> String {
    let Ok(code) = QrCode::new(address) else {
        return String::new();
    };
    let width = code.width();
    let side = width + 2 * MARGIN;

    let mut path = String::new();
    for (index, colour) in code.into_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            let x = index % width + MARGIN;
            let y = index / width + MARGIN;
            path += &format!("M{x} {y}h1v1h-1z");
        }
    }
    format!(
        r#"<svg class="qr" aria-hidden="true" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><rect width="{side}" height="{side}" fill="white"/><path d="{path}"/></svg>"#
    )
}
