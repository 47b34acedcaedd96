"""Takes passwords and tokens out of text that will be shown or saved."""

import re

_SECRETS = (
    (r"(?<=://)[^/\s]+(?=@)", "<credentials>"),
    (r"(?<=/t/)[\w-]{8,}(?=/)", "<token>"),  # A conda channel's.
    (r"(://[^/\s]+/t/)[\w.-]+", r"\1<token>"),
    (r"(?i)\b(bearer|basic) +[\w.+/=-]{12,}", r"\1 <token>"),
    (
        r"(?i)\b([\w-]{0,40}(?:token|secret|passw(?:or)?d|api[_-]?key|access[_-]?key|signature)"
        r"[\w-]{0,40}[\"']? *[=:] *[\"']?)[^\s&\"']+",
        r"\1<token>",
    ),
    (
        r"(?<![A-Za-z0-9])(?:gh[pousr]_|github_pat_|glpat-|hf_|pypi-|nvapi-|sk-|xox[a-z]-|AKIA|eyJ)"
        r"[\w.-]{16,}",
        "<token>",
    ),
)


def without_secrets(text: str) -> str:
    for pattern, replacement in _SECRETS:
        text = re.sub(pattern, replacement, text)
    return text
