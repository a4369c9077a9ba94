# Loaded into gdb by the tool `debug`. Free Pascal's optimized routines keep no frame pointer, and on x86-64 the call frame
# information of version 3.2 is wrong for them. So gdb loses the stack in the run-time library, short of the user's code.
# Their prologues are plain, and tell the size of the frame.
import functools
import re
import types

import gdb
import gdb.unwinder

PUSH = re.compile(rb"\x41?[\x50-\x57]")
RESERVE = re.compile(rb"\x48(?:\x8d\x64\x24|\x83\xec)(.)|\x48(?:\x8d\xa4\x24|\x81\xec)(.{4})", re.DOTALL)
FRAME_POINTER = b"\x55\x48\x89\xe5"
RETURN = re.compile(rb"((?:\x41?[\x58-\x5f])*)\xc3")
MAX_PROLOGUE = 32


def read(address, count):
    return bytes(gdb.selected_inferior().read_memory(address, count))


@functools.lru_cache(maxsize=None)
def frame_at(pc, is_innermost):
    """The routine's start, and the bytes between the stack pointer and the return address. None if gdb can tell."""
    inside = pc if is_innermost else pc - 1
    symbol = re.search(r"<([^+>]+)(?:\+(\d+))?>", gdb.format_address(inside))
    is_pascal = symbol and (re.search(r"\$|^fpc_", symbol[1], re.IGNORECASE) or gdb.find_pc_line(inside).symtab)
    if not is_pascal or gdb.solib_name(pc):
        return None
    start = inside - int(symbol[2] or 0)
    prologue = read(start, MAX_PROLOGUE)
    if prologue.startswith(FRAME_POINTER):
        return None
    epilogue = is_innermost and RETURN.match(read(pc, MAX_PROLOGUE))
    if epilogue:
        return start, 8 * len(epilogue[1].replace(b"\x41", b""))
    size, at = 0, 0
    while start + at < pc:
        push, reserve = PUSH.match(prologue, at), RESERVE.match(prologue, at)
        if not (push or reserve):
            break
        size += 8 if push else abs(int.from_bytes(reserve[1] or reserve[2], "little", signed=True))
        at = (push or reserve).end()
    return start, size


class Unwinder(gdb.unwinder.Unwinder):
    def __call__(self, frame):
        if frame.architecture().name() != "i386:x86-64":
            return None
        pc, sp = frame.read_register("rip"), frame.read_register("rsp")
        try:
            found = frame_at(int(pc), frame.level() == 0)
            if not found:
                return None
            start, size = found
            caller = gdb.Value(read(int(sp) + size, 8), pc.type)
        except gdb.error:
            return None
        info = frame.create_unwind_info(types.SimpleNamespace(sp=sp + size + 8, pc=gdb.Value(start).cast(pc.type)))
        info.add_saved_register("rip", caller)
        info.add_saved_register("rsp", sp + size + 8)
        info.add_saved_register("rbp", frame.read_register("rbp"))
        return info


gdb.unwinder.register_unwinder(None, Unwinder("free-pascal"), replace=True)
