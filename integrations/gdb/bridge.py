# Loaded into gdb by the tool `debug`. It reports what the Debug Adapter Protocol leaves out: the addresses and layouts of
# variables, and the program's terminal. It knows no Pascal; src/run/debug/gdb/bridge.ts is the other side.
import base64
import json
import os
import re
import select
import shlex
import subprocess
import sys
import threading

import gdb

SETTINGS = [
    "set auto-load off",
    "set debuginfod enabled off",
    # The only expressions that gdb sees are pasgraph's own, in C.
    "set language c",
    "set confirm off",
    "set print frame-arguments none",
    "set print thread-events off",
    "set print inferior-events off",
    "set suppress-cli-notifications on",
    "handle all nostop noprint pass",
    "handle SIGSEGV SIGBUS SIGFPE SIGILL SIGABRT stop print pass",
]
CODES = {getattr(gdb, name): name[10:].lower() for name in dir(gdb) if name.startswith("TYPE_CODE_")}
MAX_TYPE_DEPTH = 16

structs = []
# By routine, file and name.
types = {}
declarations = {}
last_signal = None
terminal = None


def run(command):
    return gdb.execute(command, to_string=True)


def number(expression):
    try:
        return int(gdb.parse_and_eval(expression))
    except gdb.error:
        return None


def pointer_size():
    return gdb.lookup_type("void").pointer().sizeof


class Terminal:
    """Free Pascal writes each line at once only to a terminal. This keeps the start and the end of what comes."""

    def __init__(self, kept):
        import tty

        self.master, self.slave = os.openpty()
        tty.setraw(self.slave)
        self.kept = kept
        self.lock = threading.Lock()
        self.head, self.tail, self.total = b"", b"", 0
        gdb.Thread(target=self.follow, daemon=True).start()

    def follow(self):
        while select.select([self.master], [], []):
            self.drain()

    def drain(self):
        with self.lock:
            # A child that floods the terminal must not hold the lock for ever.
            for _ in range(64):
                if not select.select([self.master], [], [], 0)[0]:
                    return
                data = os.read(self.master, 65536)
                room = self.kept - len(self.head)
                self.head += data[:room]
                self.tail = (self.tail + data[room:])[-self.kept :]
                self.total += len(data)

    def take(self):
        self.drain()
        with self.lock:
            head, tail, total = self.head, self.tail, self.total
            self.head, self.tail, self.total = b"", b"", 0
        return {"head": base64.b64encode(head).decode(), "tail": base64.b64encode(tail).decode(), "total": total}


def member_names(type):
    """The name of each bit of a set that has one, as gdb prints a set of that member alone."""
    with gdb.with_parameter("language", "pascal"):
        texts = [str(gdb.Value((1 << bit).to_bytes(type.sizeof, "little"), type))[1:-1] for bit in range(type.sizeof * 8)]
    return [(text, bit) for bit, text in enumerate(texts) if text.isidentifier()]


def describe_set(type):
    """Python cannot reach the element type of a set, but gdb prints its bounds."""
    with gdb.with_parameter("language", "pascal"):
        low, _, high = str(type).split("set of ")[-1].partition("..")
    result = {"low": int(low) if re.fullmatch(r"\d+", low) else 0}
    if high.startswith("'"):
        octal = re.fullmatch(r"'\\([0-7]+)'", low)
        return {"low": int(octal[1], 8) if octal else ord(low[-2]), "target": {"code": "char", "size": 1}}
    if not re.fullmatch(r"[A-Za-z_]\w*", high):
        return result
    names = member_names(type)
    # Several enumerations may have a value of that name, and one of an outer routine is not found at all.
    for symbol in filter(None, [gdb.lookup_symbol(high)[0], *gdb.lookup_static_symbols(high)]):
        enum = symbol.type.strip_typedefs()
        ordinals = {field.name: field.enumval for field in enum.fields()} if enum.code == gdb.TYPE_CODE_ENUM else {}
        first = ordinals.get(low, result["low"])
        if all(ordinals.get(name) == first + bit for name, bit in names):
            return {"low": first, "target": describe(enum)}
    return {**result, "target": {"code": "enum", "size": 4, "values": [[name, result["low"] + bit] for name, bit in names]}}


