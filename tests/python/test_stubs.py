"""The stubs say what the compiled module has, and it says what each thing is for."""

import ast
import inspect
import re
from pathlib import Path

import pytest

import toothless
from toothless import _core

STUBS = ast.parse(Path(_core.__file__).with_name("_core.pyi").read_text())
CLASSES = {node.name: node for node in STUBS.body if isinstance(node, ast.ClassDef)}


def declared(name):
    return CLASSES[name].body + (declared("_Readers") if CLASSES[name].bases else [])


def public(names):
    return {name for name in names if not name.startswith("_")}


def test_the_module_has_what_is_declared():
    nodes = [node for node in STUBS.body if not isinstance(node, ast.Import | ast.ImportFrom)]
    names = [node.target.id if isinstance(node, ast.AnnAssign) else node.name for node in nodes]
    assert public(names) == public(dir(_core))


@pytest.mark.parametrize("name", sorted(public(CLASSES)))
def test_a_class_has_what_is_declared(name):
    members = public(node.name for node in declared(name))
    assert members == public(dir(getattr(_core, name)))
    for member in members:
        real = getattr(getattr(_core, name), member)
        stubs = [node for node in declared(name) if node.name == member]
        is_property = "property" in [decorator.id for decorator in stubs[0].decorator_list]
        assert isinstance(real, property) == is_property, member
        if not is_property and not stubs[0].args.posonlyargs:
            signatures = re.findall(r"\w\((self: .*)", real.__doc__)
            assert [re.findall(r"(\w+): ", signature) for signature in signatures] == [
                [argument.arg for argument in stub.args.args] for stub in stubs
            ], member


@pytest.mark.parametrize("name", ["Game", "View", "Batch", "Engine", "SelfPlay"])
def test_every_method_is_documented(name):
    for member, value in vars(getattr(toothless, name)).items():
        if not member.startswith("_"):
            assert re.sub(r"^\w+\(.*", "", inspect.getdoc(value) or "").strip(), member
