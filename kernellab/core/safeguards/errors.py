"""The errors that a user can mend. Any other exception is a fault in kernellab."""

OVERFLOW = "The kernel values overflow. Standardise the inputs, or lower the degree."


class InputError(ValueError):
    """Something that was given will not do. The message says why, and how to mend it.

    `setting` names the setting or argument at fault, as in "C". It is None for a whole file.
    """

    def __init__(self, message: str, setting: str | None = None) -> None:
        super().__init__(message)
        self.setting = setting


class NotSeparableError(InputError):
    """The hard margin was asked for, and there is none."""

    def __init__(self, *_: object) -> None:
        super().__init__(
            "This kernel cannot separate these points by any margin wide enough to compute, "
            "so there is no hard margin. Use a finite C, or a more flexible kernel.",
            "C",
        )


class FormulaError(InputError):
    """A formula that cannot be used. `position` counts characters from 0, where it is known."""

    def __init__(self, message: str, position: int | None = None) -> None:
        text = message if position is None else f"Character {position + 1}: {message}"
        super().__init__(text, "formula")
        self.position = position