def describe(type, depth=0):
    """The fields of a structure are asked for apart, by its `layout`."""
    code = CODES.get(type.code, "error") if depth < MAX_TYPE_DEPTH else "error"
    result = {"code": code, "name": type.name, "size": type.sizeof or 0}
    if code in ("typedef", "ptr", "ref", "array", "range"):
        result["target"] = describe(type.target(), depth + 1)
    if code == "array":
        index = type.fields()[0].type
        result["index"] = None if index.dynamic else describe(index, depth + 1)
        result["low"] = type.range()[0]
    elif code == "range":
        result["low"], result["high"] = type.range()
    elif code == "int":
        result["signed"] = type.is_signed
    elif code == "enum":
        result["values"] = [[field.name, field.enumval] for field in type.fields()]
    elif code == "set":
        result.update(describe_set(type))
    elif code == "struct":
        structs.append(type)
        result["layout"] = len(structs) - 1
    return result


def stored_address(symbol, frame):
    """Where a string or a dynamic array has its pointer. gdb's own address is that of the data, or an error."""
    text = run("info address " + symbol.name)
    static = re.search(r"static storage at address (0x[0-9a-f]+)", text)
    if static:
        return int(static[1], 16)
    based = re.search(r"(?:DW_OP_breg\d+|at offset) (-?\d+) (?:\[|from base reg )\$(\w+)", text)
    if not based:
        return None
    address = int(frame.read_register(based[2])) + int(based[1])
    for _ in range(text.count("DW_OP_deref")):
        address = int.from_bytes(gdb.selected_inferior().read_memory(address, pointer_size()), "little")
    return address


def variable(symbol, frame, is_located=True, routine=None):
    key = (routine, symbol.symtab.filename, symbol.name)
    if key not in types:
        types[key] = describe(symbol.type)
    result = {"name": symbol.name, "type": types[key]}
    try:
        if not is_located:
            return result
        address = None
        if symbol.type.dynamic and gdb.lookup_symbol(symbol.name)[0].symtab.filename == symbol.symtab.filename:
            address = stored_address(symbol, frame)
        if address is None and not (symbol.type.dynamic and symbol.type.sizeof == 0):
            value = symbol.value(frame)
            address = None if value.address is None else int(value.address)
            if address is None and symbol.type.strip_typedefs().code != gdb.TYPE_CODE_FLT:
                result["inRegister"] = str(int(value))
        if address is not None:
            result["address"] = str(address)
    except (gdb.error, AttributeError):
        # It is then reported without a place.
        pass
    return result


def is_declaration(symbol):
    """A class's structure has the same name as the class, which is a pointer to it."""
    is_type = symbol.addr_class == gdb.SYMBOL_LOC_TYPEDEF and symbol.type.code != gdb.TYPE_CODE_STRUCT
    return is_type or symbol.is_variable


def declarations_in(table):
    """By their names in capitals."""
    key = table.fullname()
    if key not in declarations:
        blocks = [table.static_block(), table.global_block()]
        declarations[key] = {symbol.name.upper(): symbol for block in blocks for symbol in block if is_declaration(symbol)}
    return declarations[key]


def table_of_file(file):
    try:
        return gdb.decode_line("'%s':1" % file)[1][0].symtab if "'" not in file else None
    except gdb.error:
        return None


def variable_in_file(files, name):
    """For a unit without code, whose table gdb does not give."""
    for file in files:
        try:
            value = gdb.parse_and_eval("'%s'::%s" % (file, name)) if "'" not in file and name.isidentifier() else None
            if value is not None and not value.type.dynamic:
                return {"name": name, "type": describe(value.type), "address": str(int(value.address))}
        except gdb.error:
            pass
    return None


