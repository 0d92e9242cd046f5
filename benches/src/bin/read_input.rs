//! Reads standard input into memory and does nothing with it: the least that a solver could take.

use std::io::{self, Read};

fn main() -> io::Result<()> {
    io::stdin().lock().read_to_end(&mut Vec::new()).map(drop)
}
