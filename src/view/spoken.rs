//! What is on a square, for a screen reader to say.

use super::{Ground, Layer, Mark, Stage};
use crate::board::Square;
use crate::message::{Message, message};

/// The square's name and each thing about it after `step` moves. `piece` is the piece's name.
pub fn describe(stage: &Stage, square: Square, step: usize, piece: &str) -> Message {
    let has_piece = stage.scene.moves.squares.0.get(step) == Some(&square);
    let first = match (stage.scene.ground, stage.is_marked(square, step)) {
        (Ground::Walls, true) => message!("seen-wall"),
        (Ground::Holes, true) => message!("seen-hole"),
        (Ground::Cells, true) => message!("seen-black"),
        (Ground::Cells, false) => message!("seen-white"),
        (_, false) if has_piece => message!("seen-piece", piece),
        (_, false) => match stage.visit(square, step) {
            None => message!("seen-free"),
            Some(1) => message!("seen-start"),
            Some(number) => message!("seen-visited", number),
        },
    };
    let marks = stage.layers_at(step).filter_map(|layer| {
        let mark = mark_on(layer, square)?;
        let is_collected = layer.mark == Mark::Star && stage.visit(square, step).is_some();
        Some(if is_collected { message!("seen-star-collected") } else { mark })
    });
    let also = |before: Message, next: Message| message!("seen-also", before, next);
    [first].into_iter().chain(marks).fold(message!("seen-square", square), also)
}

fn mark_on(layer: &Layer, square: Square) -> Option<Message> {
    let index = layer.squares.0.iter().position(|&at| at == square)?;
    let (value, partner) =
        (layer.values.0.get(index).copied(), layer.squares.0.get(index ^ 1).copied());
    Some(match layer.mark {
        Mark::Star => message!("seen-star"),
        Mark::Flag => message!("seen-finish"),
        Mark::Dot => message!("seen-legal-move"),
        Mark::Chosen => message!("seen-chosen"),
        Mark::Cross => message!("seen-crossed"),
        Mark::Ring => message!("seen-ringed"),
        Mark::Yes => message!("seen-asked-yes"),
        Mark::No => message!("seen-asked-no"),
        Mark::Answer => message!("seen-asked-number", number = value?),
        Mark::Fixed => message!("seen-fixed"),
        Mark::Forced => message!("seen-forced"),
        Mark::Group => message!("seen-group", number = value?),
        Mark::Onward => message!("seen-onward", jumps = value?),
        Mark::Heat => message!("seen-cost", placements = value.filter(|&cost| cost > 0)?),
        Mark::Domino | Mark::Link | Mark::Arrow => message!("seen-joined", square = partner?),
        Mark::Ghost | Mark::Stretch => return None,
    })
}
