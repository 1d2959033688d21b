fn main() {
    println!("cargo::rustc-link-arg=-Thifive1-link.x");
    // No interrupt is used, and the default trap handler links a dispatcher that can panic.
    println!("cargo::rustc-link-arg=--defsym=_start_trap=_pre_init_trap");
}
