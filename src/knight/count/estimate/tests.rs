//! The estimate against exact counts. Little room makes samples as lopsided as a large board does.

use super::{Estimate, Roughly, Sampler, Samples};
use crate::board::{Board, Grid, Size, Square};
use crate::budget::Budget;
use crate::knight::Finish;
use crate::knight::count::count_finishing;
use crate::random::Random;

fn open(rows: usize, columns: usize) -> Board {
    Board::open(Size::new(rows, columns).unwrap())
}

fn sampler(board: &Board, start: Option<Square>, finish: Finish) -> Option<Sampler<'_>> {
    Sampler::of(board, start, finish, &mut Budget::untimed()).unwrap().ok()
}

fn estimate(sampler: &Sampler, samples: usize, seed: u32) -> Option<Estimate> {
    let mut taken = Samples::default();
    while taken.taken() < samples && !sampler.has_all(&taken) {
        sampler.take(&mut taken, seed, &mut Budget::untimed()).unwrap();
    }
    sampler.estimate(&taken)
}

fn holds(estimate: &Estimate, truth: f64) -> bool {
    (estimate.low.to_f64()..=estimate.high.to_f64()).contains(&truth)
}

#[test]
fn the_interval_holds_published_counts_and_the_mean_is_true() {
    for (board, finish, truth, room, samples) in [
        (open(6, 6), Finish::Closed, 9862.0, 4, 48),
        (open(6, 6), Finish::Anywhere, 6_637_920.0, 32, 6),
        (open(7, 7), Finish::Anywhere, 165_575_218_320.0, 16, 16),
        (open(8, 8), Finish::Closed, 13_267_364_410_532.0, 16, 16),
        (open(8, 8), Finish::Anywhere, 19_591_828_170_979_904.0, 8, 16),
    ] {
        let mut sampler = sampler(&board, None, finish).unwrap();
        sampler.room = room;
        let estimates: Vec<_> = (0..100).filter_map(|it| estimate(&sampler, samples, it)).collect();
        let held = estimates.iter().filter(|estimate| holds(estimate, truth)).count();
        let mean = estimates.iter().map(|estimate| estimate.tours.to_f64()).sum::<f64>() / 100.0;
        assert!(held >= 90 && (mean / truth - 1.0).abs() < 0.12, "{truth}: {held}, {mean}");
    }
}

#[test]
fn any_start_end_and_holes_give_what_the_count_does() {
    let (mut random, mut sampled, mut held, mut sum) = (Random::new(1), 0, 0, 0.0);
    for round in 0..400 {
        let size = Size::new(5, 6).unwrap();
        let board = Board::blocking(Grid::from_fn(size, |_| random.chance(0.03)));
        let [start, end] = [(); 2].map(|()| size.square(random.below(size.area())));
        let start = (round % 2 == 0).then_some(start);
        let finish = [Finish::Anywhere, Finish::Closed, Finish::At(end)][round as usize % 3];
        let Some(mut sampler) = sampler(&board, start, finish) else { continue };
        let count = count_finishing(&board, start, finish, &mut Budget::untimed()).unwrap();
        let truth = Roughly::from(&count).to_f64();
        sampler.room = usize::MAX >> 20;
        let unlimited = &mut Budget::untimed().with_memory(usize::MAX);
        let mut whole = Samples::default();
        sampler.take(&mut whole, 0, unlimited).unwrap();
        assert_eq!(sampler.estimate(&whole).unwrap().tours.to_f64(), truth, "{board:?}");
        sampler.room = 24;
        if let Some(estimate) = estimate(&sampler, 16, round).filter(|it| it.samples > 0) {
            (sampled, held) = (sampled + 1, held + usize::from(holds(&estimate, truth)));
            sum += estimate.tours.to_f64() / truth;
        }
    }
    assert!(sampled > 100 && held * 10 >= sampled * 9, "{held} of {sampled}");
    assert!((sum / sampled as f64 - 1.0).abs() < 0.05, "{sum} of {sampled}");
}

#[test]
fn a_tour_stands_for_the_product_of_its_luck() {
    let board = open(8, 8);
    let sampler = sampler(&board, None, Finish::Closed).unwrap();
    let story = sampler.story(Square::new(0, 0), 1, &mut Budget::untimed()).unwrap().unwrap();
    let product: f64 = story.draws.iter().map(|draw| draw.1).product();
    assert!((product / story.stands_for.to_f64() - 1.0).abs() < 1e-6);
}

#[test]
fn a_number_past_the_largest_float_is_estimated() {
    let board = open(3, 800);
    let count = count_finishing(&board, None, Finish::Closed, &mut Budget::untimed()).unwrap();
    let mut sampler = sampler(&board, None, Finish::Closed).unwrap();
    sampler.room = 256;
    let (estimate, truth) = (estimate(&sampler, 2, 1).unwrap(), Roughly::from(&count));
    assert!(truth.to_f64().is_infinite() && estimate.is_rough && truth < estimate.high);
    assert!(estimate.low < truth && truth < estimate.tours.times(20.0), "{estimate:?} {truth}");
}
