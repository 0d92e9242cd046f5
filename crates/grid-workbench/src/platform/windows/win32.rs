//! The few Windows API calls that none of our dependencies wraps.

#![expect(unsafe_code, reason = "they are C functions")]

use std::os::windows::io::{AsRawHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::ptr;

use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    JobObjectBasicProcessIdList, QueryInformationJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION};

/// Turns off crash dialogs, for child processes too. A program that crashed would otherwise wait
/// for a click, and time out.
pub(super) fn suppress_error_dialogs() {
    // SAFETY: the call takes no pointer.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// How many processes share this one's console.
pub(super) fn console_processes() -> u32 {
    let mut ids = [0; 2];
    // SAFETY: the call writes at most `ids.len()` ids.
    unsafe { GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) }
}

/// The processes in `job`, except any that end before they can be opened.
pub(super) fn members(job: BorrowedHandle) -> impl Iterator<Item = OwnedHandle> {
    /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one id.
    #[repr(C)]
    struct List {
        assigned: u32,
        listed: u32,
        ids: [usize; 64],
    }
    let mut list = List { assigned: 0, listed: 0, ids: [0; _] };
    let (class, size) = (JobObjectBasicProcessIdList, size_of::<List>() as u32);
    let place = (&raw mut list).cast();
    // SAFETY: the handle is open, and the call writes at most `size` bytes.
    unsafe { QueryInformationJobObject(job.as_raw_handle(), class, place, size, ptr::null_mut()) };
    list.ids.into_iter().take(list.listed as usize).filter_map(|id| {
        // SAFETY: `OpenProcess` returns null, or a new handle that nothing else owns.
        let process = unsafe {
            HandleOrNull::from_raw_handle(OpenProcess(
                PROCESS_QUERY_LIMITED_INFORMATION,
                0,
                id as u32,
            ))
        };
        process.try_into().ok()
    })
}

/// The memory counters of `process`. All are 0 if the call fails.
pub(super) fn memory_counters(process: BorrowedHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the call writes at most `size` bytes.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters
}
