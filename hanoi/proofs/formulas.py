"""Arithmetic as students type it, such as `2^n − 1` or `(n³ + 5n)/6`, read without `eval`.

sum     = product (("+" | "-") product)*
product = signed (("*" | "/") signed | power)*       `2n` and `n(n+1)` multiply
signed  = ("+" | "-") signed | power
power   = atom "!"* ("^" signed)?                    so -2^n is -(2^n), and 2^3^n is 2^(3^n)
atom    = number | letter | name "(" sum ")" | "pow(" sum "," sum ")" | "(" sum ")"

A `name` is that of a sequence, as in `T(n-1)`. `spelling` has dealt with `Tₙ`, `×` and so on.
"""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import factorial
from typing import NamedTuple

from hanoi.errors import HanoiError, excerpt
from hanoi.proofs import spelling

LONGEST = 200  # characters
DEEPEST = 30  # brackets, signs and powers inside each other
LARGEST_BITS = 20_000  # of any number along the way

_TOKEN = re.compile(
    r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])|[0-9]*\.[0-9]+|[0-9]+|[a-zA-Z]+|\.\.\.|[<>]=|\S"
)
_BEYOND = {"sqrt": "root", "√": "root", "∛": "root", "...": "dots", "Σ": "dots", "∑": "dots"}
_BEYOND |= dict.fromkeys(["<", ">", "<=", ">=", "≤"], "inequality")
_COMPARED = range(1, 13)  # the n at which the sides of `a = b` must agree, in a guess


class Formula(NamedTuple):
    """An operator and its operands. A number, or `n`, is an operator without any.

    The letter is always `n` here, whatever was typed. A value such as T(n−1) has the sequence's
    name as its operator.
    """

    operator: str
    operands: "tuple[Formula, ...]" = ()

    @property
    def sequence(self) -> str:
        """The name of the sequence, if this is one of its values."""
        return self.operator if self.operands and self.operator.isalpha() else ""

    def parts(self) -> "Iterator[Formula]":
        """Yield the formula, and every formula within it."""
        yield self
        for operand in self.operands:
            yield from operand.parts()

    def at(self, n: int) -> Fraction:
        """Return the exact value for this n.

        >>> parse("(n³ + 5n)/6").at(4)
        Fraction(14, 1)
        """
        if not self.operands:
            return Fraction(n if self.operator == "n" else self.operator)
        value = _apply(self.operator, [operand.at(n) for operand in self.operands], n)
        if bits(value) > LARGEST_BITS:
            raise HanoiError("formula.too_large", n=n)
        return value

    def mentions_n(self) -> bool:
        """Tell whether the value can depend on n."""
        return Formula("n") in self.parts()

    def __str__(self) -> str:
        """Show how the text was read.

        >>> print(parse("2^2n-1"))
        ((2^2) × n) − 1
        """
        parts = [f"({part})" if part.operands else str(part) for part in self.operands]
        if self.sequence:
            return f"{self.sequence}({self.operands[0]})"
        if self.operator == "!":
            return parts[0] + "!"
        sign = {"*": " × ", "-": " − ", "^": "^"}.get(self.operator, f" {self.operator} ")
        return sign.join(parts) if len(parts) == 2 else sign.strip() + "".join(parts)


def shown(amount: Fraction) -> str:
    """Return a number exactly, unless it has more than 40 digits.

    >>> shown(Fraction(-7, 2)), shown(Fraction(1023))
    ('−7/2', '1,023')
    """
    below = f"/{excerpt(amount.denominator)}" if amount.denominator > 1 else ""
    return excerpt(amount.numerator).replace("-", "−") + below


def bits(value: Fraction | int) -> int:
    """Return the binary digits in the longer of a fraction's two parts."""
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _apply(operator: str, values: list[Fraction], n: int) -> Fraction:
    """Do one operation, refusing a power or a factorial before it grows too large."""
    left, right = values[0], values[-1]
    if operator == "!":
        if left < 0 or left.denominator != 1:
            raise HanoiError("formula.factorial", n=n)
        if left > LARGEST_BITS // 8:
            raise HanoiError("formula.too_large", n=n)
        return Fraction(factorial(int(left)))
    if len(values) == 1:
        return -left if operator == "-" else left
    if (operator == "/" and right == 0) or (operator == "^" and left == 0 and right < 0):
        raise HanoiError("formula.zero_division", n=n)
    match operator:
        case "+":
            return left + right
        case "-":
            return left - right
        case "*":
            return left * right
        case "/":
            return left / right
    if right.denominator != 1:
        raise HanoiError("formula.root", n=n)
    if (bits(left) - 1) * abs(right) > LARGEST_BITS:
        raise HanoiError("formula.too_large", n=n)
    return left ** int(right)


