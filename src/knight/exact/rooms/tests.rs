//! Holds the rooms to the search over jumps.
