"""Finds the user's system from `file.py:fn` or `pkg.module:fn`."""

import importlib
import importlib.util
import sys
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from types import ModuleType

from charbench.errors import UsageError
from charbench.faults import describe_exception
from charbench.hashing import digest
from charbench.running.cluster.shipping import ByName
from charbench.running.fingerprint import code_hash
from charbench.running.system import check_signature
from charbench.types import System


@dataclass(frozen=True)
class ImportedSystem:
    system: System
    name: str
    source_hash: str
    origin: ByName


def import_system(target: str) -> ImportedSystem:
    source, _, attribute = target.rpartition(":")
    if not source or not all(map(str.isidentifier, attribute.split("."))):
        raise UsageError(f"Name the system as file.py:function or package.module:function, not {target!r}.")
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
        system = attrgetter(attribute)(module)
    except AttributeError:
        own = [name for name, thing in vars(module).items() if getattr(thing, "__module__", None) == module.__name__]
        raise UsageError(f"{source} has no {attribute!r}. It defines: {', '.join(own) or 'no function'}.") from None
    check_signature(system)
    file = Path(getattr(module, "__file__", None) or "")
    source_hash = digest(file.read_bytes().hex() if file.is_file() else "", code_hash(system))
    name = f"{Path(source).stem if is_file else source}:{attribute}"
    return ImportedSystem(system, name, source_hash, ByName(module.__name__, attribute))


def _import_file(path: Path) -> ModuleType:
    name = f"_charbench_{path.stem}" if path.stem in sys.modules else path.stem
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader  # true of every .py path
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
