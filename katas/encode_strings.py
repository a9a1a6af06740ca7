"""Encode and decode strings.

Serialize a list of strings to one string, in a format of your choice, and
deserialize it. `decode` runs on another machine, so it shares no state with
`encode`.

Constraints:
- 1 <= len(strings) <= 200
- each string has 0 to 200 characters, with any code points from 0 to 255

    >>> decode(encode(["to", "", "a,b#2"]))
    ['to', '', 'a,b#2']

Budget: O(n) time, where n is the total length of the strings.

Off limits: `eval`, `ast.literal_eval`, `json`, `pickle`, `marshal`.
"""


def encode(strings: list[str]) -> str:
    """Serialize `strings` to a single string."""
    raise NotImplementedError


def decode(message: str) -> list[str]:
    """Return the list of strings that `message` encodes."""
    raise NotImplementedError
