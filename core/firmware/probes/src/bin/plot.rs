//! The map and its view.

#![no_std]
#![no_main]

use gridlab_core::plot::Map;
use gridlab_probes::{any_point, probe, show};

probe! {
    let mut map = Map::new();
    while map.mark(any_point()).is_ok() {
        show(&map);
    }
}
