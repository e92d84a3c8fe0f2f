//! Tests of the public library, in one binary to keep linking short.

mod board;
mod document_formats;
mod document_links;
mod fuzz;
mod imports;
mod king_check;
mod king_optimize;
mod king_run;
mod king_support;
mod king_syntax;
mod knight_auto;
mod knight_check;
mod knight_count;
mod knight_follows;
mod knight_plain;
mod knight_reasons;
mod knight_rectangles;
mod knight_search;
mod layers;
mod merge_check;
mod merge_solve;
mod printed_tours;
mod read_answer;
mod read_doubts;
mod read_grid;
mod support;
