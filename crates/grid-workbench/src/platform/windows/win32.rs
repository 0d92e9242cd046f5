//! The few Windows API calls that none of our dependencies wraps.

#![expect(unsafe_code, reason = "they are C functions")]

use std::os::windows::io::{AsRawHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::{io, ptr};

use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS, RtlNtStatusToDosError};
use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE, WaitForSingleObject,
};

// The documented way to resume a process is to list every thread on the machine, which takes longer
// than most runs do. This call is undocumented, but every Windows has it, and psutil relies on it too.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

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

/// A job whose processes are killed when its handle is closed, as it is if the judge dies.
pub(super) fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: the call returns null, or a new handle that nothing else owns.
    let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    let place = (&raw const limits).cast();
    // SAFETY: the handle is open, and the call reads `size` bytes.
    match unsafe { SetInformationJobObject(job.as_raw_handle(), class, place, size) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(job),
    }
}

/// Adds a suspended `process` to `job`, and lets it run.
pub(super) fn resume_in_job(process: BorrowedHandle, job: BorrowedHandle) -> io::Result<()> {
    // SAFETY: both handles are open, and no call takes a pointer.
    unsafe {
        if AssignProcessToJobObject(job.as_raw_handle(), process.as_raw_handle()) == 0 {
            return Err(io::Error::last_os_error());
        }
        match NtResumeProcess(process.as_raw_handle()) {
            0.. => Ok(()),
            status => Err(io::Error::from_raw_os_error(RtlNtStatusToDosError(status).cast_signed())),
        }
    }
}

/// Kills the processes in `job`, and waits for them, since their folder cannot be removed before.
pub(super) fn end_job(job: BorrowedHandle) {
    const LONGEST_WAIT_MILLISECONDS: u32 = 10_000;
    let members: Vec<_> = members(job).collect();
    // SAFETY: every handle is open, and no call takes a pointer.
    unsafe {
        TerminateJobObject(job.as_raw_handle(), 1);
        for member in members {
            WaitForSingleObject(member.as_raw_handle(), LONGEST_WAIT_MILLISECONDS);
        }
    }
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
                PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_SYNCHRONIZE,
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
