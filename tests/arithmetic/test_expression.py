from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.arithmetic.brute_force import parse
from twentyfour.arithmetic.expression import Step, steps, value, write, write_as_worked

expressions = st.recursive(
    st.integers(1, 13), lambda side: st.tuples(st.sampled_from("+-*/"), side, side), max_leaves=6
)


def test_values_are_exact():
    assert value(parse("8/(3-8/3)")) == 24
    assert value(parse("1/3-1")) == Fraction(-2, 3)
    assert value(parse("(1/2+1/3)*(2/5)/(1/7-3/4)")) == Fraction(-28, 51)
    for text in ("1/(2-2)", "1/(1/(2-2))", "0*(1/0)"):
        with pytest.raises(ZeroDivisionError):
            value(parse(text))


@pytest.mark.parametrize(
    ("given_text", "written"),
    [
        ("(1+2)+(3-4)", "1+2+3-4"),
        ("(1*2)-(3/4)", "1*2-3/4"),
        ("1*(2/3)", "1*2/3"),
        ("(1-2)/(3*4)", "(1-2)/(3*4)"),
    ],
)
def test_needless_brackets_are_dropped(given_text, written):
    assert write(parse(given_text)) == written


@given(expressions)
def test_writing_keeps_the_value(expr):
    try:
        exact = value(expr)
    except ZeroDivisionError:
        assume(False)
    assert value(parse(write(expr))) == exact


@given(expressions)
def test_writing_as_worked_keeps_the_steps(expr):
    assert parse(write_as_worked(expr)) == expr


def test_steps_come_in_working_order():
    assert steps(parse("8/(3-8/3)")) == [
        Step("8", "/", "3", "8/3"),
        Step("3", "-", "8/3", "1/3"),
        Step("8", "/", "1/3", "24"),
    ]
