"""Finds the user's system or method from `file.py:fn` or `pkg.module:fn`."""

import importlib
import importlib.util
import sys
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

from charbench.calls.faults import describe_exception
from charbench.core.errors import UsageError
from charbench.core.hashing import digest
from charbench.core.types import System
from charbench.running.cluster.shipping import ByName
from charbench.running.identity.fingerprint import code_hash
from charbench.running.identity.sources import file_of, package_of, source_digests
from charbench.running.system import check_signature


@dataclass(frozen=True)
class ImportedSystem:
    system: System
    name: str
    source_hash: str
    origin: ByName


def import_object(target: str, kind: str = "system", example: str = "function") -> tuple[ModuleType, Any]:
    source, _, attribute = target.rpartition(":")
    if not source or not all(map(str.isidentifier, attribute.split("."))):
        raise UsageError(f"Name the {kind} as file.py:{example} or package.module:{example}, not {target!r}.")
    is_file = source.endswith(".py")
    if is_file and not Path(source).is_file():
        raise UsageError(f"There is no file {source} in {Path.cwd()}.")

    # As `python file.py` and `python -m` do, so that the system finds its neighbours.
    sys.path.insert(0, str(Path(source).resolve().parent if is_file else Path.cwd()))
    try:
        module = _import_file(Path(source).resolve()) if is_file else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        raise UsageError(f"Cannot import {source}: {describe_exception(error)}.") from error
    try:
        return module, attrgetter(attribute)(module)
    except AttributeError:
        own = [name for name, thing in vars(module).items() if getattr(thing, "__module__", None) == module.__name__]
        raise UsageError(
            f"{source} has no {attribute!r}. It defines: {', '.join(own) or f'no {example.lower()}'}."
        ) from None


def import_system(target: str) -> ImportedSystem:
    source, _, attribute = target.rpartition(":")
    module, system = import_object(target)
    check_signature(system)
    file = file_of(vars(module))
    imports = source_digests([file], package=package_of(file)) if file else []
    source_hash = digest(file.read_bytes().hex() if file else "", code_hash(system), *imports)
    name = f"{Path(source).stem if source.endswith('.py') else source}:{attribute}"
    return ImportedSystem(system, name, source_hash, ByName(module.__name__, attribute))


def _import_file(path: Path) -> ModuleType:
    name = f"_charbench_{path.stem}" if path.stem in sys.modules else path.stem
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec  # true of every .py path
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    # Not through the loader: its bytecode cache misses an edit that keeps the file's size and the second of its time.
    exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    return module
