//! Start-up code alone, which the other sizes include.

#![no_std]
#![no_main]

gridlab_probes::probe! {
    gridlab_probes::opaque(());
}
