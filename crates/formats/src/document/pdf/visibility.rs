//! Which glyphs a person can see and is meant to read.

use hayro::kurbo::Rect;

use super::drawing::{Drawing, Glyph, Ink, Painted, Turn};
use crate::document::colour::{self, WHITE};
use crate::document::omission::{Omission, Omissions};

/// Smaller letters cannot be read.
const LEAST_POINTS: f64 = 2.0;
/// Where a line through text lies, in font sizes above the baseline.
const STRIKE_HEIGHT: std::ops::Range<f64> = 0.15..0.5;
/// Shapes are filed by the bands of the page that they reach into, so that a glyph is held against few.
const BANDS: usize = 64;
const HIDDEN: Sight = Sight::Unseen(Omission::Hidden);

/// What becomes of a glyph.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    Seen,
    /// It leaves no mark, and stands for what the picture there shows.
    OverAScan,
    Unseen(Omission),
}

/// Takes out the glyphs that are hidden or struck out, and says whether most of the rest are laid over a scan.
pub fn keep_what_is_seen(drawing: &mut Drawing, strikes: &[Rect], omitted: &mut Omissions) -> bool {
    let shapes = Shapes::new(&drawing.painted, drawing.bounds);
    let sight = |glyph: &Glyph| shapes.sight(glyph, &drawing.inks[glyph.ink], drawing.bounds);
    let mut sights = Vec::from_iter(drawing.glyphs.iter().map(sight));
    strike_out(&drawing.glyphs, drawing.rules.iter().chain(strikes), &mut sights);
    let mut last = Sight::Seen;
    let mut over_a_scan = 0;
    for (_, sight) in drawing.glyphs.iter().zip(&sights).filter(|(glyph, _)| glyph.letter != ' ') {
        if let Sight::Unseen(omission) = sight {
            omitted.add(*omission, usize::from(*sight != last));
        }
        last = *sight;
        over_a_scan += usize::from(*sight == Sight::OverAScan);
    }
    let mut sights = sights.into_iter();
    drawing.glyphs.retain(|_| !matches!(sights.next(), Some(Sight::Unseen(_))));
    over_a_scan * 3 > drawing.glyphs.len()
}

/// A page's shapes, filed by the bands of the page that they reach into.
struct Shapes<'a> {
    painted: &'a [Painted],
    height: f64,
    by_band: Vec<Vec<usize>>,
}

impl<'a> Shapes<'a> {
    fn new(painted: &'a [Painted], page: Rect) -> Self {
        let mut shapes = Self { painted, height: page.height(), by_band: vec![Vec::new(); BANDS] };
        for (place, Painted { bounds, .. }) in painted.iter().enumerate() {
            for band in shapes.band(bounds.y0)..=shapes.band(bounds.y1) {
                shapes.by_band[band].push(place);
            }
        }
        shapes
    }

    fn band(&self, y: f64) -> usize {
        ((y / self.height * BANDS as f64) as usize).min(BANDS - 1)
    }

    fn sight(&self, glyph: &Glyph, ink: &Ink, page: Rect) -> Sight {
        let slack = glyph.size / 4.0;
        let is_clipped = ink.clip.area() <= 0.0 || !ink.clip.inflate(slack, slack).contains(glyph.middle);
        if glyph.size < LEAST_POINTS || is_clipped {
            return HIDDEN;
        }
        let near =
            self.by_band[self.band(glyph.middle.y)].iter().map(|place| (*place, &self.painted[*place]));
        let here = near.filter(|(_, shape)| shape.bounds.contains(glyph.middle));
        let is_scan = |shape: &Painted| shape.is_picture && shape.bounds.area() * 4.0 > page.area();
        if ink.leaves_no_mark || ink.colour.is_some_and(|colour| colour::is_unseen(colour, None)) {
            let is_over_a_scan = here.clone().any(|(_, shape)| is_scan(shape));
            return if is_over_a_scan { Sight::OverAScan } else { HIDDEN };
        }
        let is_like = |background| ink.colour.is_some_and(|colour| colour::is_unseen(colour, background));
        // The bounds of a shape that is no box may hold a hole, so what is under it counts too.
        let mut blends_in = is_like(Some(WHITE));
        for (place, shape) in here {
            match (place < ink.after, shape.is_solid) {
                (true, true) => blends_in = is_like(shape.colour),
                (true, false) => blends_in &= is_like(shape.colour),
                (false, true) if shape.bounds.size().min_side() > glyph.size / 2.0 => return HIDDEN,
                (false, _) => {}
            }
        }
        if blends_in {
            return HIDDEN;
        }
        if glyph.is_slanted { Sight::Unseen(Omission::Slanted) } else { Sight::Seen }
    }
}

/// Marks the glyphs that a line runs through from end to end. A chart's grid runs on past them, and strikes out
/// nothing.
fn strike_out<'a>(glyphs: &[Glyph], lines: impl Iterator<Item = &'a Rect> + Clone, sights: &mut [Sight]) {
    if lines.clone().next().is_none() {
        return;
    }
    for turn in Turn::ALL {
        let mut places = Vec::from_iter((0..glyphs.len()).filter(|place| glyphs[*place].turn == turn));
        places.sort_by(|a, b| glyphs[*a].baseline.total_cmp(&glyphs[*b].baseline));
        let largest = places.iter().map(|place| glyphs[*place].size).fold(0.0, f64::max);
        let turned = lines.clone().map(|line| turn.upright().transform_rect_bbox(*line));
        for line in turned.filter(|line| line.width() > line.height()) {
            let y = line.center().y;
            let below = &places[places.partition_point(|place| glyphs[*place].baseline < y)..];
            let near =
                below.iter().take_while(|place| glyphs[**place].baseline < y + largest * STRIKE_HEIGHT.end);
            let is_crossed = |place: &&usize| {
                let glyph = &glyphs[**place];
                (line.x0..line.x1).contains(&glyph.left.midpoint(glyph.right))
                    && STRIKE_HEIGHT.contains(&((glyph.baseline - y) / glyph.size))
            };
            let crossed = Vec::from_iter(near.filter(is_crossed));
            let covered: f64 = crossed.iter().map(|place| glyphs[**place].right - glyphs[**place].left).sum();
            if covered > 0.7 * line.width() {
                for place in crossed {
                    sights[*place] = Sight::Unseen(Omission::Struck);
                }
            }
        }
    }
}
