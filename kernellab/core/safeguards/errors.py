"""The one kind of error that a user can mend. Any other exception is a fault in kernellab."""


class InputError(ValueError):
    """Something that was given will not do. The message says why, and how to mend it.

    `setting` names the setting or argument at fault, as in "C". It is None for a whole file.
    """

    def __init__(self, message: str, setting: str | None = None) -> None:
        super().__init__(message)
        self.setting = setting
