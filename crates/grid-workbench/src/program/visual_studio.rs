//! Stand-ins for the functions and headers that Visual Studio has and GCC lacks.

use std::ffi::OsString;

use grid_judge::internal::VISUAL_STUDIO_HEADERS;

use super::build::Source;
use crate::files::create_folder;

const STAND_INS: &str = include_str!("../../support/visual_studio.h");
const FOLDER: &str = "visual-studio";

/// The body of each stand-in header: what a project's precompiled header usually includes.
const USUAL_HEADERS: &str =
    "#include <stdlib.h>\n#ifdef __cplusplus\n#include <iostream>\n#endif\n";

/// Writes the stand-ins, and gives the flags that make a compiler use them.
pub(super) fn write_stand_ins(source: &Source) -> anyhow::Result<[OsString; 4]> {
    create_folder(&source.build_folder.join(FOLDER))?;
    for header in VISUAL_STUDIO_HEADERS {
        source.write(&format!("{FOLDER}/{header}"), USUAL_HEADERS)?;
    }
    let functions = format!("{FOLDER}/stand_ins.h");
    source.write(&functions, STAND_INS)?;
    Ok(["-I", FOLDER, "-include", &functions].map(OsString::from))
}
