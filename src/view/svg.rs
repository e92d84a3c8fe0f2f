//! The painter that writes an SVG file.

use std::fmt::{self, Write};

use base64::Engine;

use super::{Bitmap, Colour, Frame, Painter, Pen, Point, Rect, Stage, draw};

/// A stage as a complete SVG file.
pub fn svg(stage: &Stage, frame: &Frame, title: &str) -> String {
    let (width, height) = (number(frame.width), number(frame.height));
    let mut svg = Svg(String::new());
    svg.add(format_args!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-weight="600" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round"><title>{}</title><g>"#,
        escaped(title),
    ));
    let page = Rect { x: 0.0, y: 0.0, width: frame.width, height: frame.height };
    svg.rect(page, frame.theme.palette().paper);
    draw(stage, frame, &mut svg);
    svg.0 + "</g></svg>\n"
}

struct Svg(String);

impl Svg {
    fn add(&mut self, element: fmt::Arguments) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(self.0, "{element}");
    }

    fn circle(&mut self, centre: Point, radius: f64, paint: &str) {
        let (x, y, radius) = (number(centre.x), number(centre.y), number(radius));
        self.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#));
    }
}

impl Painter for Svg {
    fn rect(&mut self, rect: Rect, fill: Colour) {
        self.add(format_args!(
            r#"<rect {} {} shape-rendering="crispEdges"/>"#,
            bounds(rect),
            paint("fill", fill)
        ));
    }

    fn disc(&mut self, centre: Point, radius: f64, fill: Colour) {
        self.circle(centre, radius, &paint("fill", fill));
    }

    fn ring(&mut self, centre: Point, radius: f64, pen: Pen) {
        self.circle(centre, radius, &stroke(pen));
    }

    fn lines(&mut self, lines: &[(Point, Point)], pen: Pen) {
        let point = |point: &Point| format!("{} {}", number(point.x), number(point.y));
        let data: String =
            lines.iter().map(|(from, to)| format!("M{}L{}", point(from), point(to))).collect();
        if !data.is_empty() {
            self.add(format_args!(r#"<path d="{data}" {}/>"#, stroke(pen)));
        }
    }

    fn icon(&mut self, path: &str, rect: Rect, fill: Colour, outline: Pen) {
        let (path, scale) = (escaped(path), rect.width / 24.0);
        self.add(format_args!(
            r#"<g transform="translate({} {}) scale({})"><path d="{path}" {}/><path d="{path}" {}/></g>"#,
            number(rect.x),
            number(rect.y),
            number(scale),
            stroke(Pen { width: outline.width / scale, ..outline }),
            paint("fill", fill),
        ));
    }

    fn text(&mut self, text: &str, centre: Point, height: f64, fill: Colour) {
        let (x, y, height) = (number(centre.x), number(centre.y + height * 0.36), number(height));
        let (fill, text) = (paint("fill", fill), escaped(text));
        self.add(format_args!(
            r#"<text x="{x}" y="{y}" font-size="{height}" {fill}>{text}</text>"#
        ));
    }

    fn bitmap(&mut self, bitmap: &Bitmap, rect: Rect) {
        let data = base64::engine::general_purpose::STANDARD.encode(png(bitmap));
        self.add(format_args!(
            r#"<image {} preserveAspectRatio="none" image-rendering="pixelated" href="data:image/png;base64,{data}"/>"#,
            bounds(rect),
        ));
    }

    fn clip(&mut self, rect: Rect) {
        let bounds = bounds(rect);
        self.add(format_args!(
            r#"</g><clipPath id="board"><rect {bounds}/></clipPath><g clip-path="url(#board)">"#
        ));
    }
}

/// Two decimal places, which is finer than any screen or printer shows.
fn number(value: f64) -> String {
    let hundredths = (value.abs() * 100.0).round() as u64;
    let sign = if value < 0.0 { "-" } else { "" };
    match hundredths % 100 {
        0 => format!("{sign}{}", hundredths / 100),
        fraction => format!("{sign}{}.{fraction:02}", hundredths / 100),
    }
}

fn bounds(rect: Rect) -> String {
    let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(number);
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

/// Opacity goes in an attribute of its own, since drawing programs do not read `#rrggbbaa`.
fn paint(attribute: &str, Colour(colour): Colour) -> String {
    let solid = format!(r##"{attribute}="#{:06x}""##, colour >> 8);
    match colour & 0xff {
        0xff => solid,
        opacity => {
            format!(r#"{solid} {attribute}-opacity="{}""#, number(f64::from(opacity) / 255.0))
        }
    }
}

fn stroke(pen: Pen) -> String {
    let dashes = pen.dashes().map_or("none".into(), |lengths| lengths.map(number).join(" "));
    let (paint, width) = (paint("stroke", pen.colour), number(pen.width));
    format!(r#"fill="none" {paint} stroke-width="{width}" stroke-dasharray="{dashes}""#)
}

/// Text that stays text in XML, which has no way at all to hold control characters.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// The plainest PNG: eight-bit RGBA, with no filter on any row.
fn png(bitmap: &Bitmap) -> Vec<u8> {
    let header =
        [&bitmap.width.to_be_bytes()[..], &bitmap.height.to_be_bytes(), &[8, 6, 0, 0, 0]].concat();
    let mut rows = Vec::new();
    for row in bitmap.pixels.chunks(bitmap.width as usize) {
        rows.push(0);
        rows.extend_from_slice(row.as_flattened());
    }
    let data = miniz_oxide::deflate::compress_to_vec_zlib(&rows, 3);
    let mut png = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, body) in [(b"IHDR", header), (b"IDAT", data), (b"IEND", Vec::new())] {
        let chunk = [name, &body[..]].concat();
        png.extend((body.len() as u32).to_be_bytes());
        png.extend(&chunk);
        png.extend(crate::board::crc32(&chunk).to_be_bytes());
    }
    png
}
