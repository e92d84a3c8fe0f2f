//! Merge the squares in the fewest moves, or paste the moves.

use crate::board::{Grid, InputError, Move, Notation, Spelling};
use crate::budget::Budget;
use crate::game::{
    Assessment, Attempt, Coach, Hint, Outlook, Position, Refusal, Replay, Rules, Solver, Step,
    Summary, Tone, Written, advise,
};
use crate::merge::report::squares_of;
use crate::merge::{self, Checked, Method};
use crate::message::{ToMessage, message};
use crate::view::{Ground, Scene, listing};

/// Nobody plays by hand among more choices than this.
const MOST_OPTIONS: usize = 20_000;

pub struct Merges<'a>(pub &'a Grid);

impl Merges<'_> {
    fn shortest(&self, budget: &mut Budget) -> Result<Vec<Move>, Refusal> {
        Ok(merge::solve(self.0, Method::Auto, budget)?.moves)
    }

    fn assess(&self, moves: &[Move], best: usize) -> Assessment {
        let Checked { finding, legal } = merge::check(self.0, moves, best);
        let bare = Assessment::new(Some(finding.verdict()), finding.message());
        Assessment {
            moves: legal,
            squares: squares_of(&moves[..legal]),
            wrong: finding.squares(),
            ..bare
        }
    }

    /// The `moves` before the first illegal one, and the grid after them.
    fn replay<'m>(&self, moves: &'m [Move]) -> (&'m [Move], Grid) {
        let mut grid = self.0.clone();
        let legal = moves.iter().take_while(|&&next| merge::play(&mut grid, next).is_ok()).count();
        (&moves[..legal], grid)
    }
}

impl Rules for Merges<'_> {
    fn begin(&self) -> Attempt {
        Attempt::Moves(Vec::new())
    }

    fn position(&self, attempt: &Attempt, scene: Scene) -> Position {
        let Attempt::Moves(moves) = attempt else { return scene.into() };
        let (legal, grid) = self.replay(moves);
        let options = merge::legal_moves(&grid).take(MOST_OPTIONS).map(|next| (next.from, next.to));
        let so_far = message!("merge-so-far", moves = legal.len());
        let standing = Some(Summary::new(Tone::Plain, so_far, Spelling::default()));
        Position { options: options.collect(), standing, ..scene.along(squares_of(legal)).into() }
    }

    fn play(&self, attempt: &Attempt, step: Step) -> Result<Attempt, Refusal> {
        let (Attempt::Moves(moves), Step::Move(next)) = (attempt, step) else {
            return Err(step.of_another_game());
        };
        let (legal, mut grid) = self.replay(moves);
        merge::play(&mut grid, next)?;
        Ok(Attempt::Moves([legal, &[next]].concat()))
    }
}

impl Solver for Merges<'_> {
    fn minimum(&self, budget: &mut Budget) -> Result<usize, Refusal> {
        Ok(self.shortest(budget)?.len())
    }

    fn solution(&self, budget: &mut Budget) -> Result<Attempt, Refusal> {
        self.shortest(budget).map(Attempt::Moves)
    }

    fn check(&self, attempt: &Attempt, best: usize, _: &mut Budget) -> Result<Assessment, Refusal> {
        let Attempt::Moves(moves) = attempt else { return Ok(Assessment::of_another_game()) };
        Ok(self.assess(moves, best))
    }
}

impl Written for Merges<'_> {
    fn written_solution(&self, budget: &mut Budget) -> Result<String, Refusal> {
        let scene =
            Scene::new(Ground::Cells, self.0, None).along(squares_of(&self.shortest(budget)?));
        Ok(String::from_utf8_lossy(&listing(&scene, Notation::RowColumn)).into_owned())
    }

    fn check_written(&self, text: &str, best: usize) -> Result<Assessment, InputError> {
        let (moves, read_as) = merge::read_game(text, self.0, best)?;
        Ok(Assessment { read_as: Some(read_as.message()), ..self.assess(&moves, best) })
    }
}

impl Coach for Merges<'_> {
    fn advice(
        &self,
        _: &Attempt,
        assessment: &Assessment,
        best: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal> {
        let pairs = assessment.squares.as_chunks().0.iter();
        let moves = pairs.map(|&[from, to]| Move { from, to }).collect();
        advise(&Played { game: self, moves, best }, assessment, budget)
    }
}

struct Played<'a> {
    game: &'a Merges<'a>,
    moves: Vec<Move>,
    best: usize,
}

impl Replay for Played<'_> {
    fn steps(&self) -> usize {
        self.moves.len()
    }

    fn outlook(
        &self,
        steps: usize,
        instead: bool,
        budget: &mut Budget,
    ) -> Result<Outlook, Refusal> {
        let (_, grid) = self.game.replay(&self.moves[..steps]);
        let rest = Merges(&grid).shortest(budget)?;
        let next = rest.first().map(|&Move { from, to }| Hint::good_move(from, to, instead));
        Ok(Outlook::by_moves(steps + rest.len(), self.best, next))
    }

    fn blame(&self, step: usize) -> Hint {
        Hint::wrong_move(step + 1, self.moves[step].from, self.moves[step].to)
    }
}
