//! Playing by hand: the position that an attempt leads to, and one more step.

use serde::{Deserialize, Serialize};

use super::{Attempt, Refusal, Summary};
use crate::board::{Move, Square};
use crate::message::{Spelled, message};
use crate::view::Scene;

/// How a game is played. It searches for nothing, so it is quick and gives nothing away.
///
/// A game that is answered with a text needs only `begin`.
pub trait Rules {
    /// The attempt with which the game begins.
    fn begin(&self) -> Attempt;

    /// One of the game's further boards, counted from 1, before any move.
    fn other_board(&self, _board: usize) -> Option<Scene> {
        None
    }

    /// Where `attempt` has got to from the puzzle's `scene`, as far as it is legal.
    fn position(&self, _attempt: &Attempt, scene: Scene) -> Position {
        scene.into()
    }

    /// The attempt with one more step, which follows the last legal one.
    fn play(&self, _attempt: &Attempt, step: Step) -> Result<Attempt, Refusal> {
        Err(step.of_another_game())
    }
}

/// One step by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Step {
    Jump(Square),
    Move(Move),
    /// Chooses a substitution, or takes it back.
    Toggle(u32),
}

impl Step {
    /// What a game says to a step of a kind that it does not have.
    pub fn of_another_game(self) -> Refusal {
        Refusal(message!("task-wrong-kind-of-step"))
    }
}

/// Where an attempt that is made by hand stands.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Position {
    pub scene: Scene,
    /// The legal next moves.
    pub options: Vec<(Square, Square)>,
    /// How far it has got, in a game that is played on the board.
    pub standing: Option<Summary>,
    /// The commands among which substitutions are chosen.
    pub commands: Vec<Listed>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub text: Spelled,
    pub pairs_with_next: bool,
}

impl From<Scene> for Position {
    fn from(scene: Scene) -> Self {
        Self { scene, options: Vec::new(), standing: None, commands: Vec::new() }
    }
}