class Operations:
    def prepare(stdin, kept):
        global terminal
        for setting in SETTINGS:
            try:
                run(setting)
            except gdb.error:
                # A gdb without debuginfod has no such setting.
                pass
        if stdin is not None and os.name == "posix":
            terminal = Terminal(kept)
            os.environ["SHELL"] = "/bin/sh"
            gdb.set_parameter("inferior-tty", os.ttyname(terminal.slave))
            gdb.set_parameter("exec-wrapper", """/bin/sh -c 'exec "$@" <"$0"' """ + shlex.quote(stdin))
        return terminal is not None

    def output():
        return terminal.take()

    def release():
        """gdb would kill a program that it has started. Something must go on reading its terminal too."""
        run("detach")
        if terminal:
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            subprocess.Popen(["cat"], stdin=terminal.master, start_new_session=True, **quiet)

    def machine():
        return {"pointerSize": pointer_size(), "architecture": gdb.selected_inferior().architecture().name(), "pid": gdb.selected_inferior().pid}

    def signal():
        address = number("(unsigned long long) $_siginfo._sifields._sigfault.si_addr")
        return {"name": last_signal, "code": number("$_siginfo.si_code"), "address": address and str(address), "sp": str(number("(unsigned long long) $sp"))}

    def number(expression):
        value = number(expression)
        return None if value is None else str(value)

    def alive():
        try:
            return bool(gdb.selected_inferior().read_memory(int(gdb.newest_frame().read_register("sp")), 1))
        except gdb.error:
            return False

    def depth():
        """Up to the last frame with source, as what gdb finds above a thread's start is noise."""
        count, depth, frame = 0, 0, gdb.selected_frame()
        while frame:
            count += 1
            depth = count if frame.find_sal().symtab else depth
            frame = frame.older()
        return depth

    def variables(pc=None):
        """Of the selected frame; or, without their places, of the routine at an address."""
        frame = gdb.selected_frame()
        try:
            block = gdb.block_for_pc(int(pc, 0)) if pc else frame.block()
        except RuntimeError:
            block = None
        found = []
        while block and not block.is_static and not block.is_global:
            found += [variable(symbol, frame, not pc, block.start) for symbol in block if symbol.is_variable or symbol.is_argument]
            block = None if block.function else block.superblock
        return found

    def declared(files, names):
        """A global variable or a type: of the first of the files that has debug information, or else of any."""
        table = next(filter(None, map(table_of_file, files)), None)
        for name in names:
            first = None if table else gdb.lookup_global_symbol(name) or gdb.lookup_static_symbol(name)
            symbol = (table or first) and declarations_in(table or first.symtab).get(name.upper())
            if symbol:
                nearer = first and symbol.is_variable and variable_in_file(files, symbol.name)
                return nearer or variable(symbol, gdb.selected_frame(), symbol.is_variable)
        return None

    def fields(layout):
        return [
            {"name": field.name, "bit": field.bitpos, "bits": field.bitsize, "isBase": field.is_base_class, "type": describe(field.type)}
            for field in structs[layout].fields()
            if field.name and hasattr(field, "bitpos")
        ]

    def symbol(address):
        match = re.match(r"(\S+) in section", run("info symbol %d" % int(address)))
        return match and match[1]

    def line(address):
        found = gdb.find_pc_line(int(address))
        return found.symtab and {"file": found.symtab.fullname(), "line": found.line}

    def watch(address, size, reads):
        run("%s -l *(char(*)[%d]) %d" % ("awatch" if reads else "watch", size, int(address)))
        return max(each.number for each in gdb.breakpoints())

    def trap(address, condition):
        made = gdb.Breakpoint("*%d" % int(address))
        made.condition = condition
        return made.number

    def delete(ids):
        for id in ids:
            run("delete %d" % id)

    def bounds():
        """Of the selected frame's routine."""
        block = gdb.selected_frame().block()
        while not block.function:
            block = block.superblock
        return [str(block.start), str(block.end)]

    def call(expression):
        """No breakpoint may stop the program halfway through."""
        enabled = [each for each in gdb.breakpoints() if each.enabled]
        for each in enabled:
            each.enabled = False
        try:
            gdb.parse_and_eval(expression)
        finally:
            for each in enabled:
                each.enabled = True


class Bridge(gdb.Command):
    """pasgraph HEX: answers a request, which is JSON in hexadecimal."""

    def invoke(self, argument, from_tty):
        request = json.loads(bytes.fromhex(argument))
        try:
            answer = {"value": getattr(Operations, request.pop("operation"))(**request)}
        except Exception as error:
            answer = {"error": str(error)}
        gdb.write("\npasgraph:%s\n" % json.dumps(answer))


def on_stop(event):
    global last_signal
    last_signal = getattr(event, "stop_signal", None)


# Each request passes through three of gdb's threads, and by default each would wait 5 ms for its turn.
sys.setswitchinterval(0.0002)
gdb.events.stop.connect(on_stop)
Bridge("pasgraph", gdb.COMMAND_DATA)
