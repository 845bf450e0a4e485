use qrcode::{Color, QrCode};

/// The quiet zone that scanners need.
const MARGIN: usize = 4;

/// The address as an SVG picture. None of its text gets into the markup.
pub(super) fn svg(address: &str) -> String {
    let Ok(code) = QrCode::new(address) else {
        return String::new();
    };
    let (width, side) = (code.width(), code.width() + 2 * MARGIN);
    let dark = code
        .into_colors()
        .into_iter()
        .enumerate()
        .filter(|(_, colour)| *colour == Color::Dark);
    let path: String = dark
        .map(|(index, _)| {
            format!(
                "M{} {}h1v1h-1z",
                index % width + MARGIN,
                index / width + MARGIN
            )
        })
        .collect();
    format!(
        r#"<svg class="qr" aria-hidden="true" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><rect width="{side}" height="{side}" fill="white"/><path d="{path}"/></svg>"#
    )
}