class Reader:
    """Reads formulas that belong together. It has one method for each rule of the grammar.

    Attributes:
        name: The sequence whose values they may mention, if any.
        letter: Their variable. If it is not given, the first letter to be met becomes it.
    """

    def __init__(self, name: str = "", letter: str = "") -> None:
        self.name, self.letter = name, letter
        self.tokens = [""]  # the next one is last, and "" marks the end
        self.last = ""  # the token taken last
        self.after_exponent = False
        self.depth = 0

    def read(self, text: str) -> Formula:
        """Return the formula that a plainly spelled text, with no equals sign, stands for."""
        if len(text) > 3 * LONGEST:  # spelling out `Tₙ` or `2ⁿ` makes a text longer
            raise HanoiError("formula.too_long", most=LONGEST)
        if self.name and len(self.name) == 1:  # `nT(n-1)`
            text = re.sub(rf"(?<![A-Za-z])([a-z])(?={self.name}\()", r"\1 ", text)
            # `T0` and `Tn`, but not `Tn-1`, which may be T(n) − 1 as well as T(n − 1)
            bare = rf"(?<![A-Za-z]){self.name}([0-9]+|[a-z](?![-+][0-9]))(?![\w(])"
            text = re.sub(bare, rf"{self.name}(\1)", text)
        if "x" not in (self.name, self.letter):
            text = re.sub(r"(?<=[0-9)])\s*x\s*(?=[0-9])|(?<=[\w)])\s+x\s+(?=[\w(])", "*", text)
        if self.letter == "n" and self.name != "x":
            text = re.sub(r"(?<=[0-9)])x(?=[(n])", "*", text)
        self.tokens, self.depth = ["", *reversed(_TOKEN.findall(text))], 0
        formula = self.sum()
        if self.tokens[-1]:
            raise self.surprise()
        return formula

    def take(self, *wanted: str) -> str:
        if self.tokens[-1] not in wanted:
            return ""
        self.last = self.tokens.pop()
        return self.last

    def surprise(self) -> HanoiError:
        token = self.tokens[-1]
        if not token:
            return HanoiError("formula.unfinished")
        if token in _BEYOND:
            return HanoiError(f"formula.no_{_BEYOND[token]}", token=token)
        if not token.isalpha():
            return HanoiError("formula.unexpected", token=excerpt(token))
        if self.name and token[:-1] == self.name:
            return HanoiError("formula.bare_index", sequence=self.name, letter=token[-1])
        known = ", ".join(filter(None, [self.name, self.letter or "n"]))
        return HanoiError("formula.unknown_name", token=excerpt(token), known=known)

    def sum(self) -> Formula:
        formula = self.product()
        while sign := self.take("+", "-"):
            formula = Formula(sign, (formula, self.product()))
        return formula

    def product(self) -> Formula:
        formula = self.signed()
        while (sign := self.take("*", "/")) or self.is_at_a_factor():
            formula = Formula(sign or "*", (formula, self.signed()))
        return formula

    def is_at_a_factor(self) -> bool:
        """A number is one only after a bracket or before a power: `2 3` and `n2` are slips."""
        token = self.tokens[-1]
        if token[-1:].isdecimal():
            is_power = self.tokens[-2] == "^" and not self.last[-1].isdecimal()
            return is_power or (self.last == ")" and not self.after_exponent)
        return token == "(" or token.isalpha()

    def signed(self) -> Formula:
        self.depth += 1
        if self.depth > DEEPEST:
            raise HanoiError("formula.too_deep", most=DEEPEST)
        sign = self.take("+", "-")
        formula = Formula(sign, (self.signed(),)) if sign else self.power()
        self.depth -= 1
        return formula

    def power(self) -> Formula:
        formula = self.atom()
        while self.take("!"):
            formula = Formula("!", (formula,))
        if is_power := bool(self.take("^")):
            formula = Formula("^", (formula, self.signed()))
        self.after_exponent = is_power
        return formula

    def atom(self) -> Formula:
        token = self.tokens[-1]
        if self.take("("):
            return self.closed(self.sum())
        if token in ("pow", self.name) and token and self.tokens[-2] == "(":
            del self.tokens[-2:]
            first = self.sum()
            if token != "pow":
                return self.closed(Formula(token, (first,)))
            if not self.take(","):
                raise self.surprise()
            return self.closed(Formula("^", (first, self.sum())))
        if re.fullmatch("[a-z]", token) and token != self.name and self.letter in ("", token):
            self.letter = self.take(token)
            return Formula("n")
        if not re.fullmatch(r".*[0-9]", token):
            raise self.surprise()
        return Formula(self.take(token).replace(",", ""))

    def closed(self, formula: Formula) -> Formula:
        if not self.take(")"):
            raise self.surprise() if self.tokens[-1] else HanoiError("formula.unclosed")
        return formula


def parse(text: str, letter: str = "n") -> Formula:
    """Return the formula in n that a text spells. It may begin with `T(n) =`, and be a chain.

    `letter` may be typed in place of n.

    >>> [int(parse("T(n) = 2ⁿ − 1").at(n)) for n in range(5)]
    [0, 1, 3, 7, 15]
    """
    if len(text) > LONGEST:
        raise HanoiError("formula.too_long", most=LONGEST)
    text = re.sub(r"^(?:[A-Za-z]\s*(?:\(\s*[a-zN]\s*\)|[nN])?\s*)?=", "", spelling.plain(text))
    if not text.strip():
        raise HanoiError("formula.empty")
    for value in re.finditer(rf"(?<![A-Za-z])([A-Za-z])\s*\(\s*([n{letter}])\s*-\s*\d\s*\)", text):
        if value[1] not in (value[2], "x"):  # n(n-1) is a product
            raise HanoiError("formula.recurrence", sequence=value[1])
    text = re.sub(rf"(?<![A-Za-z])[N{letter}](?![A-Za-z])", "n", text)
    *others, formula = (Reader(letter="n").read(side) for side in text.split("="))
    for n in _COMPARED:
        if any(other.at(n) != formula.at(n) for other in others):
            raise HanoiError("formula.sides_differ", n=n)
    return formula
