"""Windows equivalents of a POSIX session and process group. Elsewhere, they are no-ops."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _KERNEL32 = ctypes.WinDLL("kernel32")
    _KERNEL32.CreateJobObjectW.restype = wintypes.HANDLE
    _EXTENDED_LIMITS = 9
    _KILL_ON_CLOSE = 0x2000

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are used."""

        _fields_ = [
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("sizes_and_affinity", ctypes.c_size_t * 4),
            ("classes", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        ]

    @contextmanager
    def ignore_ctrl_c() -> Iterator[None]:
        """A process started in this context ignores Ctrl-C from the start."""
        _KERNEL32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            _KERNEL32.SetConsoleCtrlHandler(None, False)

    @contextmanager
    def kill_on_exit(process_handle: int) -> Iterator[None]:
        """Kill the process and its descendants when the context exits or this process dies."""
        job = wintypes.HANDLE(_KERNEL32.CreateJobObjectW(None, None))
        limits = _Limits(flags=_KILL_ON_CLOSE)
        size = ctypes.sizeof(limits)
        _KERNEL32.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
        _KERNEL32.AssignProcessToJobObject(job, wintypes.HANDLE(process_handle))
        try:
            yield
        finally:
            _KERNEL32.CloseHandle(job)

else:
    ignore_ctrl_c = kill_on_exit = nullcontext
