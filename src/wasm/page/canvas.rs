//! The painter that draws on a canvas.

use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, Path2d};

use crate::view::{Bitmap, Colour, Frame, Painter, Pen, Point, Rect};
use crate::wasm::Reply;

pub struct Canvas {
    context: CanvasRenderingContext2d,
    /// Device pixels to a CSS pixel.
    density: f64,
    /// The context's fill and font size. Setting them takes longer than drawing a square.
    fill: Option<Colour>,
    font: Option<u32>,
    /// The first thing that the browser refused to draw.
    outcome: Reply<()>,
}

impl Canvas {
    /// Sizes the canvas for `frame`, clears it, and has `draw` paint on it.
    pub fn paint(
        canvas: &HtmlCanvasElement,
        frame: &Frame,
        density: f64,
        draw: impl FnOnce(&mut Self),
    ) -> Reply<()> {
        let [width, height] =
            [frame.width, frame.height].map(|length| (length * density).round() as u32);
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        let context = context_of(canvas)?;
        context.save();
        context.scale(density, density)?;
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_image_smoothing_enabled(false);
        let mut painter = Self { context, density, fill: None, font: None, outcome: Ok(()) };
        let page = Rect { x: 0.0, y: 0.0, width: frame.width, height: frame.height };
        painter.rect(page, frame.theme.palette().paper);
        draw(&mut painter);
        painter.context.restore();
        painter.outcome
    }

    fn attempt(&mut self, draw: impl FnOnce(&CanvasRenderingContext2d) -> Reply<()>) {
        if self.outcome.is_ok() {
            self.outcome = draw(&self.context);
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&css(colour));
        }
    }

    fn set_pen(&mut self, pen: Pen) {
        self.context.set_stroke_style_str(&css(pen.colour));
        self.context.set_line_width(pen.width);
        let dashes: js_sys::Array = pen.dashes().into_iter().flatten().map(JsValue::from).collect();
        self.attempt(|context| context.set_line_dash(&dashes));
    }

    fn trace_circle(&mut self, centre: Point, radius: f64) {
        self.context.begin_path();
        self.attempt(|context| context.arc(centre.x, centre.y, radius, 0.0, TAU));
    }
}

impl Painter for Canvas {
    fn rect(&mut self, rect: Rect, fill: Colour) {
        self.set_fill(fill);
        // Edges on device pixels leave no seam between neighbouring squares.
        let snap = |length: f64| (length * self.density).round() / self.density;
        let (x, y) = (snap(rect.x), snap(rect.y));
        self.context.fill_rect(x, y, snap(rect.x + rect.width) - x, snap(rect.y + rect.height) - y);
    }

    fn disc(&mut self, centre: Point, radius: f64, fill: Colour) {
        self.set_fill(fill);
        self.trace_circle(centre, radius);
        self.context.fill();
    }

    fn ring(&mut self, centre: Point, radius: f64, pen: Pen) {
        self.set_pen(pen);
        self.trace_circle(centre, radius);
        self.context.stroke();
    }

    fn lines(&mut self, lines: &[(Point, Point)], pen: Pen) {
        if lines.is_empty() {
            return;
        }
        self.set_pen(pen);
        self.context.begin_path();
        for (from, to) in lines {
            self.context.move_to(from.x, from.y);
            // Some browsers draw nothing for a line of no length, where a dot is meant.
            self.context.line_to(to.x + if from == to { 0.01 } else { 0.0 }, to.y);
        }
        self.context.stroke();
    }

    fn icon(&mut self, path: &str, rect: Rect, fill: Colour, outline: Pen) {
        let scale = rect.width / 24.0;
        self.set_fill(fill);
        self.context.save();
        self.set_pen(Pen { width: outline.width / scale, ..outline });
        self.attempt(|context| {
            let path = Path2d::new_with_path_string(path)?;
            context.transform(scale, 0.0, 0.0, scale, rect.x, rect.y)?;
            context.stroke_with_path(&path);
            context.fill_with_path_2d(&path);
            Ok(())
        });
        self.context.restore();
    }

    fn text(&mut self, text: &str, centre: Point, height: f64, fill: Colour) {
        self.set_fill(fill);
        let font = height.round() as u32;
        if self.font.replace(font) != Some(font) {
            self.context.set_font(&format!("600 {font}px system-ui, sans-serif"));
        }
        self.attempt(|context| context.fill_text(text, centre.x, centre.y + height * 0.36));
    }

    fn bitmap(&mut self, bitmap: &Bitmap, rect: Rect) {
        self.attempt(|context| {
            let sheet = sheet()?;
            if (sheet.width(), sheet.height()) != (bitmap.width, bitmap.height) {
                sheet.set_width(bitmap.width);
                sheet.set_height(bitmap.height);
            }
            let pixels = Clamped(bitmap.pixels.as_flattened());
            context_of(&sheet)?.put_image_data(
                &ImageData::new_with_u8_clamped_array(pixels, bitmap.width)?,
                0.0,
                0.0,
            )?;
            context.draw_image_with_html_canvas_element_and_dw_and_dh(
                &sheet,
                rect.x,
                rect.y,
                rect.width,
                rect.height,
            )
        });
    }

    fn clip(&mut self, rect: Rect) {
        self.context.begin_path();
        self.context.rect(rect.x, rect.y, rect.width, rect.height);
        self.context.clip();
    }
}

/// The canvas that bitmaps pass through. A new one for each frame would keep the collector busy.
fn sheet() -> Reply<HtmlCanvasElement> {
    thread_local!(static SHEET: Reply<HtmlCanvasElement> = {
        let document = web_sys::window().and_then(|window| window.document());
        let made = document.ok_or("no document".into()).and_then(|it| it.create_element("canvas"));
        made.map(JsCast::unchecked_into)
    });
    SHEET.with(Clone::clone)
}

fn context_of(canvas: &HtmlCanvasElement) -> Reply<CanvasRenderingContext2d> {
    Ok(canvas.get_context("2d")?.ok_or("no 2D context")?.unchecked_into())
}

fn css(Colour(colour): Colour) -> String {
    format!("#{colour:08x}")
}
