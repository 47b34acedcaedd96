"""Keeps the secrets in a URL out of messages and files."""

import re


def without_credentials(text: str) -> str:
    """Removes user:password@, conda's /t/TOKEN/ and any query from every URL in `text`."""
    text = re.sub(r"(?<=://)[^/\s]*@", "", text)
    text = re.sub(r"(://[^\s?]*)\?[^\s'\")]*", r"\1", text)
    return re.sub(r"(://[^/\s]+)/t/[^/\s]+(?=/)", r"\1", text)
