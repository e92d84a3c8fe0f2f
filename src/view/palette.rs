//! The board's colours in each theme.

use serde::Deserialize;

use super::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    Light,
    Dark,
    /// Black on white with strong edges: for paper, and for forced colours.
    Plain,
}

pub struct Palette {
    pub paper: Colour,
    pub light: Colour,
    pub dark: Colour,
    pub wall: Colour,
    pub edge: Colour,
    pub label: Colour,
    pub ink: Colour,
    pub accent: Colour,
    pub wrong: Colour,
}

/// Merge's squares and the pieces are black and white in every theme.
pub const WHITE: Colour = Colour::rgb(0xfb_fa_f7);
pub const BLACK: Colour = Colour::rgb(0x1c_1f_24);
/// Stands out on both black and white.
pub const CELLS_ACCENT: Colour = Colour::rgb(0x3d_85_f0);
pub const GOLD: Colour = Colour::rgb(0xf5_b8_2e);

impl Theme {
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
            Self::Plain => &PLAIN,
        }
    }
}

const LIGHT: Palette = Palette {
    paper: Colour::rgb(0xf6_f5_f1),
    light: Colour::rgb(0xf4_ec_da),
    dark: Colour::rgb(0xd9_c4_a0),
    wall: Colour::rgb(0x4a_50_5a),
    edge: Colour::rgb(0x9c_94_84),
    label: Colour::rgb(0x5a_60_69),
    ink: BLACK,
    accent: Colour::rgb(0x1a_5c_c8),
    wrong: Colour::rgb(0xc0_26_1c),
};

const DARK: Palette = Palette {
    paper: Colour::rgb(0x16_18_1c),
    light: Colour::rgb(0x55_5d_69),
    dark: Colour::rgb(0x3f_46_51),
    wall: Colour::rgb(0xb4_ba_c4),
    edge: Colour::rgb(0x70_78_84),
    label: Colour::rgb(0xa5_ad_b9),
    ink: WHITE,
    accent: Colour::rgb(0x8f_bc_ff),
    wrong: Colour::rgb(0xff_8f_85),
};

const PLAIN: Palette = Palette {
    paper: Colour::rgb(0xff_ff_ff),
    light: Colour::rgb(0xff_ff_ff),
    dark: Colour::rgb(0xdd_dd_dd),
    wall: Colour::rgb(0x22_22_22),
    edge: Colour::rgb(0),
    label: Colour::rgb(0),
    ink: Colour::rgb(0),
    accent: Colour::rgb(0x0b_3f_9e),
    wrong: Colour::rgb(0xa8_10_08),
};

/// A colour from pale yellow to deep blue that darkens steadily, for `share` from 0 to 1023.
#[inline(always)]
pub fn ramp(share: u32) -> Colour {
    const STOPS: [u32; 5] = [0xfb_f0_b0, 0xa6_dc_a8, 0x4f_b4_bd, 0x2f_76_bd, 0x2a_34_86];
    let stop = (share.min(1023) / 256) as usize;
    Colour::rgb(STOPS[stop]).mixed(Colour::rgb(STOPS[stop + 1]), share.min(1023) % 256)
}

/// Black or white, whichever reads better on `ramp(share)`.
pub fn ink_on_ramp(share: u32) -> Colour {
    if share < 720 { BLACK } else { WHITE }
}
