"""Reading one setting from a form, a file or a command."""

from collections.abc import Sequence

from engine.ruleset import BadSettings


def choose(name: str, value: object, choices: Sequence[str]) -> str:
    choice = str(value).strip().lower()
    if choice not in choices:
        raise BadSettings(f"The {name} must be {', '.join(choices[:-1])} or {choices[-1]}.")
    return choice


def whole_number(name: str, value: object, lowest: int, highest: int) -> int:
    refusal = BadSettings(f"The {name} must be a whole number from {lowest} to {highest:,}.")
    try:
        number = int(str(value))
    except ValueError:
        raise refusal from None
    if not lowest <= number <= highest:
        raise refusal
    return number
