"""Small readers, each turning untrusted JSON into a checked value or raising UnreadableError."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")
Reader = Callable[[Any], T]

LARGEST = 2**53 - 1  # JSON tools round anything larger.


class UnreadableError(ValueError):
    """Says what is wrong with a save and where, in words fit to show a player."""

    def __init__(self, problem: str, path: tuple[str, ...] = ()) -> None:
        super().__init__(f"{'.'.join(path)} {problem}" if path else problem)
        self.problem = problem
        self.path = path


def at(name: str | int, read: Reader[T], value: Any) -> T:
    """Read one part of a larger value, naming that part in any complaint."""
    try:
        return read(value)
    except UnreadableError as error:
        raise UnreadableError(error.problem, (str(name), *error.path)) from None


def flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise UnreadableError("should be true or false")
    return value


def whole(least: int = 0, most: int = LARGEST) -> Reader[int]:
    def read(value: Any) -> int:
        # JSON has one kind of number, and some tools write 3 as 3.0.
        if type(value) not in (int, float) or value % 1:
            raise UnreadableError("should be a whole number")
        if not least <= value <= most:
            raise UnreadableError(f"should be from {least:,} to {most:,}")
        return int(value)

    return read


def text(longest: int) -> Reader[str]:
    def read(value: Any) -> str:
        if not isinstance(value, str) or len(value) > longest:
            raise UnreadableError(f"should be text of at most {longest:,} characters")
        return value

    return read


def one_of(*choices: T) -> Reader[T]:
    def read(value: Any) -> T:
        for choice in choices:
            if value == choice and isinstance(value, bool) == isinstance(choice, bool):
                return choice
        raise UnreadableError(f"should be one of {', '.join(map(str, choices))}")

    return read


def optional(read: Reader[T]) -> Reader[T | None]:
    return lambda value: None if value is None else read(value)


def row(read_item: Reader[T], longest: int, shortest: int = 0) -> Reader[tuple[T, ...]]:
    def read(value: Any) -> tuple[T, ...]:
        if not isinstance(value, list) or not shortest <= len(value) <= longest:
            count = longest if shortest == longest else f"{shortest} to {longest}"
            raise UnreadableError(f"should be a list of {count} items")
        return tuple(at(index, read_item, item) for index, item in enumerate(value))

    return read


def mapping(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise UnreadableError("should be an object")
    return value


def record(make: Callable[..., T], /, **fields: Reader[Any]) -> Reader[T]:
    """Read an object that has every one of `fields`, and pass them to `make` by name."""

    def read(value: Any) -> T:
        given = mapping(value)
        for name in fields:
            if name not in given:
                raise UnreadableError("is missing", (name,))
        return make(**{name: at(name, reader, given[name]) for name, reader in fields.items()})

    return read
