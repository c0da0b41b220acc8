//! Every test that drives the real app or its binary. One executable, because linking Slint is slow.

mod command_line;
mod contrast;
mod dice;
mod hands;
mod household;
mod kills;
mod layout;
mod lifecycle;
mod link;
mod monkey;
mod pop;
mod readme;
mod rig;
mod saves;
mod sums;
mod tour;
mod translations;
