//! Where in a document each sentence stands: on which page, and under which heading.

use crate::prompt::clipped;
use crate::segments::Segment;

/// One for each segment, empty where there is neither. A form feed ends a page.
pub fn places(document: &str, segments: &[Segment]) -> Vec<String> {
    let breaks: Vec<_> =
        document.chars().enumerate().filter(|(_, c)| *c == '\x0C').map(|(offset, _)| offset).collect();
    let mut heading = None;
    let mut place = |segment: &Segment| {
        if segment.is_heading() {
            heading = Some(format!("under “{}”", clipped(segment.text.trim_start_matches('#'))));
        }
        let page = (!breaks.is_empty())
            .then(|| format!("page {}", breaks.partition_point(|end| *end < segment.span.start) + 1));
        Vec::from_iter(page.into_iter().chain(heading.clone())).join(", ")
    };
    segments.iter().map(&mut place).collect()
}
