"""What a shader computes, as expressions with no groups, reroutes or muted nodes in them.

Every value has three components, and a single number is grey. The arithmetic that the exporter
can reason about has classes of its own, and any other node is left for Cycles to compute.
"""

import copy
import hashlib
from typing import Any, Callable, Iterator, NamedTuple, Optional, Union

import numpy as np

Array = Any


class Source(NamedTuple):
    """Something that a shader reads from the surface or from its object."""

    kind: str
    name: str = ""  # of an attribute, or of the object whose axes it is measured in

    @property
    def is_per_object(self) -> bool:
        return self.kind in ("object", "property", "instancer")

    @property
    def is_attribute(self) -> bool:
        return self.kind in ("attribute", "attribute alpha")

    @property
    def differs_between_copies(self) -> bool:
        placed = ("position", "normal", "relative", "placed shape", "surroundings")
        return self.is_per_object or self.kind in placed


class Value:
    """Two values with one `key` are equal."""

    def __init__(self, detail: Any, *operands: "Value") -> None:
        self.operands = operands
        self.sources: frozenset[Source] = frozenset().union(*(each.sources for each in operands))
        text = repr((type(self).__name__, detail, [each.key for each in operands]))
        self.key: bytes = hashlib.sha1(text.encode()).digest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Value) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


class Constant(Value):
    def __init__(self, value: Any) -> None:
        self.value = np.nan_to_num(np.ones(3) * value) + 0.0
        super().__init__(self.value.tolist())


class Input(Value):
    def __init__(self, kind: str, name: str = "") -> None:
        self.source = Source(kind, name)
        super().__init__(self.source)
        self.sources = frozenset([self.source])


class Linear(Value):
    """A 3x3 matrix times the one operand."""

    def __init__(self, matrix: Array, operand: Value) -> None:
        self.matrix = matrix
        super().__init__(matrix.tolist(), operand)


class Sum(Value):
    pass


class Product(Value):
    pass


class Clamped(Value):
    """The one operand, kept between 0 and 1."""


class Texture(Value):
    """The colour or alpha of an Image Texture node. The one operand is its vector."""

    def __init__(self, node: Any, is_alpha: bool, vector: Value, is_flat: bool = False) -> None:
        self.node, self.is_alpha = node, is_alpha
        self.projection = "FLAT" if is_flat else node.projection
        self.layout = (vector, self.projection, node.projection_blend, node.extension)
        super().__init__((node.image.as_pointer(), is_alpha, self.layout[1:]), vector)


class Computed(Value):
    """An output of any other node. `sockets` numbers the input that each operand goes to."""

    def __init__(self, node: Any, output: int, inputs: dict[int, Value], *reads: Source) -> None:
        self.node, self.output, self.sockets = node, output, tuple(inputs)
        super().__init__((node.as_pointer(), output, self.sockets), *inputs.values())
        self.sources |= frozenset(reads)


ZERO, ONE = Constant(0), Constant(1)
Operand = Union[Value, float]


def _gathered(kind: type, values: tuple[Operand, ...]) -> tuple[list[Array], list[Value]]:
    """The constants and the rest, with those of this `kind` opened up."""
    wrapped = (each if isinstance(each, Value) else Constant(each) for each in values)
    flat = [part for each in wrapped for part in (each.operands if type(each) is kind else [each])]
    constants = [each.value for each in flat if isinstance(each, Constant)]
    return constants, [each for each in flat if not isinstance(each, Constant)]


def factors_of(*values: Operand) -> tuple[Array, list[Value]]:
    """The constant factor of their product, and the others."""
    constants, rest = _gathered(Product, values)
    return np.prod([np.ones(3), *constants], axis=0), rest


def multiply(*values: Operand) -> Value:
    constant, rest = factors_of(*values)
    if not rest or not constant.any():
        return Constant(constant)
    rest += [] if (constant == 1).all() else [Constant(constant)]
    return rest[0] if len(rest) == 1 else Product(None, *rest)


def add(*values: Operand) -> Value:
    constants, rest = _gathered(Sum, values)
    constant = np.sum([np.zeros(3), *constants], axis=0)
    rest += [Constant(constant)] if constant.any() or not rest else []
    return rest[0] if len(rest) == 1 else Sum(None, *rest)


def complement(value: Value) -> Value:
    """One minus `value`, in such a form that doing it twice gives `value` back."""
    if isinstance(value, Sum) and value.operands[1:] == (ONE,):
        return multiply(value.operands[0], -1)
    return add(multiply(value, -1), 1)


def mix(share: Value, first: Value, second: Value) -> Value:
    if first == second:
        return first
    return add(multiply(complement(share), first), multiply(share, second))


def transform(matrix: Any, value: Value) -> Value:
    """A matrix of one row gives a grey."""
    matrix = np.ones((3, 3)) * np.array(matrix)
    if isinstance(value, Constant):
        return Constant(matrix @ value.value)
    return value if (matrix == np.identity(3)).all() else Linear(matrix, value)


def walk(*values: Value, enters: Callable[[Value], bool] = lambda _: True) -> Iterator[Value]:
    """Each part once, before its own operands, which are passed over unless `enters` says so."""
    seen, waiting = set(), list(reversed(values))
    while waiting:
        value = waiting.pop()
        if value not in seen:
            seen.add(value)
            yield value
            waiting += reversed(value.operands) if enters(value) else ()


def substitute(value: Value, replacements: dict[Value, Value]) -> Value:
    """`replacements` gains every part that is rebuilt."""
    if value.operands and value not in replacements:
        rebuilt = copy.copy(value)
        Value.__init__(rebuilt, value.key, *(substitute(v, replacements) for v in value.operands))
        replacements[value] = rebuilt
    return replacements.get(value, value)


def is_arithmetic(value: Value) -> bool:
    """Whether `evaluate` can compute it."""
    return not any(isinstance(part, (Clamped, Texture, Computed)) for part in walk(value))


def is_linear(value: Value) -> bool:
    """Whether its values at a triangle's corners give it everywhere between them."""

    def varies(part: Value) -> bool:
        return not all(source.is_per_object for source in part.sources)

    products = (part for part in walk(value) if isinstance(part, Product))
    return is_arithmetic(value) and all(sum(map(varies, p.operands)) < 2 for p in products)


def evaluate(
    value: Value, read: Callable[[Source], Array], known: Optional[dict[Value, Array]] = None
) -> Array:
    known = {} if known is None else known
    if isinstance(value, Constant):
        return value.value
    if value not in known:
        parts = [evaluate(operand, read, known) for operand in value.operands]
        if isinstance(value, Input):
            known[value] = read(value.source)
        elif isinstance(value, Linear):
            known[value] = parts[0] @ value.matrix.T
        else:
            combine: Any = np.add if isinstance(value, Sum) else np.multiply
            known[value] = combine.reduce(np.broadcast_arrays(*parts))
    return known[value]
