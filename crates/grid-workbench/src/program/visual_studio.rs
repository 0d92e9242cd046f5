//! What Visual Studio has and GCC lacks, and stand-ins for it.

use std::ffi::OsString;

use super::build::Source;
use crate::files::create_folder;

const STAND_INS: &str = include_str!("../../support/visual_studio.h");
const FOLDER: &str = "visual-studio";

pub(crate) const HEADERS: [&str; 9] = [
    "conio.h",
    "pch.h",
    "stdafx.h",
    "framework.h",
    "targetver.h",
    "tchar.h",
    "SDKDDKVer.h",
    "windows.h",
    "Windows.h",
];
pub(crate) const NAMES: [&str; 9] = [
    "scanf_s",
    "fscanf_s",
    "printf_s",
    "fprintf_s",
    "gets_s",
    "fopen_s",
    "freopen_s",
    "__int64",
    "_tmain",
];

/// A project's precompiled header usually brings these in.
const USUAL_HEADERS: &str =
    "#include <stdlib.h>\n#ifdef __cplusplus\n#include <iostream>\n#endif\n";

/// Writes the stand-ins, and gives the flags that make a compiler use them.
pub(super) fn write_stand_ins(source: &Source) -> anyhow::Result<[OsString; 4]> {
    create_folder(&source.workshop.join(FOLDER))?;
    for header in HEADERS {
        source.write(&format!("{FOLDER}/{header}"), USUAL_HEADERS)?;
    }
    let functions = format!("{FOLDER}/stand_ins.h");
    source.write(&functions, STAND_INS)?;
    Ok(["-I", FOLDER, "-include", &functions].map(OsString::from))
}
