"""Takes user names and secrets out of text that is meant for a public bug report."""

from __future__ import annotations

import re

from cudarig.files.secrets import without_secrets as without_secrets
from cudarig.verify.facts import User

# A Windows name may hold spaces, so it ends only at the next separator.
_HOMES = (
    r"(?i)(\b[a-z]:[\\/]+Users[\\/]+|/mnt/[a-z]/Users/)(?:[^\\/\n:;'\"]+(?=[\\/])|[^\\/\s:;'\"]+)",
    r"(/home\d*/|/Users/)[^/\s:;'\"]+",
)
_NOBODY_IN_PARTICULAR = ("root", "user")


def masked(text: str, user: User) -> str:
    text = without_secrets(text)
    folder = re.split(r"[\\/]", (user.home or "").rstrip("\\/"))[-1]
    for name in sorted({folder, user.name or ""} - {"", *_NOBODY_IN_PARTICULAR}, key=len)[::-1]:
        text = re.sub(rf"(?i)(?<![^\W_]){re.escape(name)}(?![^\W_])", "<user>", text)
    for pattern in _HOMES:
        text = re.sub(pattern, r"\1<user>", text)
    return text
