"""Compile the exported kernels to one WebAssembly module. `make kernels` runs this.

Each becomes a C function of its own name. Tuples are laid flat; a record is its address, and an
array its address and its number of rows; an int or a bool has 32 bits, and a float 64.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_origin, get_type_hints

# numba would optimise for this processor, and for pointers of 64 bits. It reads this as it loads.
os.environ["NUMBA_OPT"] = "0"

import numba
import numpy as np
from interface import IMPORTS, INTERFACE, MODULE, interface
from llvmlite import binding as llvm

from cribbage.compiler import EXPORTED, Kernel, buffer_of, members

TRIPLE = "wasm32-unknown-unknown"
FEATURES = "+simd128,+bulk-memory"
STACK = 2**20
_IN_C = {int: numba.int32, bool: numba.int32, float: numba.float64, type(None): numba.void}
_FROM_C = {int: "np.int64({})", bool: "{} != 0", float: "{}"}
# No array is counted or freed. The last is the first step in reporting an exception to Python.
_NO_PYTHON = """
define void @NRT_incref(ptr %owner) { ret void }
define void @NRT_decref(ptr %owner) { ret void }
declare void @llvm.trap()
define void @numba_gil_ensure(ptr %state) {
  call void @llvm.trap()
  unreachable
}"""


def c_function(kernel: Kernel) -> Any:
    """A C function that puts a kernel's arguments together, and calls it."""
    types: list[Any] = []
    scope: dict[str, Any] = {"kernel": kernel, "carray": numba.carray, "np": np}

    def parameter(kind: Any) -> str:
        types.append(kind)
        return f"p{len(types) - 1}"

    def constant(value: object) -> str:
        scope[name := f"c{len(scope)}"] = value
        return name

    def expression(declared: Any) -> str:
        if declared in _FROM_C:
            return _FROM_C[declared].format(parameter(_IN_C[declared]))
        if buffer := buffer_of(declared):
            address, dtype = parameter(numba.types.voidptr), constant(buffer.dtype)
            if buffer.single:
                return f"carray({address}, 1, {dtype})[0]"
            return f"carray({address}, ({expression(int)}, *{buffer.row}), {dtype})"
        maker = "" if get_origin(declared) else constant(declared)
        return f"{maker}({listed(declared)},)"

    def listed(declared: Any) -> str:
        return ", ".join(map(expression, members(declared).values()))

    call = f"kernel({listed(kernel.function)})"
    names = ", ".join(f"p{place}" for place in range(len(types)))
    exec(f"def call({names}): return {call}", scope)
    result = _IN_C[get_type_hints(kernel.function)["return"]]
    return numba.cfunc(result(*types))(scope["call"])


def parsed(text: str, machine: llvm.TargetMachine) -> llvm.ModuleRef:
    """Some LLVM, less what it assumes of this machine."""
    text = re.sub(r"(?m)^target .*", "", text)
    text = re.sub(r"((?:load|store) ptr\b.*), align 8", r"\1", text)
    return llvm.parse_assembly(
        f'target triple = "{TRIPLE}"\ntarget datalayout = "{machine.target_data}"\n{text}'
    )


def compiled(kernels: dict[str, Kernel]) -> bytes:
    """An object file, in which only these kernels are public."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(features=FEATURES, opt=3)
    module = parsed(_NO_PYTHON, machine)
    for name, kernel in kernels.items():
        function = c_function(kernel)
        part = parsed(function.inspect_llvm(), machine)
        part.get_function(function.native_name).name = name
        module.link_in(part)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in kernels:
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    module.verify()
    return machine.emit_object(module)


def linked(code: bytes, exports: list[str]) -> bytes:
    """The module. The linker refuses a call to anything but `IMPORTS`, such as an allocation."""
    with TemporaryDirectory() as folder:
        Path(folder, "kernels.o").write_bytes(code)
        Path(folder, "imports").write_text("\n".join(IMPORTS), "utf-8")
        linker = [sys.executable, "-m", "ziglang", "wasm-ld", "kernels.o", "-o", "kernels.wasm"]
        linker += ["--no-entry", "--strip-all", "--allow-undefined-file=imports"]
        linker += ["--stack-first", "-z", f"stack-size={STACK}"]
        subprocess.run(linker + [f"--export={name}" for name in exports], cwd=folder, check=True)
        return Path(folder, "kernels.wasm").read_bytes()


def built(kernels: dict[str, Kernel]) -> bytes:
    """A module that exports these kernels, and a memory that ends where its own data does."""
    return linked(compiled(kernels), list(kernels))


if __name__ == "__main__":
    MODULE.write_bytes(built(dict(sorted(EXPORTED.items()))))
    INTERFACE.write_bytes(interface().encode())
