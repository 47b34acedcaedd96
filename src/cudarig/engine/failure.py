"""An expected failure, with the exit code that it gets."""

from __future__ import annotations

import errno

USAGE, BAD_INPUT, FAILED, INTERRUPTED = 1, 2, 5, 130


class Failure(Exception):
    def __init__(self, code: int, message: str, *advice: str) -> None:
        super().__init__(message)
        self.code, self.message, self.advice = code, message, advice

    @classmethod
    def of_system(cls, error: OSError) -> Failure:
        path = error.filename2 or error.filename
        message = f"{path}: {error.strerror}." if path else f"{error.strerror or error}."
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return cls(
                FAILED, message, "The disk seems to be full. Make room, then run this again."
            )
        return cls(FAILED, message, "Mend the cause, then run this again.")
