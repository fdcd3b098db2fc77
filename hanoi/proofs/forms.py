"""The normal form of an expression, in which equality can be decided for every n at once.

A form is a sum of terms c·nᵏ·bⁿ, with rational c and b, and b not zero. These functions are
linearly independent: a sum of different ones is zero for all large n only if every c is zero. So
two expressions are equal exactly when their forms are. A value of the sequence, such as T(n−1),
is one more unknown that a term may have as a factor.
"""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from hanoi.errors import HanoiError
from hanoi.proofs.formulas import Formula, bits

MOST_TERMS = 60
MOST_DEGREE = 12
MOST_INDEX = 10_000  # of a value such as T(5)
MOST_OFFSET = 12  # of a value such as T(n−5)
_MOST_BITS = 4000  # of a coefficient
_MOST_BASE_BITS = 64
_MOST_VALUE_BITS = 20_000  # of one power, at the n for which it is worked out


class Unknown(NamedTuple):
    """The value T(n + offset), or T(offset) if it is `fixed`."""

    offset: int
    fixed: bool = False


class Term(NamedTuple):
    """n^degree · base^n, times the unknown if there is one."""

    degree: int = 0
    base: Fraction | int = 1
    unknown: Unknown | None = None


class Form:
    """Terms and their coefficients, none of which is zero.

    >>> from hanoi.proofs.formulas import parse
    >>> form_of(parse("2(2^(n-1) - 1) + 1")) == form_of(parse("2^n - 1"))
    True
    """

    def __init__(self, terms: Iterable[tuple[Term, Fraction | int]] = ()) -> None:
        sums: dict[Term, Fraction] = {}
        for term, coefficient in terms:
            sums[term] = sums[term] + coefficient if term in sums else Fraction(coefficient)
        self.terms: Mapping[Term, Fraction] = {term: c for term, c in sums.items() if c}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Form) and self.terms == other.terms

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __add__(self, other: "Form") -> "Form":
        return Form([*self.terms.items(), *other.terms.items()])

    def __neg__(self) -> "Form":
        return Form((term, -c) for term, c in self.terms.items())

    def __sub__(self, other: "Form") -> "Form":
        return self + -other

    def __mul__(self, other: "Form") -> "Form":
        if self.unknowns and other.unknowns:
            raise HanoiError("proof.outside_product")
        return Form(
            (Term(a.degree + b.degree, a.base * b.base, a.unknown or b.unknown), c * d)
            for a, c in self.terms.items()
            for b, d in other.terms.items()
        )

    @property
    def unknowns(self) -> set[Unknown]:
        """The values of the sequence that it mentions."""
        return {term.unknown for term in self.terms if term.unknown}

    @property
    def offsets(self) -> list[int]:
        """The j of each T(n + j) that it mentions, the lowest first."""
        return sorted(each.offset for each in self.unknowns if not each.fixed)

    @property
    def constant(self) -> Fraction | None:
        """Its value, if that is the same for every n."""
        return self.terms.get(Term(), Fraction()) if self.terms.keys() <= {Term()} else None

    def factor_of(self, unknown: Unknown) -> "Form":
        """Return what an unknown is multiplied by."""
        own = ((term, c) for term, c in self.terms.items() if term.unknown == unknown)
        return Form((term._replace(unknown=None), c) for term, c in own)

    def replaced(self, unknown: Unknown, form: "Form") -> "Form":
        """Return it with a form in place of an unknown."""
        return self + self.factor_of(unknown) * (form - value(unknown))

    def shifted(self, by: int) -> "Form":
        """Return it with n + by in place of n."""
        total = Form()
        for (degree, base, unknown), c in self.terms.items():
            if unknown and not unknown.fixed:
                unknown = Unknown(unknown.offset + by)
            part = Form([(Term(0, base, unknown), c * Fraction(base) ** by)])
            for _ in range(degree):
                part *= N + number(by)
            total += part
        return total

    def at(self, n: int, sequence: Callable[[int], Fraction]) -> Fraction:
        """Return its value for one n, given the values of the sequence."""
        total = Fraction()
        for (degree, base, unknown), c in self.terms.items():
            if (bits(base) - 1) * abs(n) > _MOST_VALUE_BITS:
                raise _too_large()
            factor = sequence(unknown.offset + n * (not unknown.fixed)) if unknown else 1
            total += c * n**degree * Fraction(base) ** n * factor
        return total


