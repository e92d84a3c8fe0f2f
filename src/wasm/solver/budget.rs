//! The budget of a worker's job, which tells the page how far the job has got.

use std::cell::RefCell;

use js_sys::{Date, Function};
use wasm_bindgen::prelude::*;

use crate::budget::Budget;

thread_local! {
    static WATCHER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// Names the function that hears how each search is getting on.
#[wasm_bindgen(js_name = setWatcher)]
pub fn set_watcher(
    #[wasm_bindgen(unchecked_param_type = "(done: number, total: number | undefined) => void")]
    watcher: Function,
) {
    WATCHER.set(Some(watcher));
}

/// A budget that ends when the clock reaches `deadline`.
pub fn budget_until(deadline: f64) -> Budget<'static> {
    let watcher = WATCHER.with_borrow(Clone::clone);
    Budget::watched(move |progress| {
        if let Some(watcher) = &watcher {
            let total = progress.total.map(|total| total as f64);
            // A search goes on whether or not anyone hears of it.
            let _ = watcher.call2(&JsValue::NULL, &(progress.done as f64).into(), &total.into());
        }
        deadline.is_infinite() || Date::now() < deadline
    })
}

/// The page stops a job by ending its worker, so most budgets have no end.
pub fn budget() -> Budget<'static> {
    budget_until(f64::INFINITY)
}
