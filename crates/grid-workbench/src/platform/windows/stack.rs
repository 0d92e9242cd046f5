//! Sets the size of a program's stack.
//!
//! The size is a field in the executable's header. Each linker has a different flag for it, and we
//! cannot tell which linker `clang++` or `rustc` runs, so this module patches the field.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::platform::tools::STACK_SIZE;

/// The offset at which a PE file stores the offset of its header.
const HEADER_POINTER: u64 = 0x3c;
const SIGNATURE: [u8; 4] = *b"PE\0\0";
/// Where the low half of `SizeOfStackReserve` is in that header, for 32 and 64 bits alike.
const STACK_RESERVE: u64 = 96;

pub(crate) fn deepen_stack(program: &Path) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(program)?;
    let header = u32::from_le_bytes(read_at(&mut file, HEADER_POINTER)?).into();
    if read_at(&mut file, header)? != SIGNATURE {
        return Err(ErrorKind::InvalidData.into());
    }
    file.seek(SeekFrom::Start(header + STACK_RESERVE))?;
    file.write_all(&STACK_SIZE.to_le_bytes())
}

fn read_at(file: &mut File, offset: u64) -> io::Result<[u8; 4]> {
    let mut bytes = [0; 4];
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