def number(amount: Fraction | int) -> Form:
    """Return the form of a constant."""
    return Form([(Term(), amount)])


def value(unknown: Unknown) -> Form:
    """Return the form of one value of the sequence."""
    return Form([(Term(unknown=unknown), 1)])


N = Form([(Term(degree=1), 1)])


def form_of(formula: Formula) -> Form:
    """Return a formula's normal form, or raise an error that names what has none."""
    if not formula.operands:
        return N if formula.operator == "n" else number(Fraction(formula.operator))
    forms = [form_of(operand) for operand in formula.operands]
    left, right = forms[0], forms[-1]
    match formula.operator, len(forms):
        case "+", 1:
            return left
        case "-", 1:
            return -left
        case "+", _:
            return _bounded(left + right)
        case "-", _:
            return _bounded(left - right)
        case "*", _:
            return _bounded(left * right)
        case "/", _:
            return _bounded(left * _reciprocal(right))
        case "^", _:
            return _power(left, right)
        case "!", _:
            raise HanoiError("proof.outside_factorial")
    return value(_unknown(left))


def _bounded(form: Form) -> Form:
    if len(form.terms) > MOST_TERMS or any(
        term.degree > MOST_DEGREE or bits(term.base) > _MOST_BASE_BITS or bits(c) > _MOST_BITS
        for term, c in form.terms.items()
    ):
        raise _too_large()
    return form


def _too_large() -> HanoiError:
    return HanoiError("proof.too_large", terms=MOST_TERMS, degree=MOST_DEGREE)


def _reciprocal(form: Form) -> Form:
    if not form:
        raise HanoiError("proof.zero_division")
    (term, c), *others = form.terms.items()
    if others or term.degree or term.unknown:
        raise HanoiError("proof.outside_division")
    return Form([(Term(base=1 / Fraction(term.base)), 1 / c)])


def _linear(form: Form) -> tuple[Fraction, Fraction] | None:
    """Return a and d if the form is a·n + d."""
    slope = form.terms.get(Term(degree=1), Fraction())
    rest = (form - N * number(slope)).constant
    return None if rest is None else (slope, rest)


def _power(base: Form, exponent: Form) -> Form:
    if not (linear := _linear(exponent)):
        raise HanoiError("proof.outside_exponent")
    if any(part.denominator != 1 for part in linear):
        raise HanoiError("proof.outside_root")
    slope, rest = map(int, linear)
    if amount := base.constant:
        if (bits(amount) - 1) * max(abs(slope), abs(rest)) > _MOST_BITS:
            raise _too_large()
        return _bounded(Form([(Term(base=amount**slope), amount**rest)]))
    if slope:
        raise HanoiError("proof.outside_base")
    if abs(rest) > _MOST_BASE_BITS:
        raise _too_large()
    result, factor = number(1), base if rest >= 0 else _reciprocal(base)
    for _ in range(abs(rest)):
        result = _bounded(result * factor)
    return result


def _unknown(index: Form) -> Unknown:
    slope, rest = _linear(index) or (None, Fraction())
    if slope not in (0, 1) or rest.denominator != 1:
        raise HanoiError("proof.outside_index")
    if abs(rest) > (MOST_OFFSET if slope else MOST_INDEX):
        raise HanoiError("proof.far_index", offset=MOST_OFFSET, index=MOST_INDEX)
    return Unknown(int(rest), fixed=not slope)
